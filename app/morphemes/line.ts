/** Finds the line in view, and the way to the passages before and after. */
import type { Span } from '../../src/morphology/explain';
import { MAX_LATTICE_CHARACTERS } from '../../src/morphology/lattice';

const SPACE_SEARCH = 100;
const PIECE = MAX_LATTICE_CHARACTERS - SPACE_SEARCH;

export function lineAround(text: string, offset: number): Span {
  const at = Math.min(offset, text.length);
  const lineFeed = text.indexOf('\n', at);
  return {
    start: at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1,
    end: lineFeed < 0 ? text.length : lineFeed,
  };
}

/** The line at an offset or, if that is too long for a lattice, the piece of it there. */
export function pieceAround(text: string, offset: number): Span {
  const { start, end } = lineAround(text, offset);
  if (end - start <= MAX_LATTICE_CHARACTERS) return { start, end };

  /** Pieces end after a space where one is near. */
  function cut(piece: number): number {
    const due = start + piece * PIECE;
    if (piece === 0 || due >= end) return Math.min(due, end);
    return due + text.slice(due, Math.min(due + SPACE_SEARCH, end)).indexOf(' ') + 1;
  }
  const at = Math.min(offset, end);
  let piece = Math.floor((at - start) / PIECE);
  if (cut(piece) > at || cut(piece) === end) piece--;
  return { start: cut(piece), end: cut(piece + 1) };
}

/** The nearest text on each side of a passage, where there is any. */
export function neighbours(
  text: string,
  { start, end }: Span,
): { before?: number; after?: number } {
  const before = text.slice(0, start).trimEnd().length - 1;
  const after = text.length - text.slice(end).trimStart().length;
  return {
    before: before >= 0 ? before : undefined,
    after: after < text.length ? after : undefined,
  };
}

const segmenter = new Intl.Segmenter();

/** The characters of a passage as people see them. A run of spaces is one, however long. */
export function graphemes(line: string, passage: Span): (Span & { text: string })[] {
  const runs = line.slice(passage.start, passage.end).match(/[ \t\r\v]+|[^ \t\r\v]+/g) ?? [];
  let end = passage.start;
  return runs
    .flatMap((run) =>
      isGap(run) ? run : [...segmenter.segment(run)].map(({ segment }) => segment),
    )
    .map((text) => {
      end += text.length;
      return { text, start: end - text.length, end };
    });
}

/** What the analyzer skips. Other spaces, such as U+00A0, are symbols to it. */
export const isGap = (text: string): boolean => /^[ \t\r\v]/.test(text);
