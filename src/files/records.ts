/** Reads the text field of a JSONL file. */
import { AS_LINES, FileError } from './FileError';
import { isCodeFence, linesOf } from './text';
import type { RecordLayout } from './types';

const MAX_DEPTH = 4;

const isBranch = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

function parseRecord(name: string, line: string, place: number): unknown {
  let record: unknown;
  try {
    record = JSON.parse(line);
  } catch {}
  if (typeof record === 'string' || (isBranch(record) && !Array.isArray(record))) return record;
  const wording = /^\s*(\[|\{\s*$)/.test(line)
    ? {
        ko: '한 줄에 레코드 하나가 아니라 통째로 하나인 JSON입니다. JSONL로 저장해 주세요.',
        en: 'This is one JSON array or object, not one record on each line. Save it as JSONL.',
      }
    : {
        ko: `${place}번째 줄이 올바른 JSON 레코드가 아닙니다: ${line.slice(0, 60)}`,
        en: `Line ${place} is not a valid JSON record: ${line.slice(0, 60)}`,
      };
  throw new FileError(name, wording, AS_LINES);
}

/** `before` is how many lines of the file stand above these. */
export const parseRecords = (name: string, lines: readonly string[], before = 0): unknown[] =>
  lines.flatMap((line, index) =>
    line.trim() && !isCodeFence(line) ? [parseRecord(name, line, before + index + 1)] : [],
  );

/** The ways from a record to each of its strings. */
export function textPaths(value: unknown, path: string[] = []): string[][] {
  if (typeof (Array.isArray(value) ? value[0] : value) === 'string') return [path];
  if (!isBranch(value) || path.length === MAX_DEPTH) return [];
  return Object.entries(value).flatMap(([key, inner]) => textPaths(inner, [...path, key]));
}

/** Empty where the record has no text there. A list of strings is read as one text. */
export function textAt(record: unknown, path: readonly string[]): string {
  let value = record;
  for (const key of path) {
    value = isBranch(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  }
  if (Array.isArray(value)) return value.filter((item) => typeof item === 'string').join(' ');
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

export async function* recordTexts(
  name: string,
  blocks: AsyncIterable<string>,
  { path }: RecordLayout,
): AsyncGenerator<string[]> {
  let place = 0;
  for await (const block of blocks) {
    const lines = linesOf(block);
    yield parseRecords(name, lines, place).map((record) => textAt(record, path));
    place += lines.length;
  }
}
