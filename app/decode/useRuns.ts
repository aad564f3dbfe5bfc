import { proxy } from 'comlink';
import { useState, useTransition } from 'react';
import type { Request } from '../../src/decoding/plan';
import type { Trace } from '../../src/decoding/types';
import { modelWorker } from '../models/client';
import { type Query, useQuery } from '../workers/useQuery';
import type { ModelFacts, ModelSource } from './decodeApi';
import { type Tree, treeGrower } from './tree/nodes';

/** A trace, with the question that it answers: the settings may have moved on since. */
export interface Run {
  readonly source: ModelSource;
  readonly request: Request;
  readonly trace: Trace;
}

export interface Runs {
  readonly runs: readonly Run[];
  readonly tree: Tree;
}

/** A search that is done sooner replaces the old tree at one stroke, with no growing in between. */
const PATIENCE_MS = 500;

/** A larger tree takes longer to draw, so it is drawn less often, and in slices. */
const LARGE = { nodes: 2000, nodesPerMs: 40 };

/** Loads the model. Nobody is kept waiting for a download that they have since turned away from. */
export const factsOf = (source: ModelSource, signal: AbortSignal): Promise<ModelFacts> =>
  new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    modelWorker.call((api) => api.modelFacts(source)).then(resolve, reject);
  });

/** One run for each request. A slow search is shown as it grows, and an outdated one is stopped. */
export function useRuns(
  source: ModelSource,
  requests: readonly Request[],
  webGpu: boolean,
): Query<Runs> {
  const [shown, setShown] = useState<Runs>();
  const [drawing, startDrawing] = useTransition();
  const query = useQuery(
    async (signal) => {
      if (requests.length === 0) return setShown(undefined);
      if (shown?.runs[0].source !== source) await factsOf(source, signal);
      let dueAt = performance.now() + PATIENCE_MS;
      const grow = treeGrower();
      let latest: Runs | undefined;
      function show(): void {
        const [runs, size] = [latest, latest?.tree.size ?? 0];
        dueAt = performance.now() + size / LARGE.nodesPerMs;
        if (size > LARGE.nodes) startDrawing(() => setShown(runs));
        else setShown(runs);
      }
      for (const [side, request] of requests.entries()) {
        const join = (part: Trace): void => {
          const before = latest?.runs ?? [];
          const steps = [...(before.at(side)?.trace.steps ?? []), ...part.steps];
          const runs = [...before.slice(0, side), { source, request, trace: { ...part, steps } }];
          latest = { runs, tree: grow(runs.map(({ trace }) => trace)) };
        };
        const receive = (part: Trace): boolean => {
          if (signal.aborted) return false;
          join(part);
          if (performance.now() > dueAt) show();
          return true;
        };
        join(await modelWorker.call((api) => api.trace(source, request, proxy(receive))));
      }
      show();
    },
    [source, requests, webGpu],
  );
  return { ...query, data: shown, pending: query.pending || drawing };
}
