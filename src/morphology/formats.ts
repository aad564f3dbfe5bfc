/** An analysis as a file. */
import { csvRows } from '../files/csv';
import { FEATURE_COLUMNS, type Inspector, type ParsedMorpheme } from './types';

export type AnalysisFormat = 'mecab' | 'tagged' | 'csv' | 'json';

const BATCH = 4096;

/** A line of millions of characters would make one string too long to build. */
function* inBatches(
  morphemes: ParsedMorpheme[],
  write: (batch: ParsedMorpheme[]) => string,
  glue = '',
) {
  for (let at = 0; at < morphemes.length; at += BATCH) {
    yield (at > 0 ? glue : '') + write(morphemes.slice(at, at + BATCH));
  }
}

const record = ({ surface, start, end, features }: ParsedMorpheme) => ({
  surface,
  start,
  end,
  ...Object.fromEntries(
    FEATURE_COLUMNS.map((name, at) => [name, features[at] === '*' ? null : features[at]]),
  ),
});

interface Writer {
  readonly head?: string;
  readonly foot?: string;
  line(morphemes: ParsedMorpheme[], number: number): Iterable<string>;
}

const WRITERS: Record<AnalysisFormat, Writer> = {
  mecab: {
    *line(morphemes) {
      yield* inBatches(morphemes, (batch) =>
        batch.map(({ surface, features }) => `${surface}\t${features.join()}\n`).join(''),
      );
      yield 'EOS\n';
    },
  },
  tagged: {
    *line(morphemes) {
      const write = (batch: ParsedMorpheme[]) =>
        batch.map(({ surface, tag }) => `${surface}/${tag}`).join(' ');
      yield* inBatches(morphemes, write, ' ');
      yield '\n';
    },
  },
  csv: {
    head: csvRows([['line', 'surface', 'start', 'end', ...FEATURE_COLUMNS]]),
    line: (morphemes, number) =>
      inBatches(morphemes, (batch) =>
        csvRows(
          batch.map(({ surface, start, end, features }) => [
            number,
            surface,
            start,
            end,
            ...features,
          ]),
        ),
      ),
  },
  json: {
    head: '[',
    foot: '\n]\n',
    *line(morphemes, number) {
      yield number > 1 ? ',\n[' : '\n[';
      yield* inBatches(morphemes, (batch) => JSON.stringify(batch.map(record)).slice(1, -1), ',');
      yield ']';
    },
  },
};

/** Yields the file piece by piece. Offsets point into the whole text. */
export function* writeAnalysis(
  text: string,
  inspector: Inspector,
  format: AnalysisFormat,
): Generator<string> {
  const { head = '', foot = '', line: writeLine } = WRITERS[format];
  yield head;
  let number = 0;
  for (const { 0: line, index } of text.matchAll(/[^\n]+\n?|\n/g)) {
    const morphemes = inspector.parse(line);
    for (const morpheme of morphemes) {
      morpheme.start += index;
      morpheme.end += index;
    }
    yield* writeLine(morphemes, ++number);
  }
  yield foot;
}
