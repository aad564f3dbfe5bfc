import { PairIndex } from '../tokenizers/pairIndex';

/** Parts words, and stands in for any character that no piece may hold. */
export const GAP = -1;

/** Each distinct word of a corpus once, laid end to end. Every trainer works on this. */
export interface Words {
  /** Code points, with a `GAP` before the first word and after each. */
  readonly chars: Int32Array;
  /** How often the word at each position occurs. */
  readonly weights: Int32Array;
  /** Where each word starts, then where one more would. */
  readonly starts: readonly number[];
}

/** The array itself if it has `length` entries, or else a longer copy. */
export function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const longer = new Int32Array(length * 2);
  longer.set(array);
  return longer;
}

export function textOf(chars: Int32Array, start: number, end: number): string {
  let text = '';
  for (let at = start; at < end; at++) text += String.fromCodePoint(chars[at]);
  return text;
}

/**
 * Counts words without making a string of each. A word is known by a 64-bit fingerprint, as
 * SentencePiece knows its symbols, which spares a trip to memory to compare the characters.
 */
export class WordCounter {
  private chars: Int32Array;
  private counts: Int32Array;
  private prints: Int32Array = new Int32Array();
  private readonly oneWord = new Int32Array(2);
  private readonly starts = [1];
  private readonly index: PairIndex;

  /** Korean has a new word about every ten characters, and fewer as a corpus grows. */
  constructor(corpusLength: number) {
    const expected = Math.ceil(Math.min(corpusLength / 10, 1_000_000));
    this.index = new PairIndex(expected);
    // Room that is never written costs nothing, whereas growing copies.
    this.counts = new Int32Array(2 * expected);
    this.chars = new Int32Array(10 * expected + 1);
    this.chars[0] = GAP;
  }

  /** Counts the word made of the code points from `from` to `to`. */
  add(codes: Int32Array, from: number, to: number): void {
    this.oneWord[0] = from;
    this.oneWord[1] = to;
    this.addAll(codes, this.oneWord, 1);
  }

  /** Counts `count` words in a row, each from one of `edges` to the next. */
  addAll(codes: Int32Array, edges: Int32Array, count: number): void {
    const prints = withRoom(this.prints, 2 * count);
    this.prints = prints;
    for (let word = 0; word < count; word++) {
      const [from, to] = [edges[word], edges[word + 1]];
      let high = to - from;
      let low = 0x6a09e667;
      for (let at = from; at < to; at++) {
        high = Math.imul(high ^ codes[at], 0x2c1b3c6d);
        high ^= high >>> 15;
        low = Math.imul(low + codes[at], 0x297a2d39);
        low ^= low >>> 13;
      }
      prints[2 * word] = high;
      prints[2 * word + 1] = low;
    }
    this.index.fetch(prints, count, 2);
    for (let at = 0; at < count; at++) {
      const word = this.index.numberOf(prints[2 * at], prints[2 * at + 1]);
      if (word === this.starts.length - 1) this.append(codes, edges[at], edges[at + 1]);
      this.counts[word]++;
    }
  }

  private append(codes: Int32Array, from: number, to: number): void {
    const { starts } = this;
    let end = starts[starts.length - 1];
    const chars = withRoom(this.chars, end + to - from + 1);
    for (let at = from; at < to; at++) chars[end++] = codes[at];
    chars[end] = GAP;
    this.chars = chars;
    this.counts = withRoom(this.counts, starts.push(end + 1));
  }

  finish(): Words {
    const { starts, counts } = this;
    const chars = this.chars.subarray(0, starts.at(-1));
    const weights = new Int32Array(chars.length);
    for (let word = 0; word < starts.length - 1; word++) {
      for (let at = starts[word]; at < starts[word + 1]; at++) weights[at] = counts[word];
    }
    return { chars, weights, starts };
  }
}
