/** Between the text as given and the code points that tokenizers work on. */
import { composeHangul } from '../morphology/compose';
import { Points } from './columns';

export const SPACE = 0x20;
/** `▁` */
export const SPACE_MARK_CODE = 0x2581;
/** `▃`, which is the space where `▁` is taken or morphemes are cut. */
export const GAP_MARK_CODE = 0x2583;
export const GAP_MARK = '▃';

/** Set on a mark that the visitor typed, so that no vocabulary entry and no rule matches it. */
const TYPED = 1 << 21;
export const withoutFlag = (code: number): number => code & ~TYPED;

/** How many UTF-16 units the character at `at` takes. */
export const unitsAt = (text: string, at: number): number =>
  (text.codePointAt(at) as number) > 0xffff ? 2 : 1;

/**
 * - `raw`: as it is, the way SentencePiece reads it.
 * - `given`: decomposed Hangul is composed, a line break is a space and a typed `▁` is no space.
 * - `stripped`: the same, for `▃` too, after stripping both ends as the six strategies do.
 */
export type Reading = 'raw' | 'given' | 'stripped';

/** What Python's `str.strip` removes. */
const isStripped = (unit: string) =>
  /\p{White_Space}/u.test(unit) || (unit >= '\x1c' && unit <= '\x1f');

export function strip(text: string): { text: string; start: number } {
  let start = 0;
  let end = text.length;
  while (start < end && isStripped(text[start])) start++;
  while (start < end && isStripped(text[end - 1])) end--;
  return { text: text.slice(start, end), start };
}

/** The text that the six strategies see, with `lineBreak` for each line break. */
export const plainText = (text: string, lineBreak = ' '): string =>
  composeHangul(strip(text).text).text.replace(/\r\n?|\n/g, lineBreak);

const LINE_BREAKS = [0x0a, 0x0d];

/** Line breaks, the two marks and the first halves of surrogate pairs. */
const NEEDS_CARE = new Uint8Array(0x10000).fill(1, 0xd800, 0xdc00);
for (const code of [...LINE_BREAKS, SPACE_MARK_CODE, GAP_MARK_CODE]) NEEDS_CARE[code] = 1;

const read = new Points();

export function readPoints(given: string, reading: Reading): Points {
  const { text: kept, start } = reading === 'stripped' ? strip(given) : { text: given, start: 0 };
  const isRaw = reading === 'raw';
  const { text, offsets } = isRaw ? { text: kept, offsets: null } : composeHangul(kept);
  const { codes, origins } = read.restart(start + kept.length, text.length);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    let code = text.charCodeAt(at);
    origins[length] = at;
    if (NEEDS_CARE[code] === 1) {
      code = text.codePointAt(at) as number;
      if (code > 0xffff || (!isRaw && text.startsWith('\r\n', at))) at++;
      if (!isRaw) code = codeAsRead(code, reading);
    }
    codes[length++] = code;
  }
  if (offsets || start > 0) {
    for (let at = 0; at < length; at++)
      origins[at] = start + (offsets?.[origins[at]] ?? origins[at]);
  }
  read.length = length;
  return read;
}

function codeAsRead(code: number, reading: Reading): number {
  if (LINE_BREAKS.includes(code)) return SPACE;
  const isMark = code === SPACE_MARK_CODE || (code === GAP_MARK_CODE && reading === 'stripped');
  return isMark ? code | TYPED : code;
}

/** The points as a string, with a space for each `spaceMark`. */
export function spell(points: Points, from = 0, to = points.length, spaceMark = SPACE): string {
  let text = '';
  const batch: number[] = [];
  for (let at = from; at < to; at++) {
    const code = points.codes[at];
    batch.push(code === spaceMark ? SPACE : withoutFlag(code));
    // A call takes only so many arguments.
    if (batch.length === 4096) text += String.fromCodePoint(...batch.splice(0));
  }
  return text + String.fromCodePoint(...batch);
}
