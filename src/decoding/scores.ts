/** The passes over a whole vocabulary that every step makes. `wasm/scores` runs them with SIMD. */
import { binary } from '../../wasm/scores/embedded.js';
import { Shortlist } from './shortlist';

interface Exports {
  memory: WebAssembly.Memory;
  highest(end: number): number;
  firstAbove(end: number, from: number, bar: number): number;
  subtract(end: number, amount: number): void;
  sumOfPowers(end: number, most: number): number;
}

const PAGE = 65536;
const LANES = 4;

const wasm = new WebAssembly.Instance(new WebAssembly.Module(binary)).exports as unknown as Exports;
let floats = new Float32Array();

/** Copies scores into the kernel, with banned ones to fill the last lanes. Returns where they end. */
function load(scores: Float32Array): number {
  const length = Math.ceil(scores.length / LANES) * LANES;
  const end = length * floats.BYTES_PER_ELEMENT;
  if (end > floats.byteLength) {
    wasm.memory.grow(Math.ceil((end - floats.byteLength) / PAGE));
    floats = new Float32Array(wasm.memory.buffer);
  }
  floats.fill(-Infinity, scores.length, length).set(scores);
  return end;
}

export const highest = (scores: Float32Array): number => wasm.highest(load(scores));

/** What to subtract from scores to make them log-probabilities. */
export function logSumExp(scores: Float32Array): number {
  const end = load(scores);
  const most = wasm.highest(end);
  return most === -Infinity ? most : most + Math.log(wasm.sumOfPowers(end, most));
}

export function subtract(scores: Float32Array, amount: number): void {
  wasm.subtract(load(scores), amount);
  scores.set(floats.subarray(0, scores.length));
}

/** The ids of the `count` highest scores that are not banned, the lowest id first on a tie. */
export function best(scores: Float32Array, count: number): number[] {
  const end = load(scores);
  const list = new Shortlist(count);
  const nextFrom = (id: number) => wasm.firstAbove(end, id, list.bar);
  for (let id = nextFrom(0); id >= 0; id = nextFrom(id + 1)) list.add(id, scores[id]);
  return list.items;
}
