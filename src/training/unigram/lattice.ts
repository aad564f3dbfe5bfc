/**
 * Every candidate piece at every position of the corpus, without a search: each position knows the
 * longest candidate that starts there, and each candidate its longest prefix that is one too.
 */

import { PairIndex } from '../../tokenizers/pairIndex';
import type { TrainerSpec } from '../../tokenizers/sentencepiece/model';
import { SPACE_MARK_CODE } from '../../tokenizers/text';
import { pieceRule } from '../pieceRule';
import { GAP, type Words } from '../words';

export const NONE = -1;
/** A piece seen in one rare word alone would only memorise it, at the cost of pieces that carry over. */
const COMMON_WORD = 5;

/** Columns with a row per candidate. A prefix always comes before what extends it. */
export interface Lattice {
  readonly words: Words;
  /** By position; `NONE` at a gap. */
  readonly longest: Int32Array;
  readonly shorter: Int32Array;
  readonly lengths: Int32Array;
  /** One place in the words where the candidate stands. */
  readonly starts: Int32Array;
  /** Log-probabilities. */
  readonly scores: Float64Array;
}

/**
 * The seed vocabulary: all characters, and each substring that recurs (in two places among the
 * words, or in a common word) and does not always go on with the same character. It grows
 * substrings by one character a pass.
 */
export function seedLattice(words: Words, spec: TrainerSpec, onPass: () => void): Lattice {
  const { chars, weights } = words;
  const allows = pieceRule(chars, spec);
  const longest = new Int32Array(chars.length).fill(NONE);
  const shorter: number[] = [];
  const lengths: number[] = [];
  const starts: number[] = [];
  /** Characters covered: count × length, or 0 for a substring that is only a step to longer ones. */
  const worth: number[] = [];

  const growing = new Int32Array(chars.length);
  const groupOf = new Int32Array(chars.length);
  let alive = 0;
  for (let at = 0; at < chars.length; at++) if (chars[at] !== GAP) growing[alive++] = at;

  for (let length = 1; alive > 0 && length <= spec.max_sentencepiece_length; length++) {
    const groups = new PairIndex();
    const counts: number[] = [];
    const firsts: number[] = [];
    for (let index = 0; index < alive; index++) {
      const at = growing[index];
      const group = groups.numberOf(longest[at], chars[at + length - 1]);
      if (group === counts.length) {
        counts.push(0);
        firsts.push(at);
      }
      counts[group] += weights[at];
      groupOf[index] = group;
    }

    const candidateOf = new Int32Array(counts.length).fill(NONE);
    for (let group = 0; group < counts.length; group++) {
      const [at, count] = [firsts[group], counts[group]];
      if (length > 1 && count === weights[at] && count < COMMON_WORD) continue;
      const allowed = length === 1 || allows(at, at + length);
      // A piece may not end in a space, yet a longer one may hold it.
      if (!allowed && (spec.split_by_whitespace || chars[at + length - 1] !== SPACE_MARK_CODE))
        continue;
      const prefix = longest[at];
      if (allowed && length > 2 && worth[prefix] === count * (length - 1)) worth[prefix] = 0;
      candidateOf[group] = shorter.push(prefix) - 1;
      lengths.push(length);
      starts.push(at);
      worth.push(allowed ? count * length : 0);
    }

    let kept = 0;
    for (let index = 0; index < alive; index++) {
      const at = growing[index];
      const candidate = candidateOf[groupOf[index]];
      if (candidate === NONE) continue;
      longest[at] = candidate;
      if (chars[at + length] !== GAP) growing[kept++] = at;
    }
    alive = kept;
    onPass();
  }

  const all = {
    words,
    longest,
    shorter: Int32Array.from(shorter),
    lengths: Int32Array.from(lengths),
    starts: Int32Array.from(starts),
    scores: Float64Array.from(worth),
  };
  const useful = worth.reduce((n, value, id) => n + Number(value > 0 && lengths[id] > 1), 0);
  const characters = characterCount(all);
  const size = characters + Math.min(useful, spec.seed_sentencepiece_size);
  const seeds = keepBest(all, all.scores, size);
  const total = seeds.scores.reduce((sum, value) => sum + value, 0);
  return { ...seeds, scores: seeds.scores.map((value) => Math.log(value / total)) };
}

/** Single characters come first, and are never dropped. */
export function characterCount({ lengths }: Lattice): number {
  const firstLonger = lengths.findIndex((length) => length > 1);
  return firstLonger < 0 ? lengths.length : firstLonger;
}

/** Keeps the characters, and the candidates of highest merit, `size` in all. Takes over `longest`. */
export function keepBest(lattice: Lattice, merit: Float64Array, size: number): Lattice {
  if (size >= merit.length) return lattice;
  const characters = characterCount(lattice);
  const room = Math.max(0, size - characters);
  const sorted = merit.slice(characters).sort().reverse();
  const least = room > 0 ? sorted[room - 1] : Infinity;
  let tiesToKeep = room - sorted.findIndex((value) => value <= least);

  const shorter = new Int32Array(characters + room);
  const lengths = new Int32Array(shorter.length);
  const starts = new Int32Array(shorter.length);
  const scores = new Float64Array(shorter.length);
  /** The new number of a candidate, or of its longest prefix that is left. */
  const heir = new Int32Array(merit.length);
  for (let id = 0, next = 0; id < merit.length; id++) {
    const prefix = id < characters ? NONE : heir[lattice.shorter[id]];
    if (id < characters || merit[id] > least || (merit[id] === least && tiesToKeep-- > 0)) {
      shorter[next] = prefix;
      lengths[next] = lattice.lengths[id];
      starts[next] = lattice.starts[id];
      scores[next] = lattice.scores[id];
      heir[id] = next++;
    } else {
      heir[id] = prefix;
    }
  }
  const { words, longest } = lattice;
  for (let at = 0; at < longest.length; at++) {
    if (longest[at] !== NONE) longest[at] = heir[longest[at]];
  }
  return { words, longest, shorter, lengths, starts, scores };
}
