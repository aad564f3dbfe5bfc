/** BPE by a list of merges: the earliest in the list that fits goes first, at its leftmost place. */
import TinyQueue from 'tinyqueue';
import { PairIndex } from '../../../pairIndex';
import type { ModelConfig } from '../file';
import type { CutWord, Vocabulary, WordTokens } from './vocabulary';

/** A queued merge is one number: its rank times this, plus its place. */
const PLACES = 2 ** 28;
const GONE = -1;

/** One token for each letter, or for each byte of a letter that has none. */
function letters(word: string, vocabulary: Vocabulary, config: ModelConfig): WordTokens {
  const tokens: WordTokens = [];
  let to = 0;
  let afterUnknown = false;
  for (const letter of word) {
    const from = to;
    to += letter.length;
    const piece =
      ((from > 0 && config.continuing_subword_prefix) || '') +
      letter +
      ((to === word.length && config.end_of_word_suffix) || '');
    const id = vocabulary.ids.get(piece);
    const bytes = id === undefined && config.byte_fallback && vocabulary.byteIds(piece);
    if (id !== undefined) tokens.push(id, from, to);
    else if (bytes) for (const byte of bytes) tokens.push(byte, from, to);
    else if (afterUnknown && config.fuse_unk) tokens[tokens.length - 1] = to;
    else tokens.push(...vocabulary.unknown(from, to));
    afterUnknown = id === undefined && !bytes && vocabulary.unknownId !== undefined;
  }
  return tokens;
}

export function bpe(vocabulary: Vocabulary, config: ModelConfig): CutWord {
  const merges = config.merges ?? [];
  const prefixLength = config.continuing_subword_prefix?.length ?? 0;
  const pairs = new PairIndex(merges.length);
  const ranks = new Int32Array(merges.length);
  const results = new Int32Array(merges.length);
  merges.forEach((merge, rank) => {
    const [left, right] = typeof merge === 'string' ? merge.split(' ') : merge;
    const [first, second, joined] = [left, right, left + right?.slice(prefixLength)].map((piece) =>
      vocabulary.ids.get(piece),
    );
    if (first === undefined || second === undefined || joined === undefined) {
      throw new Error(`model.merges.${rank} is not in the vocabulary`);
    }
    const pair = pairs.numberOf(first, second);
    ranks[pair] = rank;
    results[pair] = joined;
  });

  function merged(tokens: WordTokens): WordTokens {
    // A token is named by its place in `tokens`. There `links` holds the next, and then the one before.
    const links = tokens.map((_, at) => (at % 3 === 0 ? at + 3 : at - 4));
    const pairAt = (at: number): number =>
      at >= 0 && links[at] < tokens.length ? pairs.indexOf(tokens[at], tokens[links[at]]) : -1;
    const queue = new TinyQueue<number>();
    function offer(at: number): void {
      const pair = pairAt(at);
      if (pair >= 0) queue.push(ranks[pair] * PLACES + at);
    }

    for (let at = 0; at < tokens.length; at += 3) offer(at);
    for (let best = queue.pop(); best !== undefined; best = queue.pop()) {
      const rank = Math.floor(best / PLACES);
      const at = best - rank * PLACES;
      const pair = pairAt(at);
      if (pair < 0 || ranks[pair] !== rank) continue;
      const right = links[at];
      tokens[at] = results[pair];
      tokens[at + 2] = tokens[right + 2];
      tokens[right] = GONE;
      links[at] = links[right];
      if (links[at] < tokens.length) links[links[at] + 1] = at;
      offer(links[at + 1]);
      offer(at);
    }
    return tokens.filter((_, at) => tokens[at - (at % 3)] !== GONE);
  }

  return (word) => {
    const whole = config.ignore_merges ? vocabulary.ids.get(word) : undefined;
    return whole === undefined
      ? merged(letters(word, vocabulary, config))
      : [whole, 0, word.length];
  };
}
