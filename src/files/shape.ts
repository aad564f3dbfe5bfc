/** Works out, from its first rows, how a table is laid out. The preview shows it to be confirmed. */
import { greatest, greatestIndex, mode, range, sum } from 'd3-array';
import { isEmptyRow, parseRows, type Row } from './table';
import { type Dialect, SEPARATORS, type Separator } from './types';

const SAMPLE_ROWS = 300;
const MAX_TITLE_ROWS = 20;

/** Ids, scores, dates and times. */
const FIGURE = /^[-+]?\d[\d.,:/\-+eET ]*%?$/;
const TEXT_NAME =
  /^.{0,14}(text|document|sentence|content|review|comment|body|question|answer|텍스트|문장|내용|본문|리뷰|댓글|질문|답변|원문|번역문|발화)s?[ _]?\d?$/i;

const NAME = /^[\p{L}\d_]{0,20}$/u;
/** Unlike a sentence, a column's heading has no punctuation but brackets and dashes. */
const HEADING = /^(?:[\p{L}_#][\p{L}\d _()/-]{0,19})?$/u;

export interface Shape extends Dialect {
  /** The first rows that are not empty. */
  readonly rows: readonly Row[];
  readonly width: number;
  /** The share of rows that have that width, from the first that has. */
  readonly regularity: number;
}

export function shapeOf(head: string, separator: Separator, quoted?: boolean): Shape {
  // Many TSV files never quote, so there a stray quote is text. In CSV it is a fault to report.
  quoted ??=
    separator !== '\t' || parseRows(head, { separator, quoted: true }).malformed === undefined;
  const rows = parseRows(head, { separator, quoted })
    .rows.filter((row) => !isEmptyRow(row))
    .slice(0, SAMPLE_ROWS);
  const widths = rows.map((row) => row.length);
  // Titles stand at the top, so the later half tells the width.
  const width = mode(widths.slice(widths.length >> 1)) ?? 1;
  const fromFirst = widths.slice(Math.min(widths.indexOf(width), MAX_TITLE_ROWS));
  const regularity = sum(fromFirst, (cells) => Number(cells === width)) / (fromFirst.length || 1);
  return { separator, quoted, rows, width, regularity };
}

const isName = (cell: string): boolean => NAME.test(cell.trim());

const cellOf = (row: Row, column: number): string => row[column]?.trim() ?? '';

function figureColumns({ rows, width }: Shape): number[] {
  const later = rows.slice(rows.length >> 1);
  return range(width).filter(
    (column) => sum(later, (row) => Number(FIGURE.test(cellOf(row, column)))) > later.length / 2,
  );
}

/** Sentences have commas too, so a separator needs some other sign of a table. */
function isTable(shape: Shape, declared: boolean): boolean {
  const { separator, rows, width, regularity } = shape;
  if (width < 2 || regularity < (declared ? 0.5 : 0.9) || rows.length < (declared ? 1 : 2)) {
    return false;
  }
  const named = rows[0].length === width && rows[0].some((cell) => TEXT_NAME.test(cell.trim()));
  const spaced = separator === ', ' || rows.at(-1)?.[1]?.startsWith(' ');
  return (
    separator === '\t' ||
    (declared && (!spaced || (regularity === 1 && rows[0].every(isName)))) ||
    named ||
    (figureColumns(shape).length > 0 && (declared || !spaced))
  );
}

/** `declared` says that the file's name calls it a table, which may then have a single column. */
export function findTable(head: string, declared: boolean, quoted?: boolean): Shape | undefined {
  const shapes = SEPARATORS.map((separator) => shapeOf(head, separator, quoted));
  const tables = shapes.filter((shape) => isTable(shape, declared));
  // Rows that open cells with ` "` have been split at the wrong separator.
  const fit = ({ regularity, rows, width }: Shape): number =>
    regularity +
    width / 1000 -
    Number(rows.some((row) => row.some((cell) => /^ "/.test(cell)))) / 4;
  const columns = declared ? shapes.filter(({ width }) => width === 1) : [];
  return greatest(tables.length > 0 ? tables : columns, fit);
}

/** The column with the most Korean, or failing that, the most words or a fitting name. */
export function textColumn(rows: readonly Row[], width: number, header: Row = []): number {
  const weight = (cell: string): number =>
    10 * (cell.normalize().match(/[가-힣]/g)?.length ?? 0) +
    (cell.match(/\p{L}\s/gu)?.length ?? 0) * 2 +
    (cell.match(/\p{L}/gu)?.length ?? 0) / 100;
  const weights = range(width).map(
    (column) =>
      sum(rows, (row) => weight(cellOf(row, column).slice(0, 500))) +
      Number(TEXT_NAME.test(cellOf(header, column))),
  );
  return Math.max(0, greatestIndex(weights) ?? 0);
}

const filled = (row: Row): number => sum(row, (cell) => Number(cell.trim() !== ''));

/** The header is the first row that names as many columns as the table uses. -1: there is none. */
function findHeader(shape: Shape, column: number): number {
  const { rows, width } = shape;
  const figures = figureColumns(shape).filter((other) => other !== column);
  const used = mode(rows.slice(rows.length >> 1).map(filled)) ?? width;
  const top = rows.slice(0, MAX_TITLE_ROWS);
  const full = top.map((row) => row.length >= width && filled(row) >= used - 1);
  const isData = (row: Row, index: number): boolean =>
    full[index] && figures.some((other) => FIGURE.test(cellOf(row, other)));

  const named = top.findIndex(
    (row, index) => full[index] && TEXT_NAME.test(cellOf(row, column)) && !isData(row, index),
  );
  if (named >= 0) return named;

  const first = top.findIndex(
    (row, index) => full[index] && cellOf(row, column) !== '' && filled(row) >= Math.min(2, width),
  );
  if (first < 0 || isData(rows[first], first)) return -1;
  if (figures.length > 0) {
    return figures.some((other) => /\p{L}/u.test(cellOf(rows[first], other))) ? first : -1;
  }
  const below = rows.slice(first + 1);
  if (below.length === 0)
    return rows[first].every((cell) => HEADING.test(cell.trim())) ? first : -1;
  const sentences = sum(below, (row) => Number(!isName(cellOf(row, column))));
  return rows[first].every(isName) && sentences > below.length * 0.7 ? first : -1;
}

/** How many rows of title and header stand above the data. */
export function rowsAbove(shape: Shape): number {
  const { rows, width } = shape;
  const later = rows.slice(rows.length >> 1);
  const column = textColumn(later, width, rows[0]);
  const header = findHeader(shape, column);
  // Without a header, only a title goes; below one, only a line such as units.
  const holdsText = (row: Row): boolean =>
    header < 0
      ? row.length >= width && filled(row) >= Math.min(2, width, filled(later[0]))
      : cellOf(row, column) !== '' || row.some((cell) => FIGURE.test(cell.trim()));
  const first = rows.findIndex((row, index) => index > header && holdsText(row));
  return first < 0 ? header + 1 : first;
}
