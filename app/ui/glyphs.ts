/** How characters and pieces are written so that every one of them can be seen. */

import { asTyped } from '../../src/morphology/parts';

const MARKS: Record<string, string> = { ' ': '␣', '\n': '↵', '\r': '␍', '\t': '⇥' };
const PICTURE = String.raw`\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}\u{e0020}-\u{e007f}]*`;
/** Joiners and selectors inside an emoji are seen in what they make of it. */
const EMOJI = String.raw`${PICTURE}(?:\u200d${PICTURE})*|[#*\d]\ufe0f\u20e3`;
// The space in a byte token's label, ‹EB B7›, is not one of the text's.
const INVISIBLE = String.raw`(?! [0-9A-F ]{2,11}›)[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]`;
const EMOJI_OR_INVISIBLE = new RegExp(`(${EMOJI})|${INVISIBLE}`, 'gu');

// Conjoining jamo have no shape of their own in most fonts, so draw the letters that people type.
const LETTERS = new Map([
  ...Array.from(
    'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ',
    (letter, at) => [0x1100 + at, letter] as const,
  ),
  ...Array.from(
    { length: 21 },
    (_, at) => [0x1161 + at, String.fromCharCode(0x314f + at)] as const,
  ),
]);

const hex = (character: string): string =>
  (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');

export const codePoints = (text: string): string =>
  Array.from(text, (character) => `U+${hex(character)}`).join(' ');

export function visible(text: string): string {
  return text
    .replace(/[\u1100-\u11ff]+/g, (run) => run.normalize('NFC'))
    .replace(/[\u1100-\u11ff]/g, (jamo) => LETTERS.get(jamo.charCodeAt(0)) ?? asTyped(jamo))
    .replace(EMOJI_OR_INVISIBLE, (found, emoji) => emoji ?? MARKS[found] ?? `‹${hex(found)}›`);
}

const EM_WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[가-힣%mwMW]/, 0.88],
  [/[ .,:;'!|il()]/, 0.3],
  [/[A-Z]/, 0.68],
  [/\p{Emoji_Presentation}/u, 1.25],
  [/[→…\u2e80-\u{10ffff}]/u, 0.95],
];

/** A rough width in ems, to fit a label to its box without measuring the page. */
export function ems(label: string): number {
  let width = 0;
  for (const character of label.replace(/\u200d.|\ufe0f/gu, '')) {
    width += EM_WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? 0.61;
  }
  return width;
}
