/** Results as files. Rates are shares from 0 to 1, as in the console. */
import { sort } from 'd3-array';
import { csvRows } from '../../src/files/csv';
import type { Leaders } from '../../src/metrics/leaders';
import { figuresOf, quotient, type Thresholds } from '../../src/metrics/measures';
import type { Result, Side } from './useSides';

const COMMONEST = 20;

function rowOf(sides: readonly Side[], side: Side, result: Result, { seen, limit }: Thresholds) {
  const { name, title, complete, summary } = result;
  return {
    corpus: side.title,
    tokenizer: name,
    title,
    complete,
    ...figuresOf(summary, { seen, limit }),
    seen,
    limit,
    training: summary.training ? sides[1 - side.index].title : 'four lines in five',
  };
}

/** The byte-order mark makes Excel read it as UTF-8. */
export function resultsCsv(sides: readonly Side[], thresholds: Thresholds): string {
  const rows = sides.flatMap((side) =>
    side.results.map((result) => rowOf(sides, side, result, thresholds)),
  );
  return `\ufeff${csvRows(rows)}`;
}

const commonest = ({ list }: Leaders) =>
  list.slice(0, COMMONEST).map(({ key, count }) => ({ piece: key, count }));

export function resultsJson(sides: readonly Side[], thresholds: Thresholds): string {
  const rows = sides.flatMap((side) =>
    side.results.map((result) => {
      const { tally, underTrained } = result.summary;
      return {
        ...rowOf(sides, side, result, thresholds),
        counts: tally.sums,
        underTrainedCurve: underTrained.map(quotient),
        sentenceLengths: Object.fromEntries(sort(tally.lengths, ([length]) => length)),
        commonestUnknown: commonest(tally.unknown),
        commonestSpanning: commonest(tally.spanning),
      };
    }),
  );
  return `${JSON.stringify(rows, null, 2)}\n`;
}
