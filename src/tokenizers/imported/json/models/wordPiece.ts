/** The longest piece that fits, again and again. A word with any part unknown is unknown whole. */
import { max } from 'd3-array';
import type { ModelConfig } from '../file';
import type { CutWord, Vocabulary, WordTokens } from './vocabulary';

export function wordPiece(vocabulary: Vocabulary, config: ModelConfig): CutWord {
  const { ids } = vocabulary;
  const prefix = config.continuing_subword_prefix ?? '##';
  const most = config.max_input_chars_per_word ?? 100;
  const longest = max(ids.keys(), ({ length }) => length) ?? 0;

  return (word) => {
    if (word.length > most && [...word].length > most) return vocabulary.unknown(0, word.length);
    const tokens: WordTokens = [];
    for (let from = 0, to = 0; from < word.length; from = to) {
      let id: number | undefined;
      for (to = Math.min(word.length, from + longest); to > from; to--) {
        id = ids.get((from > 0 ? prefix : '') + word.slice(from, to));
        if (id !== undefined) break;
      }
      if (id === undefined) return vocabulary.unknown(0, word.length);
      tokens.push(id, from, to);
    }
    return tokens;
  };
}
