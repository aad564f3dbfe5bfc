/**
 * Carries a long list of spans from a worker as columns. Cloning a million objects takes seconds and
 * blocks the page; numbers move at once, and the page can make the objects a slice at a time.
 */
import { transfer } from 'comlink';

interface Span {
  readonly start: number;
  readonly end: number;
}

type Json<Value> = string & { readonly of?: Value };

/** Rows that differ only in their span share a kind. */
export interface Columns<Kind> {
  /** As JSON, which the page can read a slice at a time too. */
  readonly kinds: Json<Kind>[];
  /** Each row's index into `kinds`, start and end. */
  readonly cells: Int32Array;
}

const SLICE = 10_000;

export function toColumns<Kind>(
  { starts, ends }: { starts: ArrayLike<number>; ends: ArrayLike<number> },
  keyOf: (row: number) => unknown,
  kindOf: (row: number) => Kind,
): Columns<Kind> {
  const kinds: string[] = [];
  const known = new Map<unknown, number>();
  const cells = new Int32Array(3 * starts.length);
  for (let row = 0; row < starts.length; row++) {
    const key = keyOf(row);
    let kind = known.get(key);
    if (kind === undefined) {
      kind = kinds.push(JSON.stringify(kindOf(row))) - 1;
      known.set(key, kind);
    }
    cells[3 * row] = kind;
    cells[3 * row + 1] = starts[row];
    cells[3 * row + 2] = ends[row];
  }
  return transfer({ kinds, cells }, [cells.buffer]);
}

/** A message, unlike a timer, is not slowed in a background tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}

export async function fromColumns<Kind, Row extends Span>(
  { kinds, cells }: Columns<Kind>,
  build: (kind: Kind, start: number, end: number) => Row,
): Promise<Row[]> {
  const read: Kind[] = [];
  const rows = new Array<Row>(cells.length / 3);
  for (let row = 0; row < rows.length; row++) {
    const kind = cells[3 * row];
    read[kind] ??= JSON.parse(kinds[kind]);
    rows[row] = build(read[kind], cells[3 * row + 1], cells[3 * row + 2]);
    if ((row + 1) % SLICE === 0) await nextTask();
  }
  return rows;
}
