/** The shape of Hugging Face's tokenizer.json, checked so that a damaged one fails when it is opened. */
import { ReplaceNormalizer } from '@huggingface/tokenizers';
import * as v from 'valibot';
import { MadiError } from '../../../errors';
import { BEHAVIORS } from './traced';

/** Far above any real vocabulary, so that a damaged id cannot make a search run for minutes. */
const MOST_IDS = 5_000_000;

const isId = (id: unknown): boolean =>
  typeof id === 'number' && Number.isInteger(id) && id >= 0 && id < MOST_IDS;

const flag = v.optional(v.boolean(), false);
const behavior = v.picklist(BEHAVIORS);
const pattern = v.union([v.object({ String: v.string() }), v.object({ Regex: v.string() })]);

const step = <const Type extends string, Fields extends v.ObjectEntries>(
  types: readonly Type[],
  fields: Fields,
) => v.object({ type: v.picklist(types), ...fields });

const normalizerSteps = [
  step(['NFC', 'NFD', 'NFKC', 'NFKD', 'Lowercase', 'StripAccents', 'Nmt', 'ByteLevel'], {}),
  step(['Strip'], { strip_left: flag, strip_right: flag }),
  step(['Replace'], { pattern, content: v.string() }),
  step(['Prepend'], { prepend: v.string() }),
  step(['Precompiled'], { precompiled_charsmap: v.nullish(v.string()) }),
  step(['BertNormalizer'], {
    clean_text: flag,
    handle_chinese_chars: flag,
    strip_accents: v.nullish(v.boolean()),
    lowercase: flag,
  }),
];

export type NormalizerConfig =
  | { type: 'Sequence'; normalizers: NormalizerConfig[] }
  | v.InferOutput<(typeof normalizerSteps)[number]>;

const normalizer: v.GenericSchema<unknown, NormalizerConfig> = v.variant('type', [
  step(['Sequence'], { normalizers: v.array(v.lazy(() => normalizer)) }),
  ...normalizerSteps,
]);

const preTokenizerSteps = [
  step(['BertPreTokenizer', 'UnicodeScripts', 'Whitespace', 'WhitespaceSplit'], {}),
  step(['ByteLevel'], { add_prefix_space: flag, use_regex: v.optional(v.boolean()) }),
  step(['CharDelimiterSplit'], { delimiter: v.string() }),
  step(['Digits'], { individual_digits: flag }),
  step(['FixedLength'], { length: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), 5) }),
  step(['Punctuation'], { behavior: v.optional(behavior) }),
  step(['Split'], { pattern, behavior, invert: flag }),
  step(['Metaspace'], {
    replacement: v.string(),
    add_prefix_space: v.nullish(v.boolean()),
    prepend_scheme: v.optional(v.picklist(['always', 'first', 'never'])),
    split: v.nullish(v.boolean()),
  }),
];

export type PreTokenizerConfig =
  | { type: 'Sequence'; pretokenizers: PreTokenizerConfig[] }
  | v.InferOutput<(typeof preTokenizerSteps)[number]>;

const preTokenizer: v.GenericSchema<unknown, PreTokenizerConfig> = v.variant('type', [
  step(['Sequence'], { pretokenizers: v.array(v.lazy(() => preTokenizer)) }),
  ...preTokenizerSteps,
]);

/** The library reads the rest of a decoder. */
const decoder: v.GenericSchema<unknown, { type: string }> = v.looseObject({
  type: v.string(),
  decoders: v.optional(v.array(v.lazy(() => decoder))),
});

const addedToken = v.object({
  id: v.custom<number>(isId, 'an id is out of range'),
  content: v.string(),
  single_word: v.optional(v.boolean()),
  lstrip: v.optional(v.boolean()),
  rstrip: v.optional(v.boolean()),
  normalized: v.optional(v.boolean()),
  special: flag,
});

// Not `v.record`, which would copy the vocabulary and leave out pieces such as `constructor`.
const vocab = v.custom<Record<string, number> | [piece: string, score: number][]>(
  (entries) =>
    Array.isArray(entries)
      ? entries.every((entry) => typeof entry?.[0] === 'string' && Number.isFinite(entry[1]))
      : entries instanceof Object && Object.values(entries).every(isId),
  'an entry is missing or its id is out of range',
);

const model = v.object({
  vocab,
  merges: v.optional(v.array(v.union([v.string(), v.tuple([v.string(), v.string()])]))),
  unk_token: v.nullish(v.string()),
  unk_id: v.nullish(v.custom<number>(isId)),
  continuing_subword_prefix: v.nullish(v.string()),
  end_of_word_suffix: v.nullish(v.string()),
  byte_fallback: v.nullish(v.boolean()),
  ignore_merges: v.nullish(v.boolean()),
  fuse_unk: v.nullish(v.boolean()),
  max_input_chars_per_word: v.nullish(v.number()),
});

const file = v.object({
  model,
  added_tokens: v.nullish(v.array(addedToken), []),
  normalizer: v.nullish(normalizer),
  pre_tokenizer: v.nullish(preTokenizer),
  post_processor: v.nullish(v.looseObject({}), null),
  decoder: v.nullish(decoder, null),
});

type Pattern = v.InferOutput<typeof pattern>;
export type AddedToken = v.InferOutput<typeof addedToken>;
export type ModelConfig = v.InferOutput<typeof model>;
export type TokenizerFile = v.InferOutput<typeof file>;

export function checkFile(json: unknown): TokenizerFile {
  const { success, output, issues } = v.safeParse(file, json, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  if (issue.type === 'variant' && typeof issue.input === 'string') throw unsupported(issue.input);
  throw new Error(`${v.getDotPath(issue) ?? 'JSON'}: ${issue.message.slice(0, 100)}`);
}

/** The library translates the file's Oniguruma syntax into JavaScript's. */
export function compilePattern(pattern: Pattern): RegExp {
  const compiled = new ReplaceNormalizer({ type: 'Replace', pattern, content: '' }).pattern;
  if (!compiled) throw unsupported(JSON.stringify(pattern));
  return compiled;
}

const unsupported = (part: string): MadiError =>
  new MadiError({
    ko: `이 tokenizer.json에는 마디가 지원하지 않는 구성 요소(${part})가 있습니다. 같은 토크나이저의 .model 파일이 있다면 그것을 불러오세요.`,
    en: `This tokenizer.json uses “${part}”, which Madi does not support. If the tokenizer also has a .model file, load that.`,
  });
