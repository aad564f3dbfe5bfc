/** The room's results, derived from what the visitor chose and what has been measured so far. */
import { useEffect, useMemo } from 'react';
import { type Fraction, fractionsOf, type Summary, summarize } from '../../src/metrics/measures';
import type { Measure } from '../../src/metrics/names';
import type { Tally } from '../../src/metrics/tally';
import { useT } from '../i18n/language';
import { usePart } from '../state/store';
import { useAvailable, useTokenizerTitle } from '../tokenizers/names';
import type { Series } from './charts/types';
import { corpusTitle, subjectOf } from './corpora';
import { useKept } from './kept/keptCorpora';
import { plannedNames } from './plan';
import { seriesOf, sizedTitle } from './series';
import { type Subject, useStudies, want } from './work/studies';

export interface Entry {
  readonly name: string;
  readonly title: string;
  readonly series: Series;
}

export interface Result extends Entry {
  readonly size: number;
  readonly summary: Summary;
  readonly fractions: Record<Measure, Fraction>;
  /** False while it covers only a part of the corpus. */
  readonly complete: boolean;
}

/** One corpus and its results. */
export interface Side {
  readonly index: number;
  readonly title: string;
  readonly subject: Subject | undefined;
  readonly results: readonly Result[];
}

const summaries = new WeakMap<Tally, Summary>();

function summaryOf(tally: Tally, training: Tally | undefined): Summary {
  const known = summaries.get(tally);
  const summary = known && known.training === training ? known : summarize(tally, training);
  summaries.set(tally, summary);
  return summary;
}

export function useEntries(): Entry[] {
  const t = useT();
  const { strategies, sizes, others } = usePart('corpus');
  const isAvailable = useAvailable();
  const titleOf = useTokenizerTitle();
  return useMemo(
    () =>
      plannedNames({ strategies, sizes, others })
        .filter(isAvailable)
        .map((name) => ({
          name,
          title: sizedTitle(name, titleOf(name)),
          series: seriesOf(name, titleOf(name), others.indexOf(name), t),
        })),
    [strategies, sizes, others, isAvailable, titleOf, t],
  );
}

export function useSides(entries: readonly Entry[]): Side[] {
  const t = useT();
  const { corpora, training, seen, limit } = usePart('corpus');
  const userWords = usePart('userWords');
  const kept = useKept();
  const finished = useStudies((studies) => studies.finished);
  const running = useStudies(({ run }) => run?.subject.key);
  const partial = useStudies(({ run }) => run?.partial);
  const subjects = useMemo(() => corpora.map((choice) => subjectOf(choice, kept)), [corpora, kept]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: new user words void the results
  useEffect(() => {
    want(
      subjects.filter((subject) => subject !== undefined),
      entries.map(({ name }) => name),
    );
  }, [subjects, entries, userWords]);

  return useMemo(() => {
    const whole = (side: number, name: string) =>
      finished.get(subjects[side]?.key ?? '')?.get(name);
    const soFar = (side: number, name: string) =>
      whole(side, name) ?? (subjects[side]?.key === running ? partial?.get(name) : undefined);
    const trainsOnOther = training === 'other' && corpora.length === 2;

    return corpora.map((choice, index): Side => {
      const results = entries.flatMap((entry): Result | [] => {
        const tally = soFar(index, entry.name);
        if (!tally) return [];
        const other = trainsOnOther ? soFar(1 - index, entry.name) : undefined;
        // Until the other corpus has been counted, there is nothing to test this one against.
        const summary =
          trainsOnOther && !other
            ? withoutCurve(summaryOf(tally, undefined))
            : summaryOf(tally, other);
        return {
          ...entry,
          size: tally.counts.length,
          summary,
          fractions: fractionsOf(summary, { seen, limit }),
          complete:
            tally === whole(index, entry.name) &&
            (!other || other === whole(1 - index, entry.name)),
        };
      });
      return { index, title: corpusTitle(choice, t), subject: subjects[index], results };
    });
  }, [corpora, subjects, entries, finished, running, partial, training, seen, limit, t]);
}

const withoutCurve = (summary: Summary): Summary => ({
  ...summary,
  underTrained: summary.underTrained.map(() => ({ part: 0, whole: 0 })),
});

/** The figure whose evidence is open. */
export interface Focus {
  readonly side: Side;
  readonly result: Result | undefined;
}

export interface Shown {
  readonly sides: readonly Side[];
  readonly focus: Focus;
}

/** Where the tokenizer that the store names is gone, its nearest kin stands in. */
export function useFocus(sides: readonly Side[]): Focus {
  const { side: index, tokenizer } = usePart('corpus');
  const side = sides[index] ?? sides[0];
  const { results } = side;
  const result =
    results.find(({ name }) => name === tokenizer) ??
    results.findLast(({ series }) => series.key === tokenizer.split(':')[0]) ??
    results[0];
  return { side, result };
}
