import * as v from 'valibot';
import { checkSize, textSource } from '../../src/files/read';
import { LIMITS } from '../../src/limits';
import { type Figures, figuresOf, summarize } from '../../src/metrics/measures';
import { MAX_SEEN } from '../../src/metrics/names';
import type { Tally } from '../../src/metrics/tally';
import { argument, nameArgument } from '../api/arguments';
import { integerSchema } from '../state/part';
import { MAX_LIMIT, corpus as part } from './state';
import { createPool, joinShards } from './work/pool';

const pool = createPool();

const optionsSchema = v.strictObject({
  seen: v.optional(integerSchema(0, MAX_SEEN), part.initial.seen),
  limit: v.optional(integerSchema(1, MAX_LIMIT), part.initial.limit),
  training: v.optional(v.string()),
});

async function talliesOf(corpus: string, names: readonly string[]): Promise<Tally[]> {
  checkSize(corpus.length, 'measure');
  // Each worker would get a copy of a string, but they share a Blob, and check its size in bytes.
  const input = corpus.length > LIMITS.textCharacters ? [textSource(corpus, 'corpus')] : corpus;
  const shards = pool.run(corpus.length, (api, shard) => api.measure(input, shard, names));
  return joinShards(await shards);
}

export async function measure(
  corpus: string,
  tokenizer: string,
): Promise<{ tokens: number; oovRate: number; spanningRate: number }> {
  const text = argument('corpus', v.string(), corpus);
  const [{ sums }] = await talliesOf(text, [nameArgument('tokenizer', tokenizer)]);
  const { tokens, unknown, spanning } = sums;
  return { tokens, oovRate: unknown / (tokens || 1), spanningRate: spanning / (tokens || 1) };
}

export async function study(
  corpus: string,
  tokenizers: readonly string[],
  options: v.InferInput<typeof optionsSchema> = {},
): Promise<({ tokenizer: string } & Figures)[]> {
  const names = argument('tokenizers', v.array(v.string()), tokenizers);
  const { training, ...thresholds } = argument('options', optionsSchema, options);
  const tallies = await talliesOf(argument('corpus', v.string(), corpus), names);
  const trained = training === undefined ? [] : await talliesOf(training, names);
  return tallies.map((tally, index) => ({
    tokenizer: names[index],
    ...figuresOf(summarize(tally, trained[index]), thresholds),
  }));
}
