/** Reads the text column of a CSV or TSV file. */
import Papa from 'papaparse';
import { LIMITS } from '../limits';
import { AS_LINES, FileError } from './FileError';
import { isCodeFence } from './text';
import type { Dialect, TableLayout } from './types';

export type Row = readonly string[];

export interface ParsedRows {
  readonly rows: Row[];
  /** The start of a row whose quote is still open. */
  readonly rest: string;
  /** The first row whose quotes are malformed. */
  readonly malformed?: number;
}

export function parseRows(block: string, { separator, quoted }: Dialect): ParsedRows {
  // Papa's own streams cannot wait for a slow reader, so its core parser is fed directly.
  const parser = new Papa.Parser({ delimiter: separator, newline: '\n', fastMode: !quoted });
  const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(block, 0, true);
  return { rows: data, rest: block.slice(meta.cursor), malformed: errors[0]?.row };
}

export const isEmptyRow = (row: Row): boolean =>
  row.every((cell) => !cell.trim()) || (row.length === 1 && isCodeFence(row[0]));

const badQuotes = (name: string, row: number): FileError =>
  new FileError(
    name,
    {
      ko: `${row}번째 행의 따옴표가 칸을 제대로 감싸지 않습니다. 따옴표가 글의 일부라면 그렇게 읽을 수 있습니다.`,
      en: `The quotes in row ${row} do not enclose a cell. If they are part of the text, they can be read so.`,
    },
    {
      label: { ko: '따옴표를 글로 읽기', en: 'Read quotes as text' },
      choices: { quoted: false },
    },
  );

/** A separator or line break in a text without quotes would otherwise lose part of it unseen. */
function checkWidth(name: string, row: Row, place: number, { width, column }: TableLayout): void {
  const spills = row.length > width && !isEmptyRow(row.slice(width));
  const strays = row.length <= column && /\p{L}/u.test(row.join(''));
  if (!spills && !strays) return;
  throw new FileError(
    name,
    {
      ko: `표는 ${width}칸인데 ${place}번째 행은 ${row.length}칸입니다. 구분자나 줄 바꿈이 든 글은 따옴표로 감싸야 합니다.`,
      en: `Row ${place} has ${row.length} cell(s), but the table has ${width}. A text that holds the separator or a line break needs quotes around it.`,
    },
    AS_LINES,
  );
}

export async function* tableTexts(
  name: string,
  blocks: AsyncIterable<string>,
  layout: TableLayout,
): AsyncGenerator<string[]> {
  let open = '';
  let place = 0;
  let toSkip = layout.skip;
  for await (const block of blocks) {
    const { rows, rest, malformed } = parseRows(open + block, layout);
    if (malformed !== undefined) throw badQuotes(name, place + malformed + 1);
    const texts: string[] = [];
    for (const row of rows) {
      place++;
      if (isEmptyRow(row) || toSkip-- > 0) continue;
      checkWidth(name, row, place, layout);
      texts.push(row[layout.column] ?? '');
    }
    yield texts;
    open = rest;
    if (open.length > LIMITS.textCharacters) break;
  }
  if (open) throw badQuotes(name, place + 1);
}
