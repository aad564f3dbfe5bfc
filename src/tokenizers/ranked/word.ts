/** Words as Moses' English tokenizer cuts them, which is what the paper used, without its escapes. */
import { Cuts, NO_ID } from '../columns';
import { plainText, readPoints, withoutFlag } from '../text';
import type { Splitter } from './splitter';

/**
 * Each rule only adds spaces, and is skipped for a line without its mark. Their order matters, and
 * so does a match using up the mark's neighbours: that is why `a'b'c` becomes `a 'b'c`.
 */
const RULES: readonly (readonly [mark: string, pattern: RegExp, spaced: string])[] = [
  ['', /[^\p{Alphabetic}\p{Nd} .'`,-]/gu, ' $& '],
  ['-', /(?<=[\p{Alphabetic}\p{Nd}])-(?=[\p{Alphabetic}\p{Nd}])/gu, ' - '],
  ['..', /\.{2,}/g, ' $& '],
  [',', /(\P{N}),/gu, '$1 , '],
  [',', /,(\P{N})/gu, ' , $1'],
  ["'", /(\P{Alphabetic})'(\P{Alphabetic})/gu, "$1 ' $2"],
  ["'", /([^\p{Alphabetic}\p{N}])'(\p{Alphabetic})/gu, "$1 ' $2"],
  ["'", /(\p{Alphabetic})'(\P{Alphabetic})/gu, "$1 ' $2"],
  ["'", /(\p{Alphabetic})'(\p{Alphabetic})/gu, "$1 '$2"],
  ["'", /(\p{N})'s/gu, "$1 's"],
];

/** Moses' English abbreviations, which keep their full stop. */
const ABBREVIATIONS = new Set(
  `A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Adj Adm Adv Asst Bart Bldg Brig Bros Capt
  Cmdr Col Comdr Con Corp Cpl DR Dr Drs Ens Gen Gov Hon Hr Hosp Inc Insp Lt MM MR MRS MS Maj Messrs
  Mlle Mme Mr Mrs Ms Msgr Op Ord Pfc Ph Prof Pvt Rep Reps Res Rev Rt Sen Sens Sfc Sgt Sr St Supt
  Surg v vs rev Nos Nr Jan Feb Mar Apr Jun Jul Aug Sep Oct Nov Dec`.split(/\s+/),
);
const BEFORE_NUMBERS = new Set(['No', 'Art', 'pp']);

const keepsFullStop = (stem: string, next = ''): boolean =>
  stem === '' ||
  stem.endsWith('.') ||
  ABBREVIATIONS.has(stem) ||
  (stem.includes('.') && /\p{Alphabetic}/u.test(stem)) ||
  /^\p{Lowercase}/u.test(next) ||
  (BEFORE_NUMBERS.has(stem) && /^\d/.test(next));

function spacedOut(line: string): string {
  return RULES.reduce(
    (text, [mark, pattern, spaced]) => (text.includes(mark) ? text.replace(pattern, spaced) : text),
    line.replace(/\p{White_Space}{2,}|(?! )\p{White_Space}/gu, ' ').replace(/^ | $/g, ''),
  );
}

function wordsOf(plain: string): string[] {
  const words: string[] = [];
  for (const line of plain.split('\n')) {
    const parts = spacedOut(line).split(' ');
    parts.forEach((part, at) => {
      const stem = part.endsWith('.') ? part.slice(0, -1) : undefined;
      if (stem !== undefined && !keepsFullStop(stem, parts[at + 1])) words.push(stem, '.');
      else if (part) words.push(part);
    });
  }
  return words;
}

const cuts = new Cuts();

export const wordSplitter: Splitter = {
  split(text) {
    const points = readPoints(text, 'stripped');
    const plain = plainText(text, '\n');
    let point = 0;
    let unit = 0;
    const pointAt = (index: number) => {
      while (unit < index) unit += withoutFlag(points.codes[point++]) > 0xffff ? 2 : 1;
      return point;
    };
    cuts.restart(points.length);
    for (const word of wordsOf(plain)) {
      const start = plain.indexOf(word, unit);
      cuts.push(NO_ID, pointAt(start), pointAt(start + word.length));
    }
    return { points, cuts };
  },
  join: (pieces) => pieces.join(' '),
  normalize: (text) => wordsOf(plainText(text, '\n')).join(' '),
};
