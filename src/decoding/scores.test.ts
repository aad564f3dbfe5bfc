import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exp } from './exp';
import { Ranking } from './ranking';
import { best, logSumExp, subtract } from './scores';

const score = fc.oneof(
  fc.float({ min: -60, max: 30, noNaN: true }),
  fc.constantFrom(-Infinity, -1e9, 1, 2.5),
);
const scores = fc
  .array(score, { minLength: 1, maxLength: 300, size: 'max' })
  .map((s) => Float32Array.from(s));
const sorted = (values: Float32Array, ties: number) =>
  [...values.keys()]
    .filter((id) => values[id] > -Infinity)
    .sort((a, b) => values[b] - values[a] || ties * (a - b));

test('best gives the head of a full sort', () => {
  const property = fc.property(scores, fc.integer({ min: 1, max: 20 }), (values, count) => {
    expect(best(values, count)).toEqual(sorted(values, 1).slice(0, count));
  });
  fc.assert(property, { seed: 1 });
});

test('a ranking is a full sort, in whatever order it is asked', () => {
  const property = fc.property(scores, (values) => {
    const expected = sorted(values, -1);
    const ranking = new Ranking(values);
    expect(ranking.size).toBe(expected.length);
    for (const id of expected.toSorted((a, b) => a - b))
      expect(expected[ranking.rankOf(id)]).toBe(id);
    const fresh = new Ranking(values);
    expect(expected.map((_, rank) => fresh.id(rank))).toEqual(expected);
  });
  fc.assert(property, { seed: 2 });
});

test('log-softmax is as exact as float32, for a vocabulary of any size', () => {
  const wide = Float32Array.from({ length: 150_001 }, (_, id) => 12 * Math.sin(id));
  const property = fc.property(scores, (values) => {
    const most = values.reduce((a, b) => Math.max(a, b));
    fc.pre(most > -1e9);
    const total = most + Math.log(values.reduce((sum, each) => sum + Math.exp(each - most), 0));
    expect(logSumExp(values)).toBeCloseTo(total, 6);
    const copy = values.slice();
    subtract(copy, total);
    expect(copy).toEqual(values.map((each) => each - Math.fround(total)));
  });
  fc.assert(property, { seed: 3, examples: [[wide]] });
  expect(logSumExp(Float32Array.of(-Infinity))).toBe(-Infinity);
  expect(logSumExp(Float32Array.of(1, Number.NaN))).toBeNaN();
});

test('exp is right to eight digits', () => {
  for (let x = 0; x > -104; x -= 0.0137)
    expect(Math.abs(exp(x) / Math.exp(x) - 1)).toBeLessThan(1e-8);
  expect(exp(-Infinity)).toBe(0);
});
