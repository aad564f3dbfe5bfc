import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tableModel } from '../models/table';
import { loadFromDisk } from '../models/testing/onDisk';
import { koreanText } from '../testing/koreanText';
import fixture from './fixtures/generate.json';
import { commonLength, pathTo } from './paths';
import { CACHE, predict } from './predictor';
import { generate } from './search';
import { agrees, randomOptions, run } from './testing/cases';
import { CLASSIC, steady, traceOf } from './testing/models';

const tiny = (name: string) => loadFromDisk(`src/models/fixtures/${name}`);
const texts = async (model, prompt, options, forced?) =>
  (await generate(model, { prompt, options, forced })).sequences.map(({ text }) => text);

test('gives what generate() gave on random settings', async () => {
  const models = { llama: await tiny('llama'), bart: await tiny('bart') };
  for (const { expected, ...each } of fixture) {
    const { result } = await run(models[each.model], each);
    expect(agrees(result, expected), JSON.stringify(each)).toBe(true);
  }
});

describe('the classic table', () => {
  const model = tableModel(CLASSIC);

  test('greedy search takes 0.20, and two beams find 0.36', async () => {
    const [greedy] = (await generate(model, { prompt: '나는', options: {} })).sequences;
    expect(greedy.text).toBe('밥을 먹는다');
    expect(greedy.score).toBeCloseTo(Math.log(0.2), 6);
    const options = { num_beams: 2, max_new_tokens: 2 };
    const [beam] = (await generate(model, { prompt: '나는', options })).sequences;
    expect(beam.text).toBe('책을 읽는다');
    expect(beam.score).toBeCloseTo(Math.log(0.36) / 2, 6);
  });

  test('only generated tokens count towards a beam’s length', async () => {
    const options = { num_beams: 2, length_penalty: 2 };
    const short = await generate(model, { prompt: '나는', options });
    const long = await generate(model, { prompt: '책을 산다 나는', options });
    expect(long.sequences).toEqual(short.sequences);
  });

  test('a beam step says what became of each candidate', async () => {
    const { steps } = await traceOf(model, '나는', { num_beams: 2, max_new_tokens: 2 });
    expect(steps.map((step) => step.candidates.map((c) => `${c.piece.trim()} ${c.fate}`))).toEqual([
      ['밥을 kept', '책을 kept', '잠을 pruned'],
      ['읽는다 finished', '먹는다 finished', '짓는다 late', '남긴다 late'],
    ]);
  });

  test.each([{}, { num_beams: 2 }, { do_sample: true, top_k: 1 }])(
    'a forced branch is followed under %o, and keeps its own probability',
    async (options) => {
      const forced = model.vocabulary.encode('책을 산다', { specialTokens: false });
      const trace = await traceOf(model, '나는', options, forced);
      const [{ text, logProbability, place }] = trace.outcome.outputs;
      expect(text).toBe('책을 산다');
      expect(logProbability).toBeCloseTo(Math.log(0.04), 6);
      expect(pathTo(trace, place).map(({ forced }) => forced)).toEqual([true, true, false]);
    },
  );

  test('bad words may be typed as words', async () => {
    expect(await texts(model, '나는', { bad_words: [' 밥을', '', '읽는다'] })).toEqual([
      '책을 산다',
    ]);
  });

  test.each([{}, { num_beams: 2 }, { do_sample: true }])(
    'says so when every token is banned under %o, and the next run works',
    async (options) => {
      const banned = texts(model, '나는', { ...options, min_new_tokens: 5 });
      await expect(banned).rejects.toThrow(/banned at step \d.*min_new_tokens/);
      expect(await texts(model, '나는', options)).toHaveLength(1);
    },
  );
});

test('an n-gram ban points at the earlier occurrence', async () => {
  const { steps } = await traceOf(steady([6, 3, 1]), 'w2 w1 w0 w1', { no_repeat_ngram_size: 2 });
  expect(steps[0].candidates.find(({ piece }) => piece === ' w0')).toMatchObject({
    fate: 'removed',
    removal: { rule: 'no_repeat_ngram_size', earlier: { start: 1, end: 3 } },
  });
});

