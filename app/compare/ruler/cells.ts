/**
 * Sets a text in cells, one for each character as people see it, and wraps them into staves.
 * Widths depend on the text alone, so the columns hold still while the cuts change.
 */
import { byteLength } from '../../../src/utf8';

export interface Cell {
  readonly start: number;
  readonly end: number;
  readonly x: number;
  readonly width: number;
}

const WIDE = 42;
// Room for one byte in hex, since a tokenizer may spend a token on each.
const BYTE = 14;
const LONGEST_GRAPHEME = 32;

const graphemes = new Intl.Segmenter();

const isSyllable = (code: number): boolean => code >= 0xac00 && code <= 0xd7a3;
const isPlain = (code: number): boolean =>
  isSyllable(code) || (code < 0x300 && code !== 0x0d) || (code >= 0x3131 && code <= 0x9fff);

export const isSpace = (code: number): boolean => code === 0x20 || (code >= 0x09 && code <= 0x0d);

function cellEnd(text: string, start: number): number {
  // The segmenter is slow, and ordinary Korean does not need it.
  if (isPlain(text.charCodeAt(start)) && isPlain(text.charCodeAt(start + 1))) return start + 1;
  const first = graphemes.segment(text.slice(start, start + LONGEST_GRAPHEME)).containing(0);
  return start + (first?.segment.length ?? 1);
}

function cellWidth(text: string, start: number, end: number): number {
  const code = text.charCodeAt(start);
  if (isSyllable(code) || (code >= 0x1100 && code <= 0x11ff)) return WIDE;
  if (end - start === 1) return code >= 0x800 ? WIDE : code >= 0x80 ? 2 * BYTE : 24;
  return Math.min(4 * WIDE, BYTE * byteLength(text.slice(start, end)));
}

export function cellsOf(text: string, from: number, to: number): Cell[] {
  const cells: Cell[] = [];
  for (let start = from, x = 0; start < to; ) {
    const end = cellEnd(text, start);
    const width = cellWidth(text, start, end);
    cells.push({ start, end, x, width });
    start = end;
    x += width;
  }
  return cells;
}

/** Where each stave starts, and then the text's length. Words stay whole where they fit. */
export function wrap(text: string, width: number): number[] {
  const breaks = [0];
  let x = 0;
  let wordStart = 0;
  let wordX = 0;
  let lineEnded = false;
  for (let start = 0; start < text.length; ) {
    const end = cellEnd(text, start);
    const size = cellWidth(text, start, end);
    const space = isSpace(text.charCodeAt(start));
    // A word wraps with the space before it, since subword tokens hold the two together.
    if (space) [wordStart, wordX] = [start, x];
    if (lineEnded && !space) {
      breaks.push(start);
      [x, wordX, lineEnded] = [0, 0, false];
    }
    while (x > 0 && x + size > width) {
      breaks.push(wordX > 0 ? wordStart : start);
      x = wordX > 0 ? x - wordX : 0;
      wordX = 0;
    }
    lineEnded ||= text[end - 1] === '\n';
    x += size;
    start = end;
  }
  if (text.length > 0) breaks.push(text.length);
  return breaks;
}
