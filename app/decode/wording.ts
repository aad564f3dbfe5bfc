/** How the room says what a trace holds. */
import type { Candidate, Fate, Rule, Spelling, Stop, Strategy } from '../../src/decoding/types';
import type { Wording } from '../../src/errors';
import { formatCount, formatFixed } from '../i18n/format';
import { visible } from '../ui/glyphs';

export const SIDES = ['A', 'B'] as const;

export const STRATEGIES: Record<Strategy, { name: Wording; idea: Wording }> = {
  greedy: {
    name: { ko: '탐욕', en: 'Greedy' },
    idea: {
      ko: '단계마다 점수가 가장 높은 토큰 하나를 고르고, 뒤돌아보지 않습니다.',
      en: 'Takes the best token at every step, and never looks back.',
    },
  },
  beam: {
    name: { ko: '빔', en: 'Beam' },
    idea: {
      ko: '여러 갈래를 함께 키우며, 로그 확률의 합이 높은 갈래만 빔 수만큼 남깁니다.',
      en: 'Grows several paths at once, and keeps those whose log-probabilities sum highest.',
    },
  },
  sample: {
    name: { ko: '샘플링', en: 'Sampling' },
    idea: {
      ko: '확률이 낮은 꼬리를 잘라 내고, 남은 토큰 가운데서 확률대로 제비를 뽑습니다.',
      en: 'Cuts off the unlikely tail, then draws from what is left by its probabilities.',
    },
  },
  'beam-sample': {
    name: { ko: '빔 샘플링', en: 'Beam-sample' },
    idea: {
      ko: '빔 탐색을 하되, 후보를 점수순으로 고르지 않고 확률대로 뽑습니다.',
      en: 'Beam sampling: a beam search whose candidates are drawn instead of ranked.',
    },
  },
};

/** Short enough to stand beside a token. */
export const RULE_TAGS: Record<Rule, Wording> = {
  top_k: { ko: 'top-k', en: 'top-k' },
  top_p: { ko: 'top-p', en: 'top-p' },
  min_p: { ko: 'min-p', en: 'min-p' },
  typical_p: { ko: 'typical-p', en: 'typical-p' },
  no_repeat_ngram_size: { ko: 'n-gram', en: 'n-gram' },
  bad_words_ids: { ko: '금지어', en: 'bad word' },
  min_length: { ko: '최소 길이', en: 'too short' },
  min_new_tokens: { ko: '최소 길이', en: 'too short' },
  forced_bos_token_id: { ko: '첫 토큰', en: 'first token' },
  forced_eos_token_id: { ko: '끝 토큰', en: 'last token' },
  suppress_tokens: { ko: '억제', en: 'suppressed' },
  begin_suppress_tokens: { ko: '억제', en: 'suppressed' },
};

const FATES: Record<Fate, Wording> = {
  kept: { ko: '이어 감', en: 'goes on' },
  finished: { ko: '완성', en: 'finishes' },
  passed: { ko: '선택되지 않음', en: 'not taken' },
  removed: { ko: '제거', en: 'removed' },
  pruned: { ko: '탈락', en: 'pruned' },
  late: { ko: '끝났지만 순위가 빔 수 밖', en: 'ends, but ranks below the beams' },
  outscored: { ko: '끝났지만 완성 목록에 못 듦', en: 'ends, but the finished list is better' },
};

export const isTaken = ({ fate }: Candidate): boolean => fate === 'kept' || fate === 'finished';

export function fateOf({ fate, removal, forced, penalised }: Candidate): Wording {
  if (forced) return { ko: '직접 고름', en: 'your choice' };
  if (removal) return { ko: `제거: ${removal.rule}`, en: `removed by ${removal.rule}` };
  const { ko, en } = FATES[fate];
  return penalised ? { ko: `${ko} (반복 벌점)`, en: `${en} (repetition penalty)` } : { ko, en };
}

export function stopOf(stop: Stop, steps: number): Wording {
  switch (stop.reason) {
    case 'banned':
      return stop.wording;
    case 'ended':
      return {
        ko: `${steps}단계에서 멈춤: 더 이어 갈 갈래가 없습니다.`,
        en: `Stopped at step ${steps}: no path is left to continue.`,
      };
    case 'length':
      return {
        ko: `${steps}단계에서 멈춤: 길이 한도에 닿았습니다.`,
        en: `Stopped at step ${steps}: the length limit was reached.`,
      };
    case 'full':
      return {
        ko: `${steps}단계에서 멈춤: 완성된 글이 빔 수만큼 모였고 early_stopping이 true입니다.`,
        en: `Stopped at step ${steps}: the finished list is full, and early_stopping is true.`,
      };
    case 'hopeless': {
      const [best, worst] = [formatFixed(stop.best, 3), formatFixed(stop.worst, 3)];
      return {
        ko: `${steps}단계에서 멈춤: 완성 목록이 찼고, 남은 빔에 기대할 수 있는 점수(${best})가 목록의 꼴찌(${worst})를 넘지 못합니다.`,
        en: `Stopped at step ${steps}: the finished list is full, and the best live beam's prospect (${best}) does not beat its worst score (${worst}).`,
      };
    }
  }
}

const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Record<string, string> = { one: 'st', two: 'nd', few: 'rd', other: 'th' };

export function placeOf(place: number): Wording {
  const count = formatCount(place);
  return { ko: `${count}위`, en: count + SUFFIXES[ordinals.select(place)] };
}

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Two digits that matter, however small the probability is. */
export function formatChance(probability: number): string {
  const percent = probability * 100;
  if (percent > 0 && percent < 0.01) return '<0.01%';
  if (percent > 99.5 && percent < 99.95) return `${percent.toFixed(1)}%`;
  return `${Number(percent.toFixed(percent >= 10 ? 0 : percent >= 0.1 ? 1 : 2))}%`;
}

/** A whole path's probability, from its logarithm: a long path's is too small for a number. */
export function formatTotal(logProbability: number): string {
  if (logProbability === -Infinity) return '0';
  if (logProbability > Math.log(0.001)) return Math.exp(logProbability).toPrecision(2);
  const [power, rest] = [Math.ceil(-logProbability / Math.LN10), logProbability / Math.LN10];
  const raised = [...String(power)].map((digit) => SUPERSCRIPTS[Number(digit)]).join('');
  return `${(10 ** (rest + power)).toFixed(1)}×10⁻${raised}`;
}

/** A token on its own. A byte that completes a syllable is shown with it. */
export function labelOf({ piece, text, unfinished, special }: Spelling): string {
  const completes = !special && text + unfinished !== piece && text !== '' && !text.includes('<0x');
  return visible(completes ? `${piece}→${text}` : piece);
}

/** Spaces stay, and syllables and ASCII are passed over, though a keycap emoji begins with ASCII. */
const inLine = (text: string) => text.replace(/[#*\d]?[^ -~가-힣]+/g, visible);

const written = ({ text, special, piece, unfinished }: Spelling, last: boolean) =>
  text + (special ? piece : '') + (last ? unfinished : '');

/** A token within running text. Bytes are shown only where the text breaks off after them. */
export const runningText = (token: Spelling, last: boolean): string => inLine(written(token, last));

/** The last tokens of a text, after an ellipsis if there are more. */
export const tailText = (path: readonly Spelling[], count: number): string =>
  (path.length > count ? '…' : '') + pathText(path.slice(-count)).trimStart();

export const pathText = (path: readonly Spelling[]): string =>
  inLine(path.map((token, index) => written(token, index === path.length - 1)).join(''));
