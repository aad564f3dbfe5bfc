import type { ReactNode } from 'react';
import { useT } from '../../i18n/language';
import { NumberHeads } from '../../ui/NumberHeads';
import { Swatch } from '../charts/Marker';
import type { Series } from '../charts/types';
import type { Result, Side } from '../useSides';

export function ScrollingTable(props: { label: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <fieldset className="corpus-table" aria-label={props.label} tabIndex={0}>
      <table className="table">{props.children}</table>
    </fieldset>
  );
}

export function RowHead(props: { series: Series; title: string; note?: string }): ReactNode {
  return (
    <th scope="row">
      <Swatch series={props.series} /> {props.title}
      {props.note && <small className="muted clip"> {props.note}</small>}
    </th>
  );
}

interface FigureRow {
  readonly key: string;
  readonly series: Series;
  readonly title: string;
  readonly note?: string;
  readonly cells: readonly string[];
}

/** Figures under their heads, with a tokenizer to each row. */
export function FigureRows(props: {
  label: string;
  head: readonly string[];
  rows: readonly FigureRow[];
}): ReactNode {
  const { label, head, rows } = props;
  const t = useT();
  return (
    <ScrollingTable label={label}>
      <NumberHeads names={t('토크나이저', 'Tokenizer')} numbers={head} />
      <tbody>
        {rows.map(({ key, cells, ...name }) => (
          <tr key={key}>
            <RowHead {...name} />
            {head.map((title, column) => (
              <td key={title} className="number">
                {cells[column]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </ScrollingTable>
  );
}

export function TokenizerRows(props: {
  label: string;
  sides: readonly Side[];
  head: readonly string[];
  cells(result: Result): string[];
}): ReactNode {
  const { sides, cells, ...rest } = props;
  const rows = sides.flatMap((side) =>
    side.results.map((result) => ({
      key: `${side.index} ${result.name}`,
      series: result.series,
      title: result.title,
      note: sides.length > 1 ? side.title : undefined,
      cells: cells(result),
    })),
  );
  return <FigureRows {...rest} rows={rows} />;
}
