/** The model of a tokenizer.json, which cuts one word at a time. */
import type { ModelConfig } from '../file';
import { bpe } from './bpe';
import { unigram } from './unigram';
import type { CutWord, Vocabulary, WordTokens } from './vocabulary';
import { wordPiece } from './wordPiece';

const CACHED_WORDS = 50_000;
const CACHED_LENGTH = 64;

/** Older files do not name their model's type, so its fields tell. */
function cutter(vocabulary: Vocabulary, config: ModelConfig): CutWord {
  const { vocab, merges, continuing_subword_prefix, byte_fallback } = config;
  if (Array.isArray(vocab)) {
    const scores = vocab.map(([, score]) => score);
    return unigram(vocabulary, scores, Boolean(byte_fallback));
  }
  if (merges) return bpe(vocabulary, config);
  if (continuing_subword_prefix !== undefined) return wordPiece(vocabulary, config);
  return (word) => {
    const id = vocabulary.ids.get(word);
    return id === undefined ? vocabulary.unknown(0, word.length) : [id, 0, word.length];
  };
}

export function wordCutter(vocabulary: Vocabulary, config: ModelConfig): CutWord {
  const cut = cutter(vocabulary, config);
  const cache = new Map<string, WordTokens>();
  return (word) => {
    let tokens = cache.get(word);
    if (!tokens) {
      tokens = cut(word);
      if (cache.size === CACHED_WORDS) cache.clear();
      if (word.length <= CACHED_LENGTH) cache.set(word, tokens);
    }
    return tokens;
  };
}
