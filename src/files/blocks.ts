/** Deals a corpus out to several workers. Each reads all of it, which is cheap, and keeps its share. */
import { type ReadOptions, readLines } from './read';
import { checkLineLength } from './text';
import type { Source } from './types';

/** Files, or a text with one sentence on each line. */
export type Corpus = readonly Source[] | string;

export interface Shard {
  readonly index: number;
  readonly count: number;
}

export const WHOLE: Shard = { index: 0, count: 1 };

export interface Block {
  readonly lines: readonly string[];
  /** How many lines come before it. */
  readonly first: number;
  /** The share of the corpus that has been read. */
  readonly share: number;
}

const BLOCK_CHARACTERS = 20_000;

async function* batchesOf(corpus: Corpus, options: ReadOptions): AsyncGenerator<string[]> {
  if (typeof corpus !== 'string') return yield* readLines(corpus, options);
  let lines: string[] = [];
  for (const { 0: line, index } of corpus.matchAll(/\S[^\r\n]*/g)) {
    checkLineLength('corpus', line.length);
    if (lines.push(line.trimEnd()) < 1000) continue;
    options.onProgress?.(index / corpus.length, index);
    yield lines;
    lines = [];
  }
  yield lines;
}

/** Blocks end by a count of characters, so every worker finds the same ones. */
export async function* blocksOf(
  corpus: Corpus,
  shard: Shard,
  { verbatim }: Pick<ReadOptions, 'verbatim'> = {},
): AsyncGenerator<Block> {
  let lines: string[] = [];
  let [first, characters, blocks, share] = [0, 0, 0, 0];
  const onProgress = (read: number): void => {
    share = read;
  };
  const isOurs = (): boolean => blocks++ % shard.count === shard.index;
  for await (const batch of batchesOf(corpus, { limit: 'measure', verbatim, onProgress })) {
    for (const line of batch) {
      lines.push(line);
      characters += line.length + 1;
      if (characters < BLOCK_CHARACTERS) continue;
      if (isOurs()) yield { lines, first, share };
      first += lines.length;
      [lines, characters] = [[], 0];
    }
  }
  if (lines.length > 0 && isOurs()) yield { lines, first, share };
}
