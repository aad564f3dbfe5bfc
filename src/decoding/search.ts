import { MadiError } from '../errors';
import type { LanguageModel, Meter } from '../models/types';
import { beamSearch } from './beam';
import { type Plan, plan, type Request } from './plan';
import { promptCache } from './promptCache';
import { sample } from './sample';
import { spellAll } from './spelling';
import type { Step, Trace } from './types';

export interface Generation {
  readonly sequences: { ids: number[]; text: string; score: number }[];
  readonly modelCalls: number;
}

const REMEMBERED_CANDIDATES = 100_000;

/** Finished traces outlast the logits behind them, which a large vocabulary soon pushes out. */
const tracesOf = promptCache<Required<Trace>>({
  maxSize: REMEMBERED_CANDIDATES,
  sizeCalculation: ({ prompt, steps }) =>
    steps.reduce((count, { candidates }) => count + candidates.length, prompt.length),
});

/** `onStep` sees the trace as it grows. It may pause the search, or end it by throwing. */
export async function search(
  plan: Plan,
  onStep?: (soFar: Trace) => void | Promise<void>,
): Promise<Required<Trace> & Meter> {
  const { model, start, source, ...question } = plan;
  const key = JSON.stringify(question);
  const meter = { modelCalls: 0 };
  const known = tracesOf(plan).get(key);
  if (known) return { ...known, ...meter };

  const steps: Step[] = [];
  const soFar = { strategy: plan.strategy, prompt: spellAll(model.vocabulary, start), steps };
  const running = (plan.settings.num_beams > 1 ? beamSearch : sample)(plan, meter);
  let next = await running.next();
  for (; !next.done; next = await running.next()) {
    steps.push(next.value);
    await onStep?.(soFar);
  }
  const trace = { ...soFar, outcome: next.value };
  tracesOf(plan).set(key, trace);
  return { ...trace, ...meter };
}

/** The results alone, as `generate()` gives them. */
export async function generate(model: LanguageModel, request: Request): Promise<Generation> {
  const { outcome, modelCalls } = await search(plan(model, request));
  if (outcome.stop.reason === 'banned') throw new MadiError(outcome.stop.wording);
  return {
    sequences: outcome.outputs.map(({ ids, text, score }) => ({ ids: [...ids], text, score })),
    modelCalls,
  };
}
