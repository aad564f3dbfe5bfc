import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { koreanText } from '../../testing/koreanText';
import { toUtf8 } from '../../utf8';
import { tokensOf } from '../types';
import { labelBytes } from './bytes';
import { readFormat } from './formats';
import { createNormalizer } from './json/normalizers';
import { disagreements, FIXTURES, HARD_TEXTS, openAll } from './testing/agreement';

const EXPECTED = JSON.parse(readFileSync(`${FIXTURES}/expected.json`, 'utf8'));
const opened = Object.fromEntries(
  await Promise.all(Object.keys(EXPECTED).map(async (name) => [name, await openAll(name)])),
);
const spans = (tokenizer, text) =>
  tokensOf(tokenizer, text).map(({ piece, start, end }) => [piece, start, end]);

describe.each(Object.keys(EXPECTED))('%s', (name) => {
  test('equals Python on the hard inputs', () => {
    const faults = HARD_TEXTS.flatMap((text, at) =>
      disagreements(opened[name], text, EXPECTED[name][at]),
    );
    expect(faults).toEqual([]);
  });

  test('spans are in order, inside the text, and never part a surrogate pair', () => {
    const text = fc.oneof(koreanText, fc.string({ unit: 'binary' }), fc.constant('가\ud83d'));
    const law = fc.property(text, (given) => {
      const { starts, ends } = opened[name].withEnds.align(given);
      for (const [at, start] of starts.entries()) {
        expect(start).toBeGreaterThanOrEqual(starts[at - 1] ?? 0);
        expect(ends[at]).toBeGreaterThanOrEqual(Math.max(start, ends[at - 1] ?? 0));
        expect(ends[at]).toBeLessThanOrEqual(given.length);
        expect(given.toWellFormed().slice(start, ends[at]).isWellFormed()).toBe(true);
      }
    });
    fc.assert(law, { seed: 1 });
  });

  test('takes one letter 100,000 times', () => {
    expect(opened[name].plain.align('ㅋ'.repeat(100_000)).ends.at(-1)).toBe(100_000);
  });
});

test.each(['o200k_base', 'cl100k_base', 'byte-fallback'])('%s gives any text back', (name) => {
  const { plain } = opened[name];
  const text = koreanText.map((given) => given.toWellFormed().replaceAll('▁', ''));
  fc.assert(
    fc.property(text, (given) => plain.decode(plain.encode(given)) === given),
    { seed: 1 },
  );
});

test('each byte of a syllable lies under that syllable and shows its value', () => {
  const { plain } = opened['byte-fallback'];
  const tokens = tokensOf(plain, '🍎뷁').slice(-3);
  expect(tokens.map(({ id, start, end }) => [plain.label(id), start, end])).toEqual([
    ['‹EB›', 2, 3],
    ['‹B7›', 2, 3],
    ['‹81›', 2, 3],
  ]);
});

test('the labels of a byte-level text spell all its bytes, without U+FFFD', () => {
  const { plain } = opened.cl100k_base;
  const labels = tokensOf(plain, '뷁 똠얌꿍').map(({ id }) => plain.label(id));
  expect(labels.join('')).toMatch(/^(‹[0-9A-F ]+›|[ 가-힣])+$/);
  expect(labelBytes(toUtf8('나 뷁').subarray(1, 6))).toBe('‹82 98› ‹EB B7›');
});

test('spans stay on what was typed when the normalizer changes it', () => {
  expect(spans(opened.suffixed.plain, '좋아 ㅋㅠ').at(-1)).toEqual(['큐</w>', 3, 5]);
  const jamo = spans(opened['word-piece'].plain, '  한글');
  expect(jamo.map(([piece]) => piece.replace('##', '')).join('')).toBe('한글'.normalize('NFD'));
  expect([jamo[0][1], jamo.at(-1)[2]]).toEqual([2, 4]);
});

test('an unknown token shows its text, and start and end tokens cover none', () => {
  expect(spans(opened['word-piece'].withEnds, '🍎')).toEqual([
    ['<s>', 0, 0],
    ['🍎', 0, 2],
    ['</s>', 2, 2],
  ]);
});

test.each(['NFC', 'NFD', 'NFKC', 'NFKD'])(
  '%s by clusters equals that of the whole text',
  (type) => {
    const unit = fc.constantFrom(...'ㄱㅋㅏㅠㄳㄺ가각㉠㉮ﾡￂｶﾞe\u0301\u0323\u1100\u1161\u11a8 ');
    const law = fc.property(fc.string({ unit }), (text) => {
      expect(createNormalizer({ type })({ text, at: 0 }).text).toBe(text.normalize(type));
    });
    fc.assert(law, { seed: 1, numRuns: 2000 });
  },
);

test('a BPE with no unknown token merges across the letters that it drops, as Python does', async () => {
  const model = { type: 'BPE', vocab: { 학: 0, 교: 1, 학교: 2 }, merges: [['학', '교']] };
  const open = await readFormat('tokenizer.json', toUtf8(JSON.stringify({ model })));
  expect(spans(await open([]), '🍎학뷁교뷁교뷁')).toEqual([
    ['학교', 2, 5],
    ['교', 6, 7],
  ]);
});

test('an id outside the vocabulary is named', () => {
  expect(() => opened.o200k_base.plain.decode([5, 300_000])).toThrow(/300000 is not in/);
  expect(() => opened.o200k_base.plain.decode([200_000])).toThrow(/no entry for 200000/);
});
