/** Seeded random settings for the tiny models, and how a search is checked against transformers. */
import fc from 'fast-check';
import type { LanguageModel } from '../../models/types';
import { chooser, rootOf } from '../choices';
import type { Options } from '../options';
import { plan } from '../plan';
import { search } from '../search';
import type { Trace } from '../types';

export interface Case {
  model: string;
  prompt: string;
  options: Options;
}

/** What `tools/reference/decoding.py` gives. */
export interface Result {
  sequences: number[][];
  scores: number[] | null;
  steps: number;
  /** By step and row: the chance of each token that can be drawn. */
  distributions: Record<number, Record<number, number>>[];
}

const PROMPTS = ['나', '나는 오늘', '우리 집에서 밥을 먹고', '비가 온다. 비가 온다.', '너는'];
const token = fc.integer({ min: 0, max: 33 });
const tokens = (maxLength: number) => fc.uniqueArray(token, { minLength: 1, maxLength });
const hundredths = (min: number, max: number) => fc.integer({ min, max }).map((n) => n / 100);
const sometimes = <T>(value: fc.Arbitrary<T>, oneIn = 3) =>
  fc.oneof(
    { arbitrary: value, weight: 1 },
    { arbitrary: fc.constant(undefined), weight: oneIn - 1 },
  );

export const randomOptions: fc.Arbitrary<Options> = fc
  .record({
    do_sample: fc.constantFrom(false, false, true),
    num_beams: fc.constantFrom(1, 1, 2, 3, 4, 6),
    num_return_sequences: fc.integer({ min: 1, max: 4 }),
    early_stopping: fc.constantFrom(true, false, 'never' as const),
    length_penalty: sometimes(fc.constantFrom(-1, 0, 0.5, 1.5, 2), 2),
    max_new_tokens: fc.option(fc.integer({ min: 1, max: 14 }), { nil: undefined, freq: 4 }),
    max_length: sometimes(fc.integer({ min: 18, max: 26 })),
    min_new_tokens: sometimes(fc.integer({ min: 0, max: 6 }), 4),
    min_length: sometimes(fc.integer({ min: 0, max: 14 })),
    no_repeat_ngram_size: sometimes(fc.integer({ min: 1, max: 3 })),
    repetition_penalty: sometimes(hundredths(60, 200)),
    bad_words_ids: sometimes(fc.array(tokens(2), { minLength: 2, maxLength: 10 })),
    suppress_tokens: sometimes(fc.constant([4, 9, 21]), 8),
    begin_suppress_tokens: sometimes(fc.constant([6, 7, 8, 10, 11, 12, 13, 14]), 8),
    forced_bos_token_id: sometimes(fc.constantFrom(0, 5, 17), 4),
    forced_eos_token_id: sometimes(fc.constantFrom(2, 30, null)),
    eos_token_id: fc.option(fc.oneof(tokens(5), tokens(5), token), { nil: undefined, freq: 5 }),
    temperature: sometimes(hundredths(30, 200), 2),
    top_k: sometimes(fc.integer({ min: 0, max: 20 }), 2),
    top_p: sometimes(hundredths(0, 99), 2),
    min_p: sometimes(hundredths(0, 50)),
    typical_p: sometimes(hundredths(5, 99)),
    renormalize_logits: sometimes(fc.constant(true), 6),
  })
  .map((options) => {
    const most = options.num_beams === 1 && options.do_sample ? 4 : options.num_beams;
    return { ...options, num_return_sequences: Math.min(options.num_return_sequences, most) };
  });

export function randomCases(models: string[], count: number, seed: number): Case[] {
  const one = fc.record({
    model: fc.constantFrom(...models),
    prompt: fc.constantFrom(...PROMPTS),
    options: randomOptions,
  });
  return fc.sample(one, { numRuns: count, seed, unbiased: true });
}

/** For each step, the new tokens behind each row that transformers runs, and what it drew. */
function rowsOf({ strategy, steps, outcome }: Required<Trace>) {
  if (strategy === 'sample') {
    return steps.map((_, step) =>
      outcome.outputs.flatMap(({ ids }, row) =>
        step < ids.length ? { row, path: ids.slice(0, step), token: ids[step] } : [],
      ),
    );
  }
  let paths: number[][] = [[]];
  return (strategy === 'beam-sample' ? steps : []).map(({ forks, candidates }) => {
    const before = paths;
    paths = candidates.map(({ parent, token }) => [...before[parent], token]);
    return candidates
      .filter(({ sum }) => sum !== undefined)
      .map(({ parent, token }) => ({
        row: forks.findIndex((fork) => fork.parent === parent),
        path: before[parent],
        token,
      }));
  });
}

/** Our own result, in the reference's form, and the draws to play back to it. */
export async function run(model: LanguageModel, { prompt, options }: Case) {
  const planned = plan(model, { prompt, options });
  const trace = await search(planned);
  const rows = rowsOf(trace);
  const distributions: Result['distributions'] = rows.map(() => ({}));
  for (const [step, drawn] of rows.entries()) {
    for (const { row, path } of drawn) {
      const history = [...planned.start, ...path];
      const [{ pool }] = await chooser(planned)([{ ...rootOf(planned), history }]);
      const ids = [...pool.ranking.ids.subarray(pool.from, pool.to)];
      distributions[step][row] = Object.fromEntries(
        ids.map((id) => [id, pool.weight(id) / pool.mass]),
      );
    }
  }
  const { outputs, stop } = trace.outcome;
  const result: Result = {
    sequences: outputs.map(({ ids }) => ids),
    scores: planned.settings.num_beams > 1 ? outputs.map(({ score }) => score) : null,
    steps: trace.steps.length,
    distributions,
  };
  const draws = rows.map((drawn) => drawn.map(({ row, token }) => [row, token]));
  return { result, draws, stop, strategy: trace.strategy };
}

/** Tokens and survivors must be the same, and numbers as near as float32 allows. */
export function agrees(ours: unknown, theirs: unknown): boolean {
  if (typeof ours === 'number' && typeof theirs === 'number') {
    return Math.abs(ours - theirs) <= 2e-4 * Math.max(1, Math.abs(theirs));
  }
  if (!ours || !theirs) return ours === theirs;
  const keys = Object.keys(ours);
  return (
    keys.join() === Object.keys(theirs).join() && keys.every((k) => agrees(ours[k], theirs[k]))
  );
}
