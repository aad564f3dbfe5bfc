import { base64 } from '@scure/base';
import { toUtf8 } from '../../../utf8';
import { Charsmap } from '../../sentencepiece/charsmap';
import { rewrite, startOf, type Traced } from './traced';

const GRAPHEME =
  /\r\n|(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]|.(?:\u200d|[\p{Grapheme_Extend}\p{Mc}\p{Emoji_Modifier}\u0e33\u0eb3])*/gsu;

/**
 * A SentencePiece character map as the Rust `tokenizers` applies it, which is not as SentencePiece
 * does: a grapheme under six bytes is replaced whole by the shortest rule that begins it, and any
 * other letter by letter. So decomposed Hangul stays decomposed.
 */
export function precompiled(encoded: string): (text: Traced) => Traced {
  const rules = new Charsmap(base64.decode(encoded));

  function shortestRule(text: string): string | undefined {
    const codes = Int32Array.from(text as Iterable<string>, (letter) => letter.codePointAt(0) ?? 0);
    const matches = codes.some((_, last) => rules.match(codes, 0, last + 1) > 0);
    return matches ? String.fromCodePoint(...rules.replacement) : undefined;
  }

  const cache = new Map<string, string>();
  function replace(grapheme: string): string {
    let result = cache.get(grapheme);
    if (result === undefined) {
      result =
        (toUtf8(grapheme).length < 6 ? shortestRule(grapheme) : undefined) ??
        Array.from(grapheme, (letter) => shortestRule(letter) ?? letter).join('');
      if (grapheme.length === 1) cache.set(grapheme, result);
    }
    return result;
  }
  return (source) => {
    const result = rewrite(source, GRAPHEME, replace);
    if (result === source || !result.spans || !result.text) return result;
    // Rust overlooks letters removed at the very start, which decides whether Metaspace adds its mark.
    const starts = result.spans.starts.with(0, startOf(source, 0));
    return { ...result, spans: { ...result.spans, starts } };
  };
}
