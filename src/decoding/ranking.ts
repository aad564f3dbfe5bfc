import { highest } from './scores';

/** Scores further than this below the best share the last bucket. */
const SPREAD = 32;

/** Each token's bucket while they are dealt. It is kept because allocating costs more than filling. */
let buckets = new Int32Array(0);

const bucketOf = (depth: number, last: number): number =>
  depth < SPREAD ? (depth * (1 / SPREAD) * last) | 0 : last;

/** Notes each token's bucket, and returns where each bucket ends. Banned tokens get an extra one. */
function tally(scores: Float32Array, max: number, last: number): Int32Array {
  if (buckets.length < scores.length) buckets = new Int32Array(scores.length);
  const [noted, ends] = [buckets, new Int32Array(last + 2)];
  for (let id = 0; id < scores.length; id++) {
    const depth = max - scores[id];
    const bucket = depth < Number.MAX_VALUE ? bucketOf(depth, last) : last + 1;
    noted[id] = bucket;
    ends[bucket]++;
  }
  for (let bucket = 1; bucket < ends.length; bucket++) ends[bucket] += ends[bucket - 1];
  return ends;
}

/** Fills each bucket from its end, so that `ends` comes to hold the starts. */
function deal(ids: Int32Array, ends: Int32Array): void {
  const noted = buckets;
  for (let id = 0; id < ids.length; id++) ids[--ends[noted[id]]] = id;
}

/**
 * Every token that is not banned, in order of score. They are dealt into buckets by score, and a
 * bucket is sorted only when one of its ranks is asked for. On a tie the highest id is first: top-p
 * keeps that one.
 */
export class Ranking {
  /** Bucket by bucket. Ranks on either side of one that `id` was asked for stay on their side. */
  readonly ids: Int32Array;
  readonly size: number;
  readonly max: number;
  private readonly starts: Int32Array;
  private readonly sorted = new Set<number>();
  private readonly lastBucket: number;

  constructor(readonly scores: Float32Array) {
    this.max = highest(scores);
    this.lastBucket = scores.length >> 3;
    this.starts = tally(scores, this.max, this.lastBucket);
    this.size = this.starts[this.lastBucket];
    this.ids = new Int32Array(scores.length);
    deal(this.ids, this.starts);
  }

  id(rank: number): number {
    this.sort(this.bucketWith(this.ids[rank]));
    return this.ids[rank];
  }

  score(rank: number): number {
    return this.scores[this.id(rank)];
  }

  rankOf(id: number): number {
    const bucket = this.bucketWith(id);
    this.sort(bucket);
    return this.ids.indexOf(id, this.starts[bucket]);
  }

  /** The first rank of the bucket that holds this one. */
  bucketStart(rank: number): number {
    return this.starts[this.bucketWith(this.ids[rank])];
  }

  private bucketWith(id: number): number {
    return bucketOf(this.max - this.scores[id], this.lastBucket);
  }

  private sort(bucket: number): void {
    const { ids, scores, starts, sorted } = this;
    if (starts[bucket + 1] - starts[bucket] < 2 || sorted.has(bucket)) return;
    sorted.add(bucket);
    ids.subarray(starts[bucket], starts[bucket + 1]).sort((a, b) => scores[b] - scores[a] || b - a);
  }
}
