/** How likely the model finds a text that someone else wrote. */
import { MadiError } from '../errors';
import { checkTextLength } from '../limits';
import type { LanguageModel } from '../models/types';
import { listOf, readGenerationConfig } from './options';
import { commonLength } from './paths';
import type { Plan, Request } from './plan';
import { spellAll } from './spelling';
import type { Spelling } from './types';

export interface ScoredToken extends Spelling {
  readonly probability: number;
}

/**
 * The log-probability of each token after the first. Past the context, windows overlap by half, so
 * that every token is judged with at least half a context before it.
 */
async function scoreTokens(
  model: LanguageModel,
  ids: readonly number[],
  source?: readonly number[],
): Promise<Float64Array> {
  const { contextLength } = model;
  const scores = new Float64Array(ids.length - 1);
  for (let done = 1; done < ids.length; ) {
    const end = Math.min(ids.length, done === 1 ? contextLength : done + (contextLength >> 1));
    const window = ids.slice(Math.max(0, end - contextLength), end);
    const inWindow = await model.score(window, source);
    scores.set(inWindow.subarray(done - end), done - 1);
    done = end;
  }
  return scores;
}

/** The natural log-probability of a text and its end token, from a start token. */
export async function logProbability(model: LanguageModel, text: string): Promise<number> {
  checkTextLength(text.length);
  const { defaults } = readGenerationConfig(model.generationConfig);
  const [end] = listOf(defaults.eos_token_id);
  if (model.isEncoderDecoder || end === undefined) {
    throw new MadiError({
      ko: '글만의 확률을 구하려면 끝 토큰이 있는 디코더 전용 모델(model)이 필요합니다.',
      en: 'The probability of a text on its own needs a decoder-only model that has an end token.',
    });
  }
  const tokens = model.vocabulary.encode(text, { specialTokens: false });
  const scores = await scoreTokens(model, [defaults.bos_token_id ?? end, ...tokens, end]);
  return scores.reduce((sum, score) => sum + score, 0);
}

/**
 * Scores the visitor's own continuation of a prompt. It is taken to begin a new word, unless it
 * opens with punctuation or repeats the prompt.
 */
export async function scoreContinuation(
  { model, start, source, settings }: Plan,
  { prompt, chat }: Request,
  text: string,
): Promise<ScoredToken[]> {
  const { vocabulary } = model;
  let ids: number[];
  if (source || chat) {
    const first = source ? listOf(settings.forced_bos_token_id) : [];
    ids = [...start, ...first, ...vocabulary.encode(text, { specialTokens: false })];
  } else {
    const space = /\s$/.test(prompt) || /^[\s.,!?]/.test(text) ? '' : ' ';
    const repeats = vocabulary.prepare(text).startsWith(vocabulary.prepare(prompt));
    const whole = repeats ? text : prompt + space + text;
    ids = vocabulary.encode(whole, { specialTokens: true });
  }
  const given = Math.max(1, commonLength(start, ids));
  const scores = await scoreTokens(model, ids, source);
  return spellAll(vocabulary, ids.slice(given)).map((spelling, index) => ({
    ...spelling,
    probability: Math.exp(scores[given - 1 + index]),
  }));
}
