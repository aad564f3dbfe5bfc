/** The questions that a step's text asks about its scene, put to the workers that the rooms use. */

import { proxy } from 'comlink';
import { pathTo } from '../../../src/decoding/paths';
import type { Step } from '../../../src/decoding/types';
import { figuresOf, summarize } from '../../../src/metrics/measures';
import { tokenize } from '../../api/textCalls';
import { createPool, joinShards } from '../../corpus/work/pool';
import { usesTable } from '../../decode/actions';
import { tableOf } from '../../decode/tableRows';
import { modelWorker } from '../../models/client';
import { INITIAL_WORK, type Work } from '../../state/schema';
import { askFigure } from '../../train/useFigure';
import { textWorker } from '../../workers/text';

const pool = createPool();

function decoding(state: Work['decode']) {
  const source = usesTable(state) ? tableOf(state.table.rows) : state.model.name;
  const prompt = usesTable(state) ? state.table.prompt : state.prompt;
  const request = (side: number) => ({ prompt, options: state.settings[side] });

  return {
    /** The best output of setting A or B, with its tokens and the steps that led to it. */
    async search(side = 0) {
      const steps: Step[] = [];
      const receive = proxy((part: { steps: readonly Step[] }) => steps.push(...part.steps) >= 0);
      const last = await modelWorker.call((api) => api.trace(source, request(side), receive));
      const trace = { ...last, steps: [...steps, ...last.steps] };
      const [best] = trace.outcome?.outputs ?? [];
      return { ...best, steps: trace.steps, path: pathTo(trace, best.place) };
    },

    async firstDistribution(side = 0) {
      const found = await modelWorker.call((api) =>
        api.distribution(source, request(side), [], []),
      );
      return found as NonNullable<typeof found>;
    },

    continuation: () =>
      modelWorker.call((api) => api.continuation(source, request(0), state.continuation)),
  };
}

export function engineFor(parts: Partial<Work>) {
  const { compare, morphemes, train, corpus, decode } = { ...INITIAL_WORK, ...parts };
  const { text, at, pins, readings } = morphemes;

  return {
    ...decoding(decode),

    /** The tokens of each row of the ruler. */
    rows: (sample = compare.text) => Promise.all(compare.rows.map((row) => tokenize(sample, row))),

    lattice: () => textWorker.call((api) => api.explain(text, { at, pins, readings })),

    merges: () => askFigure('steps', train.bpe),
    lockstep: () => askFigure('lockstep', train.bpe),
    unigram: () => askFigure('unigram', train.unigram),
    mismatch: (changes = {}) => askFigure('mismatch', { ...train.mismatch, ...changes }),
    pipeline: (options = train.pipeline.options) =>
      askFigure('pipeline', { ...train.pipeline, options }),

    async measure(...names: string[]) {
      const input = { sample: corpus.corpora[0].name };
      const shards = await pool.run(0, (api, shard) => api.measure(input, shard, names));
      return joinShards(shards).map((tally) => figuresOf(summarize(tally), corpus));
    },
  };
}

export type Engine = ReturnType<typeof engineFor>;
