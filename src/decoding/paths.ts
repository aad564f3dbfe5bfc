/** Reading paths out of a trace. */
import type { Candidate, Place, Trace } from './types';

/** The candidates down to this place, or the last `most`. Step -1 is the prompt, with none. */
export function pathTo({ steps }: Trace, { step, index }: Place, most = Infinity): Candidate[] {
  const path: Candidate[] = [];
  for (let at = step, next = index; at >= 0 && path.length < most; at--) {
    path.push(steps[at].candidates[next]);
    next = steps[at].candidates[next].parent;
  }
  return path.reverse();
}

export function commonLength(a: readonly number[], b: readonly number[]): number {
  const parting = a.findIndex((id, index) => id !== b[index]);
  return parting < 0 ? a.length : parting;
}

/** How many tokens the best outputs of two searches share. Undefined if they never part. */
export function partingOf([a, b]: readonly Trace[]): number | undefined {
  const [first, second] = [a?.outcome?.outputs[0]?.ids, b?.outcome?.outputs[0]?.ids];
  if (!first || !second) return undefined;
  const shared = commonLength(first, second);
  return shared === Math.max(first.length, second.length) ? undefined : shared;
}
