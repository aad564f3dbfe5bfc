/** Greedy search and sampling: each output takes one token at a time and never looks back. */

import type { Meter } from '../models/types';
import { type Choices, chooser, extend, outputOf, type Path, rootOf } from './choices';
import { race, streamOf } from './draw';
import { listOf } from './options';
import type { Plan } from './plan';
import type { Candidate, Outcome, Output, Step } from './types';

/** Samples that have drawn the same tokens so far share a path, and one row of the batch. */
interface Group extends Path {
  readonly samples: readonly number[];
}

/** How many rivals of the chosen tokens a step records: for one path, and for all together. */
const RIVALS = { each: 8, all: 24 };

export async function* sample(plan: Plan, meter: Meter): AsyncGenerator<Step, Outcome> {
  const { settings, endTokens, maxNewTokens } = plan;
  const samples = Array.from({ length: settings.num_return_sequences }, (_, sample) => sample);
  let live: Group[] = [{ ...rootOf(plan), samples }];
  const outputs: Output[] = [];
  const choicesAfter = chooser(plan, meter);

  for (let step = 0; live.length > 0; step++) {
    const rows = await choicesAfter(live);
    const rivals = Math.min(RIVALS.each, Math.ceil(RIVALS.all / live.length));
    const candidates: Candidate[] = [];
    const next: Group[] = [];
    let stuck: Choices | undefined;

    for (const [row, choices] of rows.entries()) {
      const group = live[row];
      const leaders = choices.leaders(rivals);
      const picks = group.samples.flatMap((sample) => {
        const token =
          plan.forced[step] ?? pick(choices, leaders, streamOf(settings.seed, step, sample));
        return token === undefined ? [] : [{ token, sample }];
      });
      if (picks.length === 0) stuck ??= choices;
      const picked = picks.map(({ token }) => token);

      for (const token of new Set([...leaders, ...choices.favourites(rivals), ...picked])) {
        const takers = picks.filter((pick) => pick.token === token).map(({ sample }) => sample);
        const ends = endTokens.includes(token) || step + 1 === maxNewTokens;
        const fate = takers.length === 0 ? 'passed' : ends ? 'finished' : 'kept';
        const candidate = choices.describe(token, fate);
        const index = candidates.push(candidate) - 1;
        if (takers.length === 0) continue;
        const path = extend(group, candidate, index);
        if (ends) outputs.push(...takers.map(() => outputOf(plan, path)));
        else next.push({ ...path, samples: takers });
      }
    }

    const forks = rows.map(({ path, pool }, row) => ({
      parent: path.index,
      survivors: pool?.size,
      samples: live[row].samples,
    }));
    yield { forks, candidates };
    if (stuck) return { outputs: [], stop: stuck.deadEnd() };
    live = next;
  }

  outputs.sort((a, b) => b.score - a.score);
  // An end token that is forced at the last step is the limit's doing, not the model's.
  const limitForces = listOf(settings.forced_eos_token_id).length > 0;
  const ended = outputs.every(
    ({ ids }) =>
      endTokens.includes(ids[ids.length - 1]) && !(limitForces && ids.length === maxNewTokens),
  );
  return { outputs, stop: { reason: ended ? 'ended' : 'length' } };
}

function pick({ pool }: Choices, leaders: readonly number[], stream: number): number | undefined {
  return pool ? race(pool, stream, 1).at(0)?.token : leaders.at(0);
}
