/** BPE training as data, one merge at a time, from the same merger that trains for real. */
import TinyQueue from 'tinyqueue';
import { sentencePieceMerger } from '../bpe/bpe';
import type { Merger, Pair } from '../bpe/merger';
import type { Corpus } from '../corpus';
import type { Recipe } from '../train';
import { GAP, textOf } from '../words';

const RANKED = 10;
const CHANGES = 8;

/** Stands in a word for what no piece may hold: U+0000, half a surrogate pair or a typed mark. */
export const UNLEARNED = '⁇';

export interface CountedPair {
  readonly left: string;
  readonly right: string;
  readonly count: number;
}

export interface CountChange extends CountedPair {
  /** `count` is the count after the merge. */
  readonly before: number;
}

export interface BpeStep {
  /** The most frequent pairs. The first is the one that this step merges. */
  readonly ranked: readonly CountedPair[];
  /** The largest changes that the merge makes to other pairs' counts, and how many there are. */
  readonly changes: readonly CountChange[];
  readonly changeCount: number;
}

export interface TracedWord {
  readonly chars: readonly string[];
  readonly count: number;
  /** For each character, the merge (from 1) that joins it to the one before. 0: none does. */
  readonly joinedAt: readonly number[];
}

export interface BpeTrace {
  /** Most frequent first. */
  readonly words: readonly TracedWord[];
  readonly alphabet: readonly string[];
  readonly steps: readonly BpeStep[];
  /** The most frequent pairs after the last step: none where the corpus has run out of them. */
  readonly remaining: readonly CountedPair[];
}

export const mergedPiece = ({ ranked: [{ left, right }] }: BpeStep): string => left + right;

function mostFrequent(pairs: Pair[], merger: Merger): Pair[] {
  const queue = new TinyQueue([...pairs], merger.compare);
  return Array.from({ length: Math.min(RANKED, pairs.length) }, () => queue.pop() as Pair);
}

export function traceBpe(corpus: Corpus, { trainer_spec }: Recipe, merges: number): BpeTrace {
  const { chars, weights, starts } = corpus.words;
  const merger = sentencePieceMerger(corpus.words, trainer_spec);
  const spell = ({ start, middle, end, count }: Pair): CountedPair => ({
    left: textOf(chars, start, middle),
    right: textOf(chars, middle, end),
    count,
  });

  const joinedAt = new Int32Array(chars.length);
  const steps: BpeStep[] = [];
  let pairs = merger.pairs(1);
  while (steps.length < merges && pairs.length > 0) {
    const winner = merger.mergeBest((middle) => {
      joinedAt[middle] = steps.length + 1;
    });
    const after = merger.pairs(1);
    const changes = changesBetween(pairs, after).filter(({ pair }) => pair.id !== winner?.id);
    steps.push({
      ranked: mostFrequent(pairs, merger).map(spell),
      changes: changes
        .sort((a, b) => Math.abs(b.count - b.before) - Math.abs(a.count - a.before))
        .slice(0, CHANGES)
        .map(({ pair, before, count }) => ({ ...spell(pair), before, count })),
      changeCount: changes.length,
    });
    pairs = after;
  }

  const words = starts.slice(0, -1).map((start, word) => ({
    chars: Array.from(chars.subarray(start, starts[word + 1] - 1), (code) =>
      code === GAP ? UNLEARNED : String.fromCodePoint(code),
    ),
    count: weights[start],
    joinedAt: Array.from(joinedAt.subarray(start, starts[word + 1] - 1)),
  }));
  return {
    words: words.sort((a, b) => b.count - a.count),
    alphabet: [...corpus.alphabet.keys()],
    steps,
    remaining: mostFrequent(pairs, merger).map(spell),
  };
}

/** Both lists are in order of id, and a pair that has gone never comes back. */
function changesBetween(before: readonly Pair[], after: readonly Pair[]) {
  const changes: { pair: Pair; before: number; count: number }[] = [];
  let next = 0;
  for (const pair of before) {
    const count = after[next]?.id === pair.id ? after[next++].count : 0;
    if (count !== pair.count) changes.push({ pair, before: pair.count, count });
  }
  return changes.concat(after.slice(next).map((pair) => ({ pair, before: 0, count: pair.count })));
}

export interface WordPiece {
  readonly text: string;
  /** Indices into the word's characters. */
  readonly start: number;
  readonly end: number;
}

/** A word's pieces after `done` merges. */
export function cutAfter({ chars, joinedAt }: TracedWord, done: number): WordPiece[] {
  const pieces: WordPiece[] = [];
  for (let start = 0, end = 1; end <= chars.length; end++) {
    if (joinedAt[end] > 0 && joinedAt[end] <= done) continue;
    pieces.push({ text: chars.slice(start, end).join(''), start, end });
    start = end;
  }
  return pieces;
}

export interface MergeTree {
  readonly piece: string;
  /** The merge that made it, from 1. A character has neither this nor parts. */
  readonly merge?: number;
  readonly parts?: readonly [MergeTree, MergeTree];
}

export function mergeTree(steps: readonly BpeStep[], piece: string): MergeTree {
  const index = steps.findIndex((step) => mergedPiece(step) === piece);
  if (index < 0) return { piece };
  const { left, right } = steps[index].ranked[0];
  return { piece, merge: index + 1, parts: [mergeTree(steps, left), mergeTree(steps, right)] };
}
