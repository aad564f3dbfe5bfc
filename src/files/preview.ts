/** Looks at the start of a file, and proposes how to read it. */
import { greatest, range } from 'd3-array';
import { parseRecords, textAt, textPaths } from './records';
import { findTable, rowsAbove, type Shape, shapeOf, textColumn } from './shape';
import type { Row } from './table';
import { linesOf, markedEncoding, textBlocks } from './text';
import type { Choices, Encoding, Layout, NamedBlob, Source } from './types';

const HEAD_CHARACTERS = 100_000;
const OPENS_WITH_RECORD = /^(```\w*)?\s*\{\s*".*\}\s*\n/;
const SHOWN = { rows: 6, columns: 60, characters: 200 };

interface Grid {
  readonly layout: Layout;
  /** Empty where a column has no name. */
  readonly names: Row;
  readonly column: number;
  readonly rows: readonly Row[];
}

export interface Preview extends Omit<Grid, 'layout'> {
  readonly source: Source;
}

async function readHead(file: NamedBlob, encoding: Encoding): Promise<string> {
  let head = '';
  for await (const block of textBlocks(file, encoding)) {
    head += block;
    if (head.length >= HEAD_CHARACTERS) break;
  }
  return head;
}

function tableGrid(shape: Shape, choices: Choices): Grid {
  const { separator, quoted } = shape;
  const skip = choices.skip ?? rowsAbove(shape);
  const rows = shape.rows.slice(skip);
  const above = shape.rows.slice(0, skip).reverse();
  const header = greatest(above, (row) => row.filter((cell) => cell.trim()).length) ?? [];
  const width = Math.max(shape.width, above[0]?.length ?? 0);
  const column = Math.min(choices.column ?? textColumn(rows, width, header), width - 1);
  const names = range(width).map((index) => header[index]?.trim() ?? '');
  return { layout: { kind: 'table', separator, quoted, skip, width, column }, names, column, rows };
}

function recordGrid(name: string, head: string, choices: Choices): Grid {
  const records = parseRecords(name, linesOf(head).slice(0, 200));
  const found = records.flatMap((record) => textPaths(record));
  const distinct = new Map(found.map((path) => [JSON.stringify(path), path]));
  const paths = [...distinct.values()].slice(0, SHOWN.columns);
  const rows = records.map((record) => paths.map((path) => textAt(record, path)));
  const column = choices.column ?? textColumn(rows, paths.length);
  const names = paths.map((path) => path.join('.'));
  return { layout: { kind: 'jsonl', path: paths[column] ?? [] }, names, column, rows };
}

function gridOf(name: string, head: string, choices: Choices): Grid {
  const { format, quoted } = choices;
  const extension = /\.(\w+)(\.gz)?$/.exec(name.toLowerCase())?.[1] ?? '';
  const looksLikeRecords = /^(jsonl?|ndjson)$/.test(extension) || OPENS_WITH_RECORD.test(head);
  if (format ? format === 'jsonl' : looksLikeRecords) return recordGrid(name, head, choices);

  if (format !== 'lines' && format !== 'jsonl') {
    const shape = format
      ? shapeOf(head, format, quoted)
      : findTable(head, /^[ct]sv$/.test(extension), quoted);
    if (shape) return tableGrid(shape, choices);
  }
  const rows = linesOf(head).flatMap((line) => (line.trim() ? [[line]] : []));
  return { layout: { kind: 'lines' }, names: [''], column: 0, rows };
}

export async function previewFile(file: NamedBlob, choices: Choices = {}): Promise<Preview> {
  const encoding = (await markedEncoding(file)) ?? choices.encoding ?? 'utf-8';
  const { layout, names, column, rows } = gridOf(
    file.name,
    await readHead(file, encoding),
    choices,
  );
  const clip = (row: Row): Row =>
    row
      .slice(0, Math.max(SHOWN.columns, column + 1))
      .map((cell) => cell.slice(0, SHOWN.characters));
  return {
    source: { name: file.name, blob: file.blob, encoding, layout },
    names: clip(names),
    column,
    rows: rows.slice(0, SHOWN.rows).map(clip),
  };
}
