import { bisectRight } from 'd3-array';
import { scriptOf } from '../../../training/scripts';
import scriptless from './scriptless.json';
import { slice, type Traced } from './traced';

/**
 * Rust's table stops at Unicode 9, and gives no script to later characters or to a space.
 * The list holds where each run of those starts and ends.
 */
const hasScript = (code: number) => bisectRight(scriptless, code) % 2 === 0;

/** Cuts where the script changes. A character without one joins the word before, or is dropped. */
export function splitByScript(source: Traced, take: (word: Traced) => void): void {
  const starts: number[] = [];
  let last: number | undefined;
  for (const { 0: character, index } of source.text.matchAll(/./gsu)) {
    const code = character.codePointAt(0) as number;
    if (!hasScript(code) || scriptOf(code) === last) continue;
    last = scriptOf(code);
    starts.push(index);
  }
  for (const [at, start] of starts.entries())
    take(slice(source, start, starts[at + 1] ?? source.text.length));
}
