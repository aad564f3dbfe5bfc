/**
 * Drawing by a race: each token arrives after a random, exponential wait divided by its weight,
 * and the first to arrive is drawn with exactly its probability. The seed fixes every token's wait
 * at every step, so a new cut changes the winner only by removing it or by letting a faster token
 * in. (With one random number per step, any new cut would shift every boundary.)
 */
import type { Pool } from './filters';
import { Shortlist } from './shortlist';

export interface Arrival {
  readonly token: number;
  readonly time: number;
}

/** MurmurHash3's finaliser. A generator would not do: tokens ask for their numbers in any order. */
function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

const GOLDEN = 0x9e3779b9;

/** Names the random numbers of one sample, or one beam, at one step. Links depend on it. */
export function streamOf(seed: number, step: number, row: number): number {
  const parts = [seed / 2 ** 32, seed, step, row];
  return parts.reduce((bits, part) => mix((bits + GOLDEN) ^ part), 0);
}

/** The first `count` tokens to arrive: a draw without replacement, in the order drawn. */
export function race(pool: Pool, stream: number, count: number): Arrival[] {
  const { ids } = pool.ranking;
  const first = new Shortlist(count);
  let deadline = Infinity;
  for (let rank = pool.from; rank < pool.to; rank++) {
    const token = ids[rank];
    const weight = pool.weight(token);
    const uniform = ((mix(stream ^ Math.imul(token + 1, GOLDEN)) >>> 0) + 0.5) * 2 ** -32;
    // A wait is never shorter than its uniform number, which spares nearly every logarithm.
    if (!(uniform < deadline * weight)) continue;
    const time = -Math.log1p(-uniform) / weight;
    if (time >= deadline) continue;
    first.add(token, -time);
    deadline = -first.bar;
  }
  return first.items.map((token, place) => ({ token, time: -first.values[place] }));
}

/**
 * The same draw as a point from 0 to 1 on the survivors laid end to end. The winning time says
 * nothing about who won, so it gives a uniform point within the winner's stretch.
 */
export function landingPoint(pool: Pool, { token, time }: Arrival): number {
  const before = pool.massBetween(pool.from, pool.ranking.rankOf(token));
  return (before + pool.weight(token) * Math.exp(-time * pool.mass)) / pool.mass;
}
