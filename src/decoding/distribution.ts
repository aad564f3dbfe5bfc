/** One sampling step in full, for a chart. A trace is too small to hold this for every step. */
import { chooser, rootOf } from './choices';
import { landingPoint, race, streamOf } from './draw';
import type { Cut } from './filters';
import type { Plan } from './plan';
import { logSumExp } from './scores';
import { spell } from './spelling';
import type { Spelling } from './types';

export interface RankPoint {
  readonly rank: number;
  /** Its probability after the rules, before and after temperature. */
  readonly before: number;
  readonly after: number;
  /** The total through this rank after temperature. */
  readonly cumulative: number;
  /** The same as top-p sees it: among the tokens that top-k left. */
  readonly cumulativeInTopK: number;
  /** Where its stretch ends when the survivors are laid end to end, from 0 to 1. */
  readonly edge: number;
}

export interface Draw {
  readonly sample: number;
  readonly token: Spelling;
  readonly rank: number;
  readonly chance: number;
  /** Where it fell among the survivors, from 0 to 1. */
  readonly point: number;
}

export interface Distribution {
  /** How many tokens are possible once the rules have been applied. */
  readonly size: number;
  /** Every one of the first ranks, then ever fewer, with those on both sides of each cut. */
  readonly points: readonly RankPoint[];
  /** The tokens at the first ranks. */
  readonly head: readonly Spelling[];
  readonly cuts: readonly Cut[];
  readonly survivors: { readonly from: number; readonly to: number };
  readonly draws: readonly Draw[];
}

const HEAD = 24;
const THINNING = 1.05;

/** The distribution after the new tokens `path`, and what each of `samples` draws from it. */
export async function distributionAfter(
  plan: Plan,
  path: readonly number[],
  samples: readonly number[],
): Promise<Distribution | undefined> {
  const history = [...plan.start, ...path];
  const [{ pool, scores }] = await chooser(plan)([{ ...rootOf(plan), history }]);
  if (!pool || pool.size === 0) return undefined;
  const { ranking, cuts, from, to } = pool;
  const spellToken = (token: number) => spell(plan.model.vocabulary, token);

  const ranks = new Set([
    ranking.size - 1,
    ...cuts.flatMap((c) => [c.from - 1, c.from, c.to - 1, c.to]),
  ]);
  for (
    let rank = 0;
    rank < ranking.size;
    rank = rank < HEAD ? rank + 1 : Math.ceil(rank * THINNING)
  ) {
    ranks.add(rank);
  }
  const logTotal = logSumExp(scores);
  const total = pool.massBetween(0, ranking.size);
  const topK = cuts.find(({ rule }) => rule === 'top_k');
  const topKTotal = topK ? pool.massBetween(0, topK.to) : total;
  const skipped = pool.massBetween(0, from);
  let mass = 0;
  let counted = 0;
  const points = [...ranks]
    .filter((rank) => rank >= 0 && rank < ranking.size)
    .sort((a, b) => a - b)
    .map((rank) => {
      const token = ranking.id(rank);
      mass += pool.massBetween(counted, rank + 1);
      counted = rank + 1;
      return {
        rank,
        before: Math.exp(scores[token] - logTotal),
        after: pool.weight(token) / total,
        cumulative: mass / total,
        cumulativeInTopK: Math.min(1, mass / topKTotal),
        edge: Math.max(0, Math.min(1, (mass - skipped) / pool.mass)),
      };
    });

  const drawing = path.length < plan.forced.length ? [] : samples;
  const draws = drawing.map((sample) => {
    const [winner] = race(pool, streamOf(plan.settings.seed, path.length, sample), 1);
    return {
      sample,
      token: spellToken(winner.token),
      rank: ranking.rankOf(winner.token),
      chance: pool.weight(winner.token) / pool.mass,
      point: landingPoint(pool, winner),
    };
  });
  const head = points.slice(0, HEAD).map(({ rank }) => spellToken(ranking.id(rank)));
  return { size: ranking.size, points, head, cuts, survivors: { from, to }, draws };
}
