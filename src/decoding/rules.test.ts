import { expect, test } from 'vitest';
import { tableModel } from '../models/table';
import { plan } from './plan';
import { applyRules } from './rules';
import { generate } from './search';
import { steady, traceOf } from './testing/models';

// The end token is 0, and w0, w1 and w2 are 3, 4 and 5.
const model = steady([1, 1, 1]);
const [X, RAW] = [-Infinity, [1, 0, 0, 4, -4, 2]];

test.each([
  ['a penalty acts once on each token', 'w0 w1 w0', { repetition_penalty: 2 }, [1, 0, 0, 2, -8, 2]],
  ['the prompt’s n-grams count', 'w0 w1 w0', { no_repeat_ngram_size: 2 }, [1, 0, 0, 4, X, 2]],
  ['an end token alone is no bad word', 'w0', { bad_words_ids: [[0], [5]] }, [1, 0, 0, 4, -4, X]],
  ['a bad word longer than the history is skipped', 'w0', { bad_words_ids: [[3, 4]] }, RAW],
  ['and bans its end once it fits', 'w2 w0', { bad_words_ids: [[3, 4]] }, [1, 0, 0, 4, X, 2]],
  ['min_length bans every end', 'w0', { min_length: 2, eos_token_id: [0, 5] }, [X, 0, 0, 4, -4, X]],
  ['min_length counts the prompt', 'w0 w0', { min_length: 2 }, RAW],
  ['min_new_tokens 0 overrides min_length', 'w0', { min_length: 9, min_new_tokens: 0 }, RAW],
  ['a first token is forced after one token', 'w0', { forced_bos_token_id: 4 }, [X, X, X, X, 0, X]],
  ['but not after two', 'w0 w0', { forced_bos_token_id: 4 }, RAW],
  [
    'a forced end overrides a ban',
    'w0',
    { max_new_tokens: 1, min_new_tokens: 5, forced_eos_token_id: 0 },
    [0, X, X, X, X, X],
  ],
])('%s', (_, prompt, options, expected) => {
  const planned = plan(model, { prompt, options });
  const scores = Float32Array.from(RAW);
  applyRules(planned, planned.start, scores);
  expect([...scores]).toEqual(expected);
});

test('greedy search takes the lowest id on a tie', async () => {
  const { sequences } = await generate(model, { prompt: 'w2', options: { max_new_tokens: 2 } });
  expect(sequences[0].ids).toEqual([3, 3]);
});

test('under beam search the penalty multiplies log-probabilities, and nothing is renormalised', async () => {
  const options = { num_beams: 2, max_new_tokens: 1, repetition_penalty: 2 };
  const { steps } = await traceOf(steady([3, 1]), 'w0', options);
  expect(steps[0].candidates.map(({ sum }) => sum)).toEqual(
    [0.75 ** 2, 0.25].map((share) => expect.closeTo(Math.log(share), 5)),
  );
});

test.each([
  // Full at step 2, with 0.5 and 0.25 finished. The live 0.25 ÷ 2 is not above the worst.
  [true, 2, 'full'],
  [false, 2, 'hopeless'],
  // Divided by the limit instead, a live beam could always win.
  ['never', 6, 'length'],
])('early_stopping %s stops at step %i', async (early_stopping, length, reason) => {
  const coin = tableModel({ table: { a: { a: 1, '</s>': 1 } } });
  const options = { num_beams: 2, max_new_tokens: 6, early_stopping };
  const { steps, outcome } = await traceOf(coin, 'a', options);
  expect([steps.length, outcome.stop.reason]).toEqual([length, reason]);
});

test('with fewer continuations than beams there are fewer results, and no filler', async () => {
  const fork = tableModel({ table: { a: { b: 3, c: 1 } } });
  const options = { num_beams: 4, num_return_sequences: 4 };
  const { sequences } = await generate(fork, { prompt: 'a', options });
  expect(sequences.map(({ text }) => text)).toEqual(['b', 'c']);
});

test('32 beams and 1,024 new tokens, the limits, are run in full', async () => {
  const options = { num_beams: 32, num_return_sequences: 32, max_new_tokens: 1024 };
  const { sequences, modelCalls } = await generate(steady([3, 1]), { prompt: 'w0', options });
  expect(modelCalls).toBe(1024);
  expect(sequences.map(({ ids }) => ids.length)).toEqual(Array(32).fill(1024));
  expect(sequences[0].score).toBeCloseTo(Math.log(0.75), 5);
  expect(sequences[31].score).toBeCloseTo((1023 * Math.log(0.75) + Math.log(0.25)) / 1024, 5);
});
