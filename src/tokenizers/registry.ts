/** From a tokenizer's name to the tokenizer, loading only what that name needs. */
import type { ReadAsset } from '../assets';
import { MadiError } from '../errors';
import type { Analyzer } from '../morphology/types';
import { once } from '../once';
import { jamoSplitter } from './ranked/jamo';
import { morphemeSplitter } from './ranked/morpheme';
import { syllableSplitter } from './ranked/syllable';
import { rankedTokenizers } from './ranked/tokenizer';
import { wordSplitter } from './ranked/word';
import {
  DEFAULT_SIZES,
  MAX_SIZE,
  needsAnalyzer,
  parseStrategy,
  SPECIAL_TOKENS,
  STRATEGIES,
  type Strategy,
} from './strategies';
import { leastSubwordSize, subwordTokenizers } from './subword';
import type { Tokenizer } from './types';
import { readVocabulary } from './vocabularyFile';

export interface RegistrySources {
  readonly readAsset: ReadAsset;
  readonly analyzer: () => Promise<Analyzer>;
  /** Finds a trained or imported tokenizer. */
  readonly stored: (name: string) => Promise<Tokenizer | undefined>;
}

export interface SizeRange {
  readonly min: number;
  readonly max: number;
}

export interface Registry {
  get(name: string): Promise<Tokenizer>;
  sizeRange(strategy: Strategy): Promise<SizeRange>;
}

/** Gives a strategy's tokenizer at any size; without one, with the whole vocabulary. */
type Sizes = (size?: number) => Tokenizer;

type Build = (pieces: readonly string[], analyzer: Analyzer) => Sizes;

/**
 * Each strategy over a vocabulary laid out as the paper's: special tokens first, then by rank.
 * Only those that need the analyzer look at it.
 */
export const BUILDERS = {
  jamo: (pieces) => rankedTokenizers(jamoSplitter, pieces),
  syllable: (pieces) => rankedTokenizers(syllableSplitter, pieces),
  morpheme: (pieces, analyzer) => rankedTokenizers(morphemeSplitter(analyzer), pieces),
  subword: (pieces) => subwordTokenizers(pieces),
  'morpheme-subword': (pieces, analyzer) => subwordTokenizers(pieces, analyzer),
  word: (pieces) => rankedTokenizers(wordSplitter, pieces),
} satisfies Record<Strategy, Build>;

export function createRegistry({ readAsset, analyzer, stored }: RegistrySources): Registry {
  function prepare(strategy: Strategy) {
    const vocabulary = once(async () => {
      const pieces = await readVocabulary(readAsset, strategy);
      return { pieces, range: rangeOf(strategy, pieces) };
    });
    let built: { analyzer?: Analyzer; atSize: Sizes } | undefined;

    async function get(size: number): Promise<Tokenizer> {
      const [{ pieces, range }, current] = await Promise.all([
        vocabulary(),
        needsAnalyzer(strategy) ? analyzer() : undefined,
      ]);
      if (size < range.min || size > MAX_SIZE) throw noSuchSize(`${strategy}:${size}`, range.min);
      // Adding a user word makes a new analyzer.
      if (!built || built.analyzer !== current) {
        built = { analyzer: current, atSize: BUILDERS[strategy](pieces, current as Analyzer) };
      }
      return built.atSize(size);
    }
    return { vocabulary, get };
  }
  const strategies = Object.fromEntries(STRATEGIES.map((name) => [name, prepare(name)]));

  return {
    sizeRange: async (strategy) => (await strategies[strategy].vocabulary()).range,
    async get(name) {
      const parsed = parseStrategy(name);
      const tokenizer = await (parsed
        ? strategies[parsed.strategy].get(parsed.size)
        : stored(name));
      if (!tokenizer) throw noSuchTokenizer(name);
      return tokenizer;
    },
  };
}

/** As in the paper, a size is a cap: `jamo:200` has fewer entries, since there are no more. */
function rangeOf(strategy: Strategy, pieces: readonly string[]): SizeRange {
  return {
    min: strategy.endsWith('subword') ? leastSubwordSize(pieces) : SPECIAL_TOKENS.length + 1,
    max: Math.max(pieces.length, DEFAULT_SIZES[strategy]),
  };
}

const noSuchTokenizer = (name: string) =>
  new MadiError({
    ko: `이 브라우저에 "${name}" 토크나이저가 없습니다. ${STRATEGIES.join(', ')} 가운데 하나를 고르거나, 학습하거나 불러와 주세요.`,
    en: `There is no tokenizer "${name}" in this browser. Choose one of ${STRATEGIES.join(', ')}, or train or import it.`,
  });

const noSuchSize = (name: string, min: number) =>
  new MadiError({
    ko: `토크나이저 "${name}": 어휘 크기는 ${min}부터 ${MAX_SIZE}까지 고를 수 있습니다.`,
    en: `The tokenizer "${name}" needs a vocabulary size from ${min} to ${MAX_SIZE}.`,
  });
