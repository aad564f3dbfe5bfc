/**
 * Byte-pair encoding with counts kept up to date in place: a merge touches only the places where
 * its pair stands. `testing/plainBpe.ts` does the same by recounting everything, and reads easier.
 */
import TinyQueue from 'tinyqueue';
import { PairIndex } from '../../tokenizers/pairIndex';
import type { PieceRule } from '../pieceRule';
import { GAP, type Words, withRoom } from '../words';

/** Two neighbouring symbols, spelled out by one place in the words where they once stood. */
export interface Pair {
  readonly id: number;
  readonly start: number;
  readonly middle: number;
  readonly end: number;
  /** Occurrences in the corpus. Overlaps count: ㅋㅋㅋ holds ㅋ+ㅋ twice. */
  readonly count: number;
}

export interface MergeRules {
  readonly allows: PieceRule;
  /** Orders pairs of equal count: negative if `a` goes first. */
  breakTie(a: Pair, b: Pair): number;
}

// Rows in flat arrays: the work is bound by memory, and a row comes in one fetch.
/** A position: its symbol (at a symbol's first and last position), the pair starting there. */
const SYMBOL = 0;
const PAIR = 1;
const WEIGHT = 2;
const CELL = 3;
/** What changes about a pair: its count, and how many places it has, then where their list ends. */
const COUNT = 0;
const PLACES = 1;
const TALLY = 2;
/** What does not: its spelling, and where in `places` its list starts. */
const START = 0;
const MIDDLE = 1;
const END = 2;
const FIRST_PLACE = 3;
const ROW = 4;

const NONE = -1;
const STRETCH = 512;
/** Even a very common pair seldom has more different symbols beside it. */
const USUAL_NEIGHBOURS = 2000;
/** Merged symbols are numbered from here, above every character. */
const FIRST_MERGED = 1 << 22;

/** Early merges touch the most places, so time goes by about the logarithm of their number. */
export const mergeProgress = (done: number, wanted: number): number =>
  (Math.log(done + 1) / Math.log(wanted + 1)) ** 2;

export class Merger {
  private readonly cells: Int32Array;
  private readonly mergedLengths: number[] = [];
  private tallies: Int32Array;
  private rows: Int32Array;
  private pairCount = 0;
  /** Where each pair stood when it was born. Other merges may have taken some places since. */
  private places: Int32Array;
  private placesUsed = 0;
  private readonly touched: Int32Array;
  /** A pair is born in the merge that makes its newer symbol, so only that merge looks it up. */
  private readonly born = new PairIndex();
  private firstBorn = 0;
  /** Most pairs are rare and never win, so the queue takes only those that reach `bar`. */
  private queue = new TinyQueue<Pair>();
  private bar = 2 ** 30;

  constructor(
    { chars, weights }: Words,
    private readonly rules: MergeRules,
  ) {
    this.cells = new Int32Array(chars.length * CELL);
    const pairs = Math.min(chars.length, 2 ** 20);
    this.tallies = new Int32Array(pairs * TALLY);
    this.rows = new Int32Array(pairs * ROW);
    this.places = new Int32Array(chars.length * 2);
    this.touched = new Int32Array(chars.length);
    this.born.reset(pairs / 10);
    // In stretches, since a function that runs once is never fully optimised.
    for (let at = 0; at < chars.length; at += STRETCH) {
      this.layOut(chars, weights, at, Math.min(chars.length, at + STRETCH));
    }
    this.fileBorn(chars.length);
  }

  readonly compare = (a: Pair, b: Pair): number => b.count - a.count || this.rules.breakTie(a, b);

  /** The allowed pairs, not yet merged, that occur at least `least` times. */
  pairs(least: number, from = 0): Pair[] {
    const { tallies, rows, rules } = this;
    const pairs: Pair[] = [];
    for (let id = from; id < this.pairCount; id++) {
      if (tallies[id * TALLY + COUNT] < least) continue;
      if (rules.allows(rows[id * ROW + START], rows[id * ROW + END])) pairs.push(this.pair(id));
    }
    return pairs;
  }

  /** Merges the best pair everywhere, left to right. Pairs whose count fell to 0 come last. */
  mergeBest(onJoin?: (middle: number) => void): Pair | undefined {
    const best = this.takeBest();
    if (!best) return undefined;
    const firstBorn = this.pairCount;
    this.fileBorn(this.join(best, onJoin));
    this.tallies[best.id * TALLY + COUNT] = NONE;
    for (const pair of this.pairs(this.bar, firstBorn)) this.queue.push(pair);
    return best;
  }

  private pair(id: number): Pair {
    const { rows } = this;
    const row = id * ROW;
    const [start, middle, end] = [rows[row + START], rows[row + MIDDLE], rows[row + END]];
    return { id, start, middle, end, count: this.tallies[id * TALLY + COUNT] };
  }