describe('the caches', () => {
  /** Runs every prefix alone and from its first token. As a new object, it has no cached logits. */
  const afresh = (model) => ({
    ...model,
    async next(prefixes, source) {
      const rows = [];
      for (const prefix of prefixes) {
        // With no room in its cache, another pass makes the model forget the last.
        await model.next([[3]], source);
        rows.push(...(await model.next([prefix], source)));
      }
      return rows;
    },
  });

  test.each([
    ['src/models/fixtures/llama', 12],
    ['src/models/fixtures/bart', 6],
    ['public/models/madi', 3],
  ])('cached and fresh decoding agree in %s', async (folder, numRuns) => {
    const warm = await loadFromDisk(folder);
    const cold = await loadFromDisk(folder, { cacheBytes: 0 });
    const prompts = koreanText.map((text) => `${text.slice(0, 6)}나`);
    const settings = fc.array(randomOptions, { minLength: 2, maxLength: 3 });
    const property = fc.asyncProperty(prompts, settings, async (prompt, list) => {
      const outputs = async (model, options) => {
        const { outcome } = await traceOf(model, prompt, { ...options, max_new_tokens: 5 });
        return outcome.outputs.map(({ ids, text, score }) => ({ ids, text, score }));
      };
      for (const options of list) {
        const fresh = await outputs(afresh(cold), options);
        expect(await outputs(warm, options)).toEqual(
          fresh.map((each) => ({ ...each, score: expect.closeTo(each.score, 2) })),
        );
      }
    });
    await fc.assert(property, { seed: 3, numRuns });
  });

  test('the model is asked once a step, and only about prefixes that it has not seen', async () => {
    const model = steady([6, 3, 1]);
    const calls = async (options) => (await generate(model, { prompt: 'w0', options })).modelCalls;
    expect(await calls({ max_new_tokens: 5 })).toBe(5);
    expect(await calls({ max_new_tokens: 7 })).toBe(2);
    expect(await calls({ max_new_tokens: 7, do_sample: true, top_p: 0.5 })).toBe(0);
    expect(await calls({ max_new_tokens: 7, num_beams: 3 })).toBe(6);
    expect(await calls({ max_new_tokens: 5 })).toBe(0);
  });

  test('logits are forgotten past the bound, the oldest first', async () => {
    const opening = { model: steady([1, 1]), start: [3] };
    const meter = { modelCalls: 0 };
    const ask = (turn) => predict(opening, [[3, turn, 3]], meter);
    for (let turn = 0; turn <= CACHE.rows; turn++) await ask(turn);
    await ask(1);
    expect(meter.modelCalls).toBe(CACHE.rows + 1);
    await ask(0);
    expect(meter.modelCalls).toBe(CACHE.rows + 2);
  });

  test('only the last eight prompts are remembered', async () => {
    const model = steady([6, 3, 1]);
    const calls = async (words) =>
      (await generate(model, { prompt: 'w0 '.repeat(words), options: {} })).modelCalls;
    for (let words = 1; words <= 9; words++) await calls(words);
    expect([await calls(2), await calls(1)]).toEqual([0, 20]);
  });
});

test('a tighter cut changes a sample only where it removes the token that was drawn', async () => {
  const model = steady([30, 25, 20, 12, 8, 5]);
  for (let seed = 0; seed < 30; seed++) {
    const ids = async (top_p) => {
      const options = { do_sample: true, top_p, seed, max_new_tokens: 12 };
      return (await generate(model, { prompt: 'w0', options })).sequences[0].ids;
    };
    const [wide, narrow] = [await ids(1), await ids(0.9)];
    const cut = wide.indexOf(model.vocabulary.encode('w5', { specialTokens: false })[0]);
    expect(commonLength(wide, narrow)).toBe(cut < 0 ? 12 : cut);
  }
});

test('an end token that the length limit forces is put down to the limit', async () => {
  const reasonAt = async (max_new_tokens) => {
    const options = { max_new_tokens, forced_eos_token_id: 0 };
    return (await traceOf(tableModel(CLASSIC), '나는', options)).outcome.stop.reason;
  };
  expect([await reasonAt(2), await reasonAt(9)]).toEqual(['length', 'ended']);
});
