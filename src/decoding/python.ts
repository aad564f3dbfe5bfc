/** Writes a search as a `transformers` program. */
import type { Table } from '../models/table';
import { DEFAULTS, type OptionName, readGenerationConfig } from './options';
import type { Plan, Request } from './plan';

/** A hub id or folder that holds the model, or a table for the program to spell out. */
export type Origin = string | Table;

/** JSON's escapes are all Python's too, so a text can never leave its quotes. */
function literal(value: unknown): string {
  if (value === undefined || value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  return Array.isArray(value) ? `[${value.map(literal).join(', ')}]` : JSON.stringify(value);
}

/** transformers refuses a whole number for these. */
const FLOATS = [
  'temperature',
  'repetition_penalty',
  'length_penalty',
  'top_p',
  'min_p',
  'typical_p',
];

const RULES: readonly OptionName[] = [
  'num_return_sequences',
  'min_new_tokens',
  'min_length',
  'repetition_penalty',
  'no_repeat_ngram_size',
  'bad_words_ids',
  'suppress_tokens',
  'begin_suppress_tokens',
  'forced_bos_token_id',
  'forced_eos_token_id',
  'renormalize_logits',
  'decoder_start_token_id',
  'eos_token_id',
];

/** A strategy's own settings are always named; the others, unless everyone agrees on them. */
function argumentsOf({ settings, model, badWords, maxNewTokens }: Plan): string[] {
  const { defaults, lacking } = readGenerationConfig(model.generationConfig);
  const values = { ...settings, bad_words_ids: badWords, max_new_tokens: maxNewTokens };
  const setting = (name: OptionName) => {
    const value = values[name];
    return Array.isArray(value) && value.length === 0 ? undefined : value;
  };
  const unusual = (name: OptionName) =>
    name in defaults || setting(name) !== (DEFAULTS as Record<string, unknown>)[name];
  const sampling = settings.do_sample;
  const names: OptionName[] = [
    'do_sample',
    'num_beams',
    'max_new_tokens',
    ...(settings.num_beams > 1 ? (['length_penalty', 'early_stopping'] as const) : []),
    ...(sampling ? (['temperature', 'top_k', 'top_p'] as const) : []),
    ...(sampling ? (['min_p', 'typical_p'] as const).filter(unusual) : []),
    ...RULES.filter(unusual),
  ];
  const written = names.map((name) => {
    const text = literal(setting(name));
    return `${name}=${text}${FLOATS.includes(name) && /^-?\d+$/.test(text) ? '.0' : ''},`;
  });
  const off = lacking.filter((name) => !names.includes(name as OptionName));
  return [...written, ...off.map((name) => `${name}=None,  # Madi does not apply this`)];
}

const BUNDLED_HINT =
  "In Madi's repository, `python -m tools.model.restore madi` writes this folder.";

function loadCheckpoint(checkpoint: string, { model }: Plan, { prompt, chat }: Request): string {
  const loader = model.isEncoderDecoder ? 'AutoModelForSeq2SeqLM' : 'AutoModelForCausalLM';
  const encoding = chat
    ? `tokenizer.apply_chat_template(
    [{"role": "user", "content": prompt}],
    add_generation_prompt=True,
    return_dict=True,
    return_tensors="pt",
)`
    : 'tokenizer(prompt, return_tensors="pt")';
  return `from transformers import ${loader}, PreTrainedTokenizerFast

# ${checkpoint === 'madi' ? BUNDLED_HINT : "A hub id or folder with the model's PyTorch weights and its tokenizer.json."}
checkpoint = ${literal(checkpoint)}
model = ${loader}.from_pretrained(checkpoint, dtype=torch.float32)
tokenizer = PreTrainedTokenizerFast.from_pretrained(checkpoint)

prompt = ${literal(model.vocabulary.prepare(prompt))}
input_ids = ${encoding}["input_ids"]`;
}

function loadTable({ words, rows }: Table, { start }: Plan): string {
  const entries = [...rows].map(([id, row]) => {
    const cells = [...row].map(([next, share]) => `${literal(words[next])}: ${share}`);
    return `    ${literal(words[id])}: {${cells.join(', ')}},`;
  });
  return `from transformers import GPT2Config, GPT2LMHeadModel

words = ${literal(words)}
table = {
${entries.join('\n')}
}
rows = [table.get(word, {words[0]: 1.0}) for word in words]
logits = torch.tensor([[row.get(word, 0.0) for word in words] for row in rows]).log()


def answer_from_table(module, args, kwargs, output):
    output.logits = logits[kwargs["input_ids"]]


# generate() needs a model: an empty one whose answers are replaced.
model = GPT2LMHeadModel(GPT2Config(vocab_size=len(words), n_layer=1, n_head=1, n_embd=1, n_positions=8192, bos_token_id=1, eos_token_id=0))
model.register_forward_hook(answer_from_table, with_kwargs=True)

input_ids = torch.tensor([[words.index(word) for word in ${literal(start.map((id) => words[id]))}]])`;
}

const forcing = (forced: readonly number[]) => `
forced = ${literal(forced)}  # the branch chosen in the tree


def follow_forced(history, scores):
    step = history.shape[1] - start
    if step >= len(forced):
        return scores
    only = torch.full_like(scores, -torch.inf)
    only[:, forced[step]] = scores[:, forced[step]].nan_to_num(neginf=0.0)
    return only

`;

export function pythonSnippet(plan: Plan, request: Request, origin: Origin): string {
  const { settings, source, forced } = plan;
  const isTable = typeof origin !== 'string';
  const settingLines = [
    'input_ids,',
    'attention_mask=torch.ones_like(input_ids),',
    ...argumentsOf(plan),
    ...(forced.length > 0 ? ['logits_processor=[follow_forced],'] : []),
  ];
  const seeding = `torch.manual_seed(${settings.seed})  # the distributions are Madi's, but the draws are PyTorch's\n`;
  const text = isTable
    ? '" ".join(words[i] for i in ids if i > 2)'
    : 'tokenizer.decode(ids, skip_special_tokens=True)';
  return `import torch
${isTable ? loadTable(origin, plan) : loadCheckpoint(origin, plan, request)}
start = ${source ? '1' : 'input_ids.shape[1]'}
${forced.length > 0 ? forcing(forced) : ''}
${settings.do_sample ? seeding : ''}outputs = model.generate(
${settingLines.map((line) => `    ${line}`).join('\n')}
)
for ids in outputs[:, start:].tolist():
    print(${text})
`;
}
