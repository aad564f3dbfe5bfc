/** The six strategies of Park et al. 2020, by the names that links and the console API use. */
export const STRATEGIES = [
  'jamo',
  'syllable',
  'morpheme',
  'subword',
  'morpheme-subword',
  'word',
] as const;

export type Strategy = (typeof STRATEGIES)[number];

export const DEFAULT_SIZES: Record<Strategy, number> = {
  jamo: 200,
  syllable: 2000,
  morpheme: 32000,
  subword: 32000,
  'morpheme-subword': 32000,
  word: 64000,
};

/** Reads `subword` or `subword:8000`. Any other name belongs to a trained or imported tokenizer. */
export function parseStrategy(name: string): { strategy: Strategy; size: number } | undefined {
  const [, head, size] = /^([a-z-]+)(?::(\d+))?$/.exec(name) ?? [];
  const strategy = STRATEGIES.find((candidate) => candidate === head);
  return strategy && { strategy, size: size ? Number(size) : DEFAULT_SIZES[strategy] };
}

/** The first entries of every strategy's vocabulary, as in the paper. */
export const SPECIAL_TOKENS = ['[PAD]', '[UNK]', '[BOS]', '[EOS]', '[CLS]', '[SEP]', '[MASK]'];
export const UNKNOWN_ID = 1;

export const opensWithSpecials = (pieces: readonly string[]): boolean =>
  SPECIAL_TOKENS.every((token, id) => pieces[id] === token);

export const MAX_SIZE = 64000;

export const needsAnalyzer = (strategy: Strategy): boolean =>
  strategy === 'morpheme' || strategy === 'morpheme-subword';
