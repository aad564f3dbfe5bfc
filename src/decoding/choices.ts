/** What every search does with one path at one step: apply the settings, and describe its tokens. */

import { LRUCache } from 'lru-cache';
import type { Meter } from '../models/types';
import { Pool } from './filters';
import { checkTokenIds, type Plan } from './plan';
import { type Prediction, predict } from './predictor';
import { Ranking } from './ranking';
import { applyRules, type Verdicts } from './rules';
import { best, logSumExp, subtract } from './scores';
import { REPLACEMENT, spell, spellAll, textOf } from './spelling';
import type { Candidate, Fate, Output, Place, Removal, Stop } from './types';

export interface Path {
  /** The prompt and the output so far. */
  readonly history: readonly number[];
  /** Its last token's index in the step that chose it. */
  readonly index: number;
  readonly logProbability: number;
  readonly unfinished: string;
}

export const rootOf = ({ start }: Plan): Path => ({
  history: start,
  index: 0,
  logProbability: 0,
  unfinished: '',
});

export const extend = (path: Path, candidate: Candidate, index: number): Path => ({
  history: [...path.history, candidate.token],
  index,
  logProbability: candidate.logProbability,
  unfinished: candidate.unfinished,
});

/** Dragging a cut asks for the same rankings at every move, and they are most of its cost. */
const rankings = new LRUCache<Prediction, Ranking>({
  maxSize: 8 * 2 ** 20,
  sizeCalculation: ({ scores, ids }) => scores.byteLength + ids.byteLength,
  memoMethod: ({ logits }) => new Ranking(logits),
});

/** The tokens that may follow a path. */
export class Choices {
  /** After the rules: logits, but log-probabilities under beam search, as in transformers. */
  readonly scores: Float32Array;
  /** Only when sampling. */
  readonly pool?: Pool;
  private readonly verdicts: Verdicts;

  constructor(
    private readonly plan: Plan,
    readonly path: Path,
    private readonly prediction: Prediction,
    room: Float32Array,
  ) {
    const { settings, endTokens } = plan;
    const beams = settings.num_beams > 1;
    this.scores = room;
    this.scores.set(prediction.logits);
    if (beams) subtract(this.scores, prediction.logTotal);
    this.verdicts = applyRules(plan, path.history, this.scores);
    if (!settings.do_sample) return;
    const ranking = beams || this.isRuled ? new Ranking(room) : rankings.memo(prediction);
    // A beam must be left one token that does not end it.
    const least = beams ? Math.max(2, endTokens.length + 1) : 1;
    this.pool = new Pool(ranking, settings, least);
  }

  /** Whether any rule has changed a score. */
  private get isRuled(): boolean {
    const { bans, forcing, penalised } = this.verdicts;
    return bans.size > 0 || forcing !== undefined || penalised.size > 0;
  }

  logProbability(token: number): number {
    return this.prediction.logits[token] - this.prediction.logTotal;
  }

  /** What `renormalize_logits` subtracts from a processed score. */
  logTotal(): number {
    const { pool, plan } = this;
    if (!pool) return logSumExp(this.scores);
    return pool.ranking.max / plan.settings.temperature + Math.log(pool.mass);
  }

  /** The best tokens that no rule has banned, though a filter may have cut them. */
  leaders(count: number): number[] {
    if (!this.pool) return best(this.scores, count);
    const { ranking } = this.pool;
    return Array.from({ length: Math.min(count, ranking.size) }, (_, rank) => ranking.id(rank));
  }

  /** The model's own favourites, where a rule may have pushed them out of the lead. */
  favourites(count: number): number[] {
    return this.isRuled ? best(this.prediction.logits, count) : [];
  }

  removalOf(token: number): Removal | undefined {
    if (this.scores[token] === -Infinity) {
      return this.verdicts.bans.get(token) ?? this.verdicts.forcing;
    }
    const rule = this.pool?.removerOf(this.pool.ranking.rankOf(token));
    return rule && { rule };
  }

  describe(token: number, fate: Fate): Candidate {
    const { plan, path, pool } = this;
    const logProbability = this.logProbability(token);
    const removal = this.removalOf(token);
    const ranked = pool && this.scores[token] > -Infinity;
    const spelling = spell(plan.model.vocabulary, token, path.unfinished);
    return {
      token,
      piece: spelling.piece,
      text: spelling.text,
      unfinished: spelling.unfinished,
      special: spelling.special,
      parent: path.index,
      probability: Math.exp(logProbability),
      logProbability: path.logProbability + logProbability,
      fate: removal && fate === 'passed' ? 'removed' : fate,
      removal,
      penalised: this.verdicts.penalised.has(token),
      forced: plan.forced[path.history.length - plan.start.length] === token,
      rank: ranked ? pool.ranking.rankOf(token) : undefined,
      chance: ranked && !removal ? pool.weight(token) / pool.mass : undefined,
    };
  }

  /** Why no token is left. */
  deadEnd(): Stop {
    const step = this.path.history.length - this.plan.start.length + 1;
    const removals = [...this.verdicts.bans.values(), this.verdicts.forcing ?? []].flat();
    const rules = [...new Set(removals.map(({ rule }) => rule))].join(', ');
    return {
      reason: 'banned',
      wording: {
        ko: `${step}단계에서 가능한 토큰이 모두 금지되었습니다. 이 설정을 풀어 주세요: ${rules}`,
        en: `Every possible token is banned at step ${step}. Relax these settings: ${rules}`,
      },
    };
  }
}

/** Asks the model about several paths at once. Each answer takes over the memory of the one before. */
export function chooser(plan: Plan, meter?: Meter): (paths: readonly Path[]) => Promise<Choices[]> {
  // Allocating room for scores costs more than filling it.
  const rooms: Float32Array[] = [];
  return async (paths) => {
    const histories = paths.map(({ history }) => history);
    const predictions = await predict(plan, histories, meter);
    const size = predictions[0].logits.length;
    if (rooms.length === 0) checkTokenIds(plan, size);
    return paths.map((path, row) => {
      rooms[row] ??= new Float32Array(size);
      return new Choices(plan, path, predictions[row], rooms[row]);
    });
  };
}

export function outputOf(plan: Plan, path: Path, score = path.logProbability): Output {
  const { vocabulary } = plan.model;
  const ids = path.history.slice(plan.start.length);
  const decoded = vocabulary.decode(ids);
  const place: Place = { step: ids.length - 1, index: path.index };
  const pairs = ids.slice(1).map((id, index) => `${ids[index]} ${id}`);
  return {
    place,
    ids,
    text: decoded.includes(REPLACEMENT) ? textOf(spellAll(vocabulary, ids)) : decoded,
    score,
    logProbability: path.logProbability,
    repetition: pairs.length === 0 ? 0 : 1 - new Set(pairs).size / pairs.length,
  };
}