  /** Counts only fall, so a queued count is an upper bound and is corrected when it comes up. */
  private takeBest(): Pair | undefined {
    for (;;) {
      const pair = this.queue.pop();
      if (pair) {
        const count = this.tallies[pair.id * TALLY + COUNT];
        if (count === pair.count) return pair;
        if (count >= this.bar) this.queue.push(this.pair(pair.id));
      } else {
        if (this.bar === 0) return undefined;
        this.bar >>= 2;
        this.queue = new TinyQueue(this.pairs(this.bar), this.compare);
      }
    }
  }

  private layOut(chars: Int32Array, weights: Int32Array, from: number, to: number): void {
    const { cells, touched } = this;
    for (let at = from; at < to; at++) {
      cells[at * CELL + SYMBOL] = chars[at];
      cells[at * CELL + PAIR] = NONE;
      cells[at * CELL + WEIGHT] = weights[at];
      touched[at] = at;
    }
    this.born.fetch(chars.subarray(from, to), to - from - 1, 1);
    for (let at = Math.max(1, from); at < to; at++) this.count(at - 1, at);
  }

  /** Gives how many positions now start a new pair. They are listed in `touched`, in order. */
  private join(pair: Pair, onJoin?: (middle: number) => void): number {
    const { cells, places, touched } = this;
    const length = pair.end - pair.start;
    const merged = FIRST_MERGED + this.mergedLengths.push(length) - 1;
    const first = this.rows[pair.id * ROW + FIRST_PLACE];
    const last = this.dropStale(pair.id, first, this.tallies[pair.id * TALLY + PLACES]);
    this.born.reset(Math.min(last - first, USUAL_NEIGHBOURS));
    let touches = 0;
    for (let place = first; place < last; place++) {
      const at = places[place];
      // In ㅋㅋㅋ, the first join has just taken the second's place.
      if (cells[at * CELL + PAIR] !== pair.id) continue;
      const middle = at + pair.middle - pair.start;
      this.uncount(at);
      this.uncount(middle);
      cells[at * CELL + SYMBOL] = merged;
      cells[(at + length - 1) * CELL + SYMBOL] = merged;
      const neighbour = cells[(at - 1) * CELL + SYMBOL];
      if (neighbour !== GAP) {
        const before = at - this.lengthOf(neighbour);
        this.uncount(before);
        this.count(before, at);
        if (neighbour !== merged) touched[touches++] = before;
      }
      this.count(at, at + length);
      touched[touches++] = at;
      onJoin?.(middle);
    }
    return touches;
  }

  /**
   * Keeps the places where the pair still stands, and gives where their list now ends. With no
   * branch, the processor fetches many of these scattered cells at once, and `join` finds them near.
   */
  private dropStale(id: number, first: number, last: number): number {
    const { cells, places } = this;
    let kept = first;
    for (let place = first; place < last; place++) {
      const at = places[place];
      places[kept] = at;
      kept += Number(cells[at * CELL + PAIR] === id);
    }
    return kept;
  }

  private lengthOf(symbol: number): number {
    return symbol < FIRST_MERGED ? 1 : this.mergedLengths[symbol - FIRST_MERGED];
  }

  private count(start: number, middle: number): void {
    const { cells } = this;
    const left = cells[start * CELL + SYMBOL];
    const right = cells[middle * CELL + SYMBOL];
    if (left === GAP || right === GAP) return;
    const id = this.firstBorn + this.born.numberOf(left, right);
    if (id === this.pairCount) this.addPair(start, middle, middle + this.lengthOf(right));
    this.tallies[id * TALLY + COUNT] += cells[start * CELL + WEIGHT];
    this.tallies[id * TALLY + PLACES]++;
    cells[start * CELL + PAIR] = id;
  }

  private addPair(start: number, middle: number, end: number): void {
    const row = this.pairCount++ * ROW;
    this.tallies = withRoom(this.tallies, this.pairCount * TALLY);
    this.rows = withRoom(this.rows, row + ROW);
    this.rows[row + START] = start;
    this.rows[row + MIDDLE] = middle;
    this.rows[row + END] = end;
  }

  private uncount(start: number): void {
    const { cells } = this;
    const id = cells[start * CELL + PAIR];
    if (id === NONE) return;
    this.tallies[id * TALLY + COUNT] -= cells[start * CELL + WEIGHT];
    cells[start * CELL + PAIR] = NONE;
  }

  /** Gives each newborn pair the list of its places. */
  private fileBorn(touches: number): void {
    const { cells, tallies, rows, touched } = this;
    for (let id = this.firstBorn; id < this.pairCount; id++) {
      const first = this.placesUsed;
      this.placesUsed += tallies[id * TALLY + PLACES];
      rows[id * ROW + FIRST_PLACE] = first;
      tallies[id * TALLY + PLACES] = first;
    }
    const places = withRoom(this.places, this.placesUsed);
    for (let index = 0; index < touches; index++) {
      const at = touched[index];
      const id = cells[at * CELL + PAIR];
      if (id !== NONE) places[tallies[id * TALLY + PLACES]++] = at;
    }
    this.places = places;
    this.firstBorn = this.pairCount;
  }
}
