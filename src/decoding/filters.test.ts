import { expect, test } from 'vitest';
import { distributionAfter } from './distribution';
import { Pool } from './filters';
import { DEFAULTS } from './options';
import { plan } from './plan';
import { Ranking } from './ranking';
import { steady } from './testing/models';

function survivors(probabilities: number[], settings, least = 1): number[] {
  const scores = Float32Array.from(probabilities, Math.log);
  const { ranking, from, to } = new Pool(new Ranking(scores), { ...DEFAULTS, ...settings }, least);
  return [...ranking.ids.subarray(from, to)].sort((a, b) => a - b);
}

test.each([
  [[0.4, 0.2, 0.2, 0.2], { top_k: 2 }, [0, 1, 2, 3]],
  [[0.5, 0.25, 0.125, 0.125], { top_p: 0.75 }, [0, 1]],
  [[0.5, 0.25, 0.125, 0.125], { top_p: 0.76 }, [0, 1, 3]],
  [[0.5, 0.4, 0.1], { top_p: 0.9 }, [0, 1]],
  [[0.5, 0.4, 0.1], { top_p: 0 }, [0]],
  [[0.5, 0.25, 0.125, 0.125], { min_p: 0.5 }, [0, 1]],
  [[0.4, 0.2, 0.2, 0.1, 0.1], { typical_p: 0.3 }, [1, 2]],
  // Top-p sees what top-k left, renormalised: 4/7 already reaches 0.55.
  [[0.4, 0.3, 0.2, 0.1], { top_k: 2, top_p: 0.55 }, [0]],
  // At temperature 0.5 the shares are 16, 9, 4 and 1 in 30.
  [[0.4, 0.3, 0.2, 0.1], { temperature: 0.5, top_p: 0.8 }, [0, 1]],
  [[0.6, 0, 0.4], { top_k: 0, temperature: 1e-9, top_p: 0.5 }, [0]],
])('%j under %o leaves %j', (probabilities, settings, expected) => {
  expect(survivors(probabilities, settings)).toEqual(expected);
});

test('no filter goes below the floor of beam sampling', () => {
  for (const settings of [{ top_k: 1 }, { top_p: 0 }, { min_p: 1 }, { typical_p: 0.01 }]) {
    expect(survivors([0.7, 0.15, 0.1, 0.05], settings, 2)).toEqual([0, 1]);
  }
});

test('a step’s distribution shows that the default top-k cut before top-p', async () => {
  const model = steady(Array.from({ length: 200 }, (_, rank) => 400 - rank));
  const planned = plan(model, { prompt: 'w0', options: { do_sample: true, top_p: 0.99 } });
  const { size, cuts, points } = await distributionAfter(planned, [], [0]);
  expect(size).toBe(200);
  expect(cuts.map(({ rule, to }) => `${rule} ${to}`)).toEqual(['top_k 50', 'top_p 50']);
  const last = points.find(({ rank }) => rank === 49);
  expect(last.cumulative).toBeCloseTo((50 * 375.5) / (200 * 300.5), 6);
  expect(last.cumulativeInTopK).toBeCloseTo(1, 6);
});
