/**
 * Sampling's own processors: temperature, top-k, top-p, min-p and typical-p, in that order. Each
 * leaves an unbroken run of ranks, so each only moves the two ends of that run.
 */

import { exp } from './exp';
import type { Settings } from './options';
import type { Ranking } from './ranking';
import type { Filter } from './types';

/** The ranks that a filter left. End exclusive. */
export interface Cut {
  readonly rule: Filter;
  readonly from: number;
  readonly to: number;
}

/** Logits are float32, so a share that is exact on paper (0.5 + 0.25) may miss by this much. */
const ROUNDING = 2e-7;

/** The tokens that can be drawn. */
export class Pool {
  readonly cuts: Cut[] = [];
  from = 0;
  to: number;
  private readonly coldness: number;
  private knownMass?: number;

  /** No filter leaves fewer than `least` tokens. */
  constructor(
    readonly ranking: Ranking,
    settings: Settings,
    private readonly least: number,
  ) {
    this.to = this.ranking.size;
    this.coldness = 1 / settings.temperature;
    if (this.to === 0) return;
    if (settings.top_k > 0) this.topK(settings.top_k);
    if (settings.top_p < 1) this.topP(settings.top_p);
    if (settings.min_p > 0) this.minP(settings.min_p);
    if (settings.typical_p < 1) this.typical(settings.typical_p);
  }

  get size(): number {
    return this.to - this.from;
  }

  /** The total weight of the tokens that are left. */
  get mass(): number {
    this.knownMass ??= this.massBetween(this.from, this.to);
    return this.knownMass;
  }

  /** A token's probability after temperature, as a share of the likeliest token's. */
  weight(id: number): number {
    return exp((this.ranking.scores[id] - this.ranking.max) * this.coldness);
  }

  massBetween(from: number, to: number): number {
    const { ids, scores, max } = this.ranking;
    const { coldness } = this;
    let mass = 0;
    for (let rank = from; rank < to; rank++) mass += exp((scores[ids[rank]] - max) * coldness);
    return mass;
  }

  removerOf(rank: number): Filter | undefined {
    return this.cuts.find(({ from, to }) => rank < from || rank >= to)?.rule;
  }

  private keep(rule: Filter, from: number, to: number, mass?: number): void {
    this.from = from;
    this.to = to;
    this.knownMass = mass;
    this.cuts.push({ rule, from, to });
  }

  private keepFirst(rule: Filter, count: number, mass?: number): void {
    const to = Math.min(Math.max(count, this.least), this.to);
    this.ranking.id(to - 1);
    this.keep(rule, 0, to, to === count ? mass : undefined);
  }

  /** Tokens that tie with the k-th all stay. */
  private topK(k: number): void {
    const { ranking } = this;
    let count = Math.min(Math.max(k, this.least), this.to);
    while (count < this.to && ranking.score(count) === ranking.score(count - 1)) count++;
    this.keepFirst('top_k', count);
  }

  /** The token that reaches p stays, and an exact hit admits no more. */
  private topP(p: number): void {
    const { ranking } = this;
    const wanted = (p - ROUNDING) * this.mass;
    let count = 0;
    let mass = 0;
    // Whole buckets weigh the same in any order, so only the one where p is reached gets sorted.
    while (mass < wanted && count < this.to) mass += this.weight(ranking.ids[count++]);
    const start = ranking.bucketStart(Math.max(count - 1, 0));
    mass -= this.massBetween(start, count);
    count = start;
    while (mass < wanted && count < this.to) mass += this.weight(ranking.id(count++));
    this.keepFirst('top_p', count, mass);
  }

  private minP(p: number): void {
    const floor = p * (1 - ROUNDING);
    let count = 0;
    for (let rank = 0; rank < this.to; rank++) {
      if (this.weight(this.ranking.ids[rank]) >= floor) count++;
    }
    this.keepFirst('min_p', count);
  }

  /** Grows a run outwards from the rank whose surprise is nearest to the entropy. */
  private typical(p: number): void {
    const { ranking, mass: total, to: end } = this;
    // Surprise and entropy differ from a score and the mean score by one and the same constant.
    let mean = 0;
    for (let rank = 0; rank < end; rank++) {
      const id = ranking.ids[rank];
      mean += (this.weight(id) / total) * ranking.scores[id];
    }
    const distance = (rank: number) =>
      rank < 0 || rank >= end ? Infinity : Math.abs(ranking.score(rank) - mean);
    let from = 0;
    while (from < end && ranking.score(from) > mean) from++;
    let to = from;
    let mass = 0;
    let reach = -1;
    while (to - from < end) {
      const nearest = Math.min(distance(from - 1), distance(to));
      const short = to === from || mass < (p - ROUNDING) * total;
      if (short) reach = nearest;
      else if (nearest > reach && to - from >= this.least) break;
      mass += this.weight(ranking.id(nearest === distance(to) ? to++ : --from));
    }
    this.keep('typical_p', from, to, mass);
  }
}
