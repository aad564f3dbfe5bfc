import { ascending, descending as descendingly, sort } from 'd3-array';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { quotient } from '../../../src/metrics/measures';
import { MEASURES, type Measure } from '../../../src/metrics/names';
import { formatCount } from '../../i18n/format';
import { useT } from '../../i18n/language';
import { updatePart, usePart } from '../../state/store';
import { Button } from '../../ui/Button';
import { Figure } from '../../ui/Figure';
import { saveFile } from '../../ui/saveFile';
import { DEFINITIONS, formatMeasure } from '../definitions';
import { resultsCsv, resultsJson } from '../savedResults';
import type { CorpusState } from '../state';
import type { Shown } from '../useSides';
import { RowHead, ScrollingTable } from './tables';

type Column = CorpusState['sortBy'];

function Head({
  column,
  title,
  hint,
}: {
  column: Column;
  title: string;
  hint?: string;
}): ReactNode {
  const { sortBy, descending } = usePart('corpus');
  const sorted = column === sortBy;
  return (
    <th
      scope="col"
      className={column === 'tokenizer' ? undefined : 'number'}
      aria-sort={sorted ? (descending ? 'descending' : 'ascending') : undefined}
    >
      <button
        type="button"
        title={hint}
        onClick={() => updatePart('corpus', { sortBy: column, descending: sorted && !descending })}
      >
        {title}
        <span aria-hidden>{sorted && (descending ? '\u00a0↓' : '\u00a0↑')}</span>
      </button>
    </th>
  );
}

function openEvidence(measure: Measure, tokenizer: string, side: number): void {
  updatePart('corpus', { measure, tokenizer, side });
  // Another measure may bring a figure of its own, which moves the evidence.
  requestAnimationFrame(() => {
    const evidence = document.querySelector('[data-figure="evidence"]');
    evidence?.querySelector('select')?.focus({ preventScroll: true });
    evidence?.scrollIntoView({ block: 'center' });
  });
}

export function ResultsTable(props: Shown & { measures: readonly Measure[] }): ReactNode {
  const { sides, focus, measures } = props;
  const t = useT();
  const { measure: open, sortBy, descending } = usePart('corpus');
  const rows = sides.flatMap((side) =>
    side.results.map((result, place) => ({ side, result, place })),
  );
  const keyOf = ({ result, place }: (typeof rows)[number]): number => {
    if (sortBy === 'tokenizer') return place;
    return sortBy === 'size' ? result.size : quotient(result.fractions[sortBy]);
  };
  const blank = (row: (typeof rows)[number]): number => Number(Number.isNaN(keyOf(row)));
  const order = descending ? descendingly : ascending;

  return (
    <ScrollingTable label={t('잰 값', 'Measures')}>
      <thead>
        <tr>
          <Head column="tokenizer" title={t('토크나이저', 'Tokenizer')} />
          <Head column="size" title={t('어휘 크기', 'Entries')} />
          {measures.map((measure) => {
            const { short, text } = DEFINITIONS[measure];
            return <Head key={measure} column={measure} title={t(short)} hint={t(text)} />;
          })}
        </tr>
      </thead>
      <tbody>
        {sort(rows, (a, b) => blank(a) - blank(b) || order(keyOf(a), keyOf(b)) || 0).map(
          ({ side, result }) => (
            <tr key={`${side.index} ${result.name}`}>
              <RowHead
                series={result.series}
                title={result.title}
                note={sides.length > 1 ? side.title : undefined}
              />
              <td className="number muted">{formatCount(result.size)}</td>
              {measures.map((measure) => (
                <td key={measure} className="number" data-measure={measure}>
                  <button
                    type="button"
                    tabIndex={measure === open ? 0 : -1}
                    aria-current={measure === open && result === focus.result}
                    onClick={() => openEvidence(measure, result.name, side.index)}
                  >
                    {formatMeasure(measure, quotient(result.fractions[measure]))}
                  </button>
                </td>
              ))}
            </tr>
          ),
        )}
      </tbody>
    </ScrollingTable>
  );
}

export function ResultsFigure({ sides, focus }: Shown): ReactNode {
  const t = useT();
  const settings = usePart('corpus');
  const partial = sides.some(({ results }) => results.some(({ complete }) => !complete));

  return (
    <Figure
      name="results"
      title={partial ? t('지금까지의 결과', 'Results so far') : t('모든 결과', 'All results')}
      tools={
        <>
          <Button
            icon={Download}
            onClick={() => saveFile('madi-results.csv', resultsCsv(sides, settings), 'text/csv')}
          >
            CSV
          </Button>
          <Button
            icon={Download}
            onClick={() =>
              saveFile('madi-results.json', resultsJson(sides, settings), 'application/json')
            }
          >
            JSON
          </Button>
        </>
      }
      caption={t(
        `열 이름을 누르면 정렬되고, 값을 누르면 그 근거가 열립니다. n = ${settings.seen}, 길이 한도는 ${settings.limit}토큰입니다.`,
        `A heading sorts, and a figure opens its evidence. Here n = ${settings.seen}, and the length limit is ${settings.limit} tokens.`,
      )}
    >
      <ResultsTable sides={sides} focus={focus} measures={MEASURES} />
      <details data-unsaved>
        <summary>{t('정의', 'Definitions')}</summary>
        <dl className="corpus-definitions">
          {MEASURES.map((measure) => (
            <div key={measure}>
              <dt>{t(DEFINITIONS[measure].short)}</dt>
              <dd>{t(DEFINITIONS[measure].text)}</dd>
            </div>
          ))}
        </dl>
      </details>
    </Figure>
  );
}
