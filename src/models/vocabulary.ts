import { MadiError } from '../errors';
import { composeHangul } from '../morphology/compose';
import { readTokenizerJson } from '../tokenizers/imported/json/tokenizerJson';
import { type Config, type ModelFolder, readConfig, readText } from './folder';
import type { ModelVocabulary } from './types';

/** transformers' `clean_up_tokenization`, in its order. */
const CLEAN_UPS = [' .', ' ?', ' !', ' ,', " ' ", " n't", " 'm", " 's", " 've", " 're"];

const cleanUp = (text: string) =>
  CLEAN_UPS.reduce((result, spaced) => result.replaceAll(spaced, spaced.trim()), text);

/** With `composesHangul`, decomposed Hangul reads as the same text, whatever the files say. */
export async function loadVocabulary(
  folder: ModelFolder,
  composesHangul = false,
): Promise<ModelVocabulary> {
  const [file, settings, specialTokens, templateFile] = await Promise.all([
    folder.read('tokenizer.json'),
    readConfig(folder, 'tokenizer_config.json'),
    readConfig(folder, 'special_tokens_map.json'),
    readText(folder, 'chat_template.jinja'),
  ]);
  const config = { ...specialTokens, ...settings };
  const tokens = namedTokens(config);
  const tokenizer = readTokenizerJson(file, Object.values(tokens));
  const prepare = (text: string) =>
    (composesHangul ? composeHangul(text).text : text).toWellFormed();

  function encode(text: string, { specialTokens }: { specialTokens: boolean }): number[] {
    const ids: number[] = [];
    tokenizer.scan(prepare(text), false, (id) => ids.push(id));
    return specialTokens ? [...tokenizer.ends.before, ...ids, ...tokenizer.ends.after] : ids;
  }

  const template = templateFile ?? defaultTemplate(config.chat_template);
  const render = template && (await chatRenderer(template, tokens));
  return {
    prepare,
    encode,
    decode(ids) {
      const text = tokenizer.decode(ids.filter((id) => !tokenizer.isSpecial(id)));
      return config.clean_up_tokenization_spaces && !tokenizer.isBpe ? cleanUp(text) : text;
    },
    bytes: tokenizer.bytes,
    special: (id) => (tokenizer.isSpecial(id) ? tokenizer.piece(id) : undefined),
    ...(render && { chat: (message) => encode(render(message), { specialTokens: false }) }),
  };
}

/** `eos_token` and its like, each written as a string or as an object with a `content`. */
function namedTokens(config: Config): Record<string, string> {
  const entries = Object.entries(config)
    .map(([name, token]) => [name, (token as { content?: string } | null)?.content ?? token])
    .filter(([name, token]) => String(name).endsWith('_token') && typeof token === 'string');
  return Object.fromEntries(entries);
}

/** A config holds one template, or a list of named ones. */
function defaultTemplate(value: unknown): string | undefined {
  if (Array.isArray(value)) return value.find((entry) => entry?.name === 'default')?.template;
  return typeof value === 'string' ? value : undefined;
}

async function chatRenderer(source: string, tokens: Record<string, string>) {
  const { Template } = await import('@huggingface/jinja');
  return (content: string): string => {
    try {
      return new Template(source).render({
        ...tokens,
        messages: [{ role: 'user', content }],
        add_generation_prompt: true,
      });
    } catch (cause) {
      throw new MadiError(
        {
          ko: `이 모델의 대화 템플릿을 적용할 수 없습니다(${cause}). 대화 템플릿을 끄세요.`,
          en: `This model's chat template could not be applied (${cause}). Switch it off.`,
        },
        { cause },
      );
    }
  };
}
