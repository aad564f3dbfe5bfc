import { expect, test } from 'vitest';
import { tableModel } from '../models/table';
import { landingPoint, race, streamOf } from './draw';
import { Pool } from './filters';
import { DEFAULTS } from './options';
import { Ranking } from './ranking';
import { generate } from './search';
import { steady, traceOf } from './testing/models';

const DRAWS = 20_000;
const poolOf = (weights: number[], settings = {}) =>
  new Pool(new Ranking(Float32Array.from(weights, Math.log)), { ...DEFAULTS, ...settings }, 1);

/** Every count is within four standard deviations of what its share predicts. */
function expectShares(outcomes: unknown[], shares: Record<string, number>): void {
  const counts = new Map<string, number>();
  for (const outcome of outcomes.map(String)) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  expect([...counts.keys()].sort()).toEqual(Object.keys(shares).sort());
  for (const [outcome, share] of Object.entries(shares)) {
    const deviation = Math.sqrt(outcomes.length * share * (1 - share));
    expect(Math.abs(counts.get(outcome) - outcomes.length * share), outcome).toBeLessThan(
      4 * deviation,
    );
  }
}

const times = <T>(draw: (index: number) => T) =>
  Array.from({ length: DRAWS }, (_, index) => draw(index));

test.each([
  ['seeds', (n) => streamOf(n, 0, 0)],
  ['steps', (n) => streamOf(0, n, 0)],
  ['samples', (n) => streamOf(0, 0, n)],
])('over %s, draws follow the filtered distribution', (_, stream) => {
  const pool = poolOf([1, 4, 2, 3], { temperature: 0.5, top_k: 3 });
  expectShares(
    times((n) => race(pool, stream(n), 1)[0].token),
    { 1: 16 / 29, 3: 9 / 29, 2: 4 / 29 },
  );
});

test('several tokens are drawn without replacement', () => {
  const pool = poolOf([0.5, 0.3, 0.2]);
  expectShares(
    times((seed) =>
      race(pool, streamOf(seed, 0, 0), 2)
        .map(({ token }) => token)
        .join(''),
    ),
    { '01': 0.3, '02': 0.2, 10: 0.15 / 0.7, 12: 0.06 / 0.7, 20: 0.125, 21: 0.075 },
  );
});

test('the point where a draw fell is uniform, and within the winner’s stretch', () => {
  const pool = poolOf([0.6, 0.4]);
  const fifths = times((seed) => {
    const [winner] = race(pool, streamOf(seed, 0, 0), 1);
    return `${winner.token} ${Math.floor(landingPoint(pool, winner) * 5)}`;
  });
  expectShares(fifths, { '0 0': 0.2, '0 1': 0.2, '0 2': 0.2, '1 3': 0.2, '1 4': 0.2 });
});

test('the steps of a sample are independent', async () => {
  const model = steady([0.6, 0.3, 0.1]);
  const texts = [];
  for (let seed = 0; seed < 150; seed++) {
    const options = {
      do_sample: true,
      top_p: 0.8,
      max_new_tokens: 2,
      num_return_sequences: 32,
      seed,
    };
    texts.push(
      ...(await generate(model, { prompt: 'w0', options })).sequences.map(({ text }) => text),
    );
  }
  expectShares(texts, { 'w0 w0': 4 / 9, 'w0 w1': 2 / 9, 'w1 w0': 2 / 9, 'w1 w1': 1 / 9 });
});

test('beam sampling draws from one distribution over all its beams', async () => {
  const model = tableModel({
    table: { s: { a: 0.8, b: 0.2 }, a: { x: 0.5, y: 0.5 }, b: { z: 1 } },
  });
  const firsts = [];
  for (let seed = 0; seed < 2000; seed++) {
    const { steps } = await traceOf(model, 's', {
      do_sample: true,
      num_beams: 2,
      max_new_tokens: 2,
      seed,
    });
    firsts.push(steps[1].candidates[0].piece.trim());
  }
  expectShares(firsts, { x: 0.4, y: 0.4, z: 0.2 });
});
