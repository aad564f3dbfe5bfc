import { MadiError } from '../../errors';
import { Cuts } from '../columns';
import { checkedIds } from '../encoding';
import type { Encoding, Tokenizer } from '../types';
import type { Imported } from './types';

const found = new Cuts();

export function importedTokenizer(imported: Imported, specialAsText: boolean): Tokenizer {
  const { size, unknownId } = imported;
  const piece = (id: number) => imported.piece(id) ?? '';

  function cut(text: string): Cuts {
    found.restart(text.length);
    let reached = 0;
    // UTF-8 has no lone surrogates. Their replacement is one unit too, so spans hold.
    imported.scan(text.toWellFormed(), specialAsText, (id, start, end) => {
      reached = Math.max(reached, end);
      found.push(id, start, reached);
    });
    return found;
  }
  const encode = (text: string): Int32Array => cut(text).copyIds();

  function decode(given: ArrayLike<number>): string {
    const ids = checkedIds(given, size);
    const skipped = ids.find((id) => imported.piece(id) === undefined);
    if (skipped === undefined) return imported.decode(ids);
    throw new MadiError({
      ko: `ids: 이 어휘에서 비어 있는 id입니다(${skipped}).`,
      en: `ids: This vocabulary has no entry for ${skipped}.`,
    });
  }

  return {
    size,
    unknownId,
    piece,
    label: imported.label,
    encode,
    decode,
    normalize: (text) => decode(encode(text)),
    align(text) {
      const cuts = cut(text);
      const [ids, starts, ends] = [cuts.ids, cuts.froms, cuts.tos].map((column) =>
        column.slice(0, cuts.length),
      );
      return {
        ids,
        starts,
        ends,
        piece: (at) => (ids[at] === unknownId ? text.slice(starts[at], ends[at]) : piece(ids[at])),
      };
    },
  };
}

/** Adds a model's own start and end tokens, which stand for no text. */
export function withEnds(inner: Tokenizer, { before, after }: Imported['ends']): Tokenizer {
  function between(first: readonly number[], middle: Int32Array, last: readonly number[]) {
    const column = new Int32Array(first.length + middle.length + last.length);
    column.set(first);
    column.set(middle, first.length);
    column.set(last, first.length + middle.length);
    return column;
  }
  const encode: Tokenizer['encode'] = (...text) => between(before, inner.encode(...text), after);

  return {
    ...inner,
    encode,
    normalize: (text) => inner.decode(encode(text)),
    align(text, morphemes): Encoding {
      const middle = inner.align(text, morphemes);
      const ids = between(before, middle.ids, after);
      const [first, last] = [before.map(() => 0), after.map(() => text.length)];
      return {
        ids,
        starts: between(first, middle.starts, last),
        ends: between(first, middle.ends, last),
        piece(index) {
          const at = index - before.length;
          return at >= 0 && at < middle.ids.length ? middle.piece(at) : inner.piece(ids[index]);
        },
      };
    },
  };
}
