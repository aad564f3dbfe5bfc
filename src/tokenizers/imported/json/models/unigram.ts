/** The likeliest cut. Unlike SentencePiece, `tokenizers` sums in 64 bits and a word at a time. */

import { min } from 'd3-array';
import { NO_ID } from '../../../columns';
import { NO_NODE, PieceTrie, ROOT } from '../../../pieceTrie';
import { UNKNOWN_PENALTY } from '../../../sentencepiece/vocabulary';
import { unitsAt } from '../../../text';
import type { CutWord, Vocabulary, WordTokens } from './vocabulary';

export function unigram(vocabulary: Vocabulary, scores: number[], byteFallback: boolean): CutWord {
  const { pieces, ids, unknownId } = vocabulary;
  const trie = new PieceTrie(pieces.map((piece, id) => (ids.get(piece) === id ? piece : '')));
  const unknownScore = (min(scores) ?? 0) - UNKNOWN_PENALTY;

  /** For each place, the last token of the best path that ends there. */
  function bestPaths(word: string) {
    const best = new Array<{ id: number; from: number; score: number }>(word.length + 1);
    for (let from = 0; from < word.length; from += unitsAt(word, from)) {
      const soFar = best[from]?.score ?? 0;
      const offer = (id: number, to: number, score: number): void => {
        if (!best[to] || score > best[to].score) best[to] = { id, from, score };
      };
      for (let node = ROOT, to = from; node !== NO_NODE && to < word.length; ) {
        const isFirst = node === ROOT;
        node = trie.child(node, word.codePointAt(to) as number);
        to += unitsAt(word, to);
        if (trie.isPiece(node)) offer(node, to, scores[node] + soFar);
        else if (isFirst) offer(NO_ID, to, unknownScore + soFar);
      }
    }
    return best;
  }

  function unknown(word: string, from: number, to: number): WordTokens {
    const text = word.slice(from, to);
    const id = ids.get(text);
    if (id !== undefined) return [id, from, to];
    if (!byteFallback || !vocabulary.byteIds(text)) return vocabulary.unknown(from, to);
    let end = from;
    return [...text].flatMap((letter) => {
      end += letter.length;
      return (vocabulary.byteIds(letter) ?? []).flatMap((byte) => [byte, end - letter.length, end]);
    });
  }

  return (word) => {
    const best = bestPaths(word);
    const isUnknown = (to: number) =>
      to > 0 && (best[to].id === NO_ID || best[to].id === unknownId);
    const backwards: WordTokens = [];
    for (let to = word.length, from = 0; to > 0; to = from) {
      from = best[to].from;
      if (isUnknown(to)) {
        while (isUnknown(from)) from = best[from].from;
        for (const cell of unknown(word, from, to).reverse()) backwards.push(cell);
      } else backwards.push(to, from, best[to].id);
    }
    return backwards.reverse();
  };
}
