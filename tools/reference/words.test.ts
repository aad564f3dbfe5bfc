import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wordSplitter } from '../../src/tokenizers/ranked/word';
import { python } from './support';

const unit = fc.constantFrom(
  ...`..,,''-\`"!(&@가나aAs15²😀 \u00a0\t`,
  ...[' ', '  ', 'No', 'Mr', 'e.g', '...'],
);

test('word equals Moses on generated piles of punctuation', () => {
  const lines = fc.sample(fc.string({ unit, maxLength: 14, size: 'max' }), {
    numRuns: 30_000,
    seed: 1,
  });
  const expected = python('words', lines);
  const differences = lines
    .map((line, at) => [line, wordSplitter.normalize(line), expected[at].join(' ')])
    .filter(([, ours, theirs]) => ours !== theirs);
  expect(differences.slice(0, 10), `${differences.length} lines`).toEqual([]);
});
