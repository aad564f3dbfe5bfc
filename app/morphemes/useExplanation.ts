import { useDeferredValue } from 'react';
import type { Explanation, Span } from '../../src/morphology/explain';
import { usePart } from '../state/store';
import { textWorker } from '../workers/text';
import { type Query, useQuery } from '../workers/useQuery';
import { lineAround } from './line';

/** An explanation with the text that it is of, which the store may since have left behind. */
export interface Explained extends Explanation {
  readonly text: string;
  readonly wholeLine: Span;
  /** What the lattice covers: the whole line, or a piece of a long one. */
  readonly line: Span;
  readonly lineText: string;
}

export function useExplanation(): Query<Explained> {
  const { text, at, pins, readings } = usePart('morphemes');
  const userWords = usePart('userWords');
  const query = useQuery(async () => {
    const wholeLine = lineAround(text, at);
    const { start, end } = wholeLine;
    const { piece, ...explanation } = await textWorker.call((api) =>
      api.explain(text.slice(start, end), { at: at - start, pins, readings }),
    );
    const line = { start: start + piece.start, end: start + piece.end };
    return { ...explanation, text, wholeLine, line, lineText: text.slice(line.start, line.end) };
  }, [text, at, pins, readings, userWords]);
  // Drawing a lattice yields to typing.
  const data = useDeferredValue(query.data);
  return { ...query, data, pending: query.pending || data !== query.data };
}
