/** Words that hold a tab or a no-break space, which subword-nmt takes for letters. */
import { expect, test } from 'vitest';
import { applyCodes, wordCutter } from '../../src/training/subwordNmt/apply';
import { readCodes, writeCodes } from '../../src/training/subwordNmt/codes';
import { learnCodes } from '../../src/training/subwordNmt/learn';
import { corpusLines, python } from './support';

const reviews = corpusLines('reviews').slice(0, 400);
const num_symbols = 1200;

const replacing = (every, odd) => {
  let spaces = 0;
  return reviews.map((line) => line.replaceAll(' ', () => (spaces++ % every ? ' ' : odd)));
};

// Once a symbol ends in a tab and `가`, the real learner joins it to `나` when it merges `가 나`,
// and leaves its counts as they were. `mended` stops that, and changes nothing else.
test.each([
  ['one space in twenty is a no-break space', replacing(20, '\u00a0'), false],
  ['every space is a tab', replacing(1, '\t'), true],
  ['the lines are rows of a table', reviews.map((line, at) => `${at * 7919}\t${line}\t1`), true],
])('%s', (_, lines, mended) => {
  const { codes, applied } = python('codes', { lines, unseen: lines, num_symbols, mended });
  expect(writeCodes(learnCodes(lines.join('\n'), { num_symbols }))).toBe(codes);
  expect(applyCodes(lines.join('\n'), wordCutter(readCodes(codes))).split('\n')).toEqual(applied);
});
