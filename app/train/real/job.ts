import { proxy } from 'comlink';
import { create } from 'zustand';

import type { Job, Outcome } from './train.worker';
import { connectTrainer } from './trainer';

export interface Progress {
  readonly done: number;
  /** Undefined until there is enough to go by. */
  readonly secondsLeft?: number;
}

interface JobState {
  progress?: Progress;
  error?: unknown;
  outcome?: Outcome & { readonly seconds: number; readonly askedMerges?: number };
  /** The stored tokenizer in view. */
  shown?: string;
}

/** Outlives the view, so that training goes on while the visitor is in another room. */
export const useJob = create<JobState>(() => ({}));

const trainer = connectTrainer();
const SECONDS_TO_ESTIMATE = 0.5;

export async function startTraining(job: Job, askedMerges?: number): Promise<void> {
  const started = performance.now();
  const secondsSince = (time: number) => (performance.now() - time) / 1000;
  let running = true;
  // The pace counts from the first report, so that a download before it does not slow the estimate.
  let first: { time: number; done: number } | undefined;
  function onProgress(done: number): void {
    first ??= { time: performance.now(), done };
    const seconds = secondsSince(first.time);
    const known = seconds >= SECONDS_TO_ESTIMATE && done > first.done;
    const secondsLeft = known ? (seconds * (1 - done)) / (done - first.done) : undefined;
    if (running) useJob.setState({ progress: { done, secondsLeft } });
  }

  useJob.setState({ progress: { done: 0 }, error: undefined });
  try {
    const outcome = await trainer.call((api) => api.train(job, proxy(onProgress)));
    useJob.setState({
      outcome: { ...outcome, seconds: secondsSince(started), askedMerges },
      shown: outcome.name,
    });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === 'AbortError')) useJob.setState({ error });
  } finally {
    running = false;
    // Ending the worker gives its memory back at once.
    trainer.stop();
    useJob.setState({ progress: undefined });
  }
}

export const cancelTraining = (): void => trainer.stop();
