/** MeCab's user dictionary CSV: surface, left id, right id, cost and eight features. */
import Papa from 'papaparse';
import { MadiError, wordingOf } from '../errors';
import { isCodeFence } from '../files/text';
import type { UserRules } from './dictionary/userRules';
import { TAGS } from './tags';
import { FEATURE_COLUMNS, USER_LIMITS, type UserEntry } from './types';
import { excessOf } from './userLimits';
import { completeEntry, tidy, type UserRow } from './userWords';

const EXAMPLE = '마디,,,,NNP,*,F,마디,*,*,*,*';
const FIRST_FEATURE = 4;
const COLUMNS = FIRST_FEATURE + FEATURE_COLUMNS.length;

/** The first separator that makes a whole row of some line, or else the one that comes nearest. */
function separatorOf(lines: readonly string[]): string {
  const most = (mark: string) => Math.max(...lines.map((line) => line.split(mark, COLUMNS).length));
  return [',', ';', '\t', '|'].reduce((best, mark) => (most(mark) > most(best) ? mark : best));
}

function cellsOf(line: string, delimiter: string): string[] {
  const { data, errors } = Papa.parse<string[]>(line.replace(/^ +/, ''), { delimiter });
  if (errors.length > 0) {
    throw new MadiError({
      ko: '따옴표가 그 칸의 끝에서 닫히지 않았습니다. 낱말에는 줄 바꿈을 넣을 수 없습니다.',
      en: 'A quotation mark is not closed at the end of its cell. A word cannot hold a line break.',
    });
  }
  const tidied = data[0].map(tidy);
  // Spreadsheets pad every row to the width of the widest.
  const filled = tidied.findLastIndex((cell) => cell !== '') + 1;
  return tidied.slice(0, filled > FIRST_FEATURE ? Math.max(filled, COLUMNS) : filled);
}

/** A title has one cell, and a header has words where the ids and the cost belong. */
const isHeading = (cells: readonly string[]) =>
  cells.length < FIRST_FEATURE ||
  cells.slice(1, FIRST_FEATURE).every((cell) => /\p{L}/u.test(cell));

function numberIn(cell: string, separator: string): number | undefined {
  if (cell === '') return undefined;
  const plain = cell.normalize('NFKC').replace('−', '-');
  // 1.0 is how pandas writes a whole number, but 1.000 may be a thousand.
  if (/^[-+]?\d+(\.00?)?$/.test(plain)) return Number(plain);
  // Where cells end at semicolons, a comma may be the decimal mark.
  if (separator !== ';' && /^[-+]?[1-9]\d?,\d{3}$/.test(plain))
    return Number(plain.replace(',', ''));
  throw new MadiError({
    ko: `id와 비용은 정수이거나 비어 있어야 하는데 "${cell.slice(0, 40)}"입니다. 줄의 모양: ${EXAMPLE}`,
    en: `An id or a cost must be a whole number or empty, not "${cell.slice(0, 40)}". A line looks like ${EXAMPLE}`,
  });
}

function rowOf(cells: readonly string[], separator: string): UserRow {
  const [leftId, rightId, cost] = cells
    .slice(1, FIRST_FEATURE)
    .map((cell) => numberIn(cell, separator));
  const features = cells.slice(FIRST_FEATURE).map((feature, at) => {
    const upper = feature.normalize('NFKC').toUpperCase();
    const isCode = at === 0 ? TAGS.some(({ tag }) => tag === upper) : at === 2;
    return (isCode ? upper : feature) || '*';
  });
  return { surface: cells[0], leftId, rightId, cost, features };
}

export function checkUserWords(entries: readonly UserEntry[]): void {
  const excess = excessOf(entries);
  if (excess) throw new MadiError(excess);
}

export interface UserCsv {
  readonly entries: UserEntry[];
  /** The numbers of the lines above the first word that were taken as a title or a header. */
  readonly skippedLines: number[];
}

/** Refuses the whole file at its first bad line, so that no word goes missing unnoticed. */
export function readUserCsv(csv: string, rules: UserRules): UserCsv {
  const lines = csv.split(/\r\n?|\n/);
  const separator = separatorOf(lines.filter(Boolean).slice(0, 100));
  const entries: UserEntry[] = [];
  const skippedLines: number[] = [];
  for (const [index, line] of lines.entries()) {
    try {
      const cells = line.trim() === '' || isCodeFence(line) ? [] : cellsOf(line, separator);
      if (cells.length === 0) continue;
      if (entries.length === 0 && isHeading(cells)) skippedLines.push(index + 1);
      else if (entries.push(completeEntry(rowOf(cells, separator), rules)) > USER_LIMITS.words)
        break;
    } catch (cause) {
      const { ko, en } = wordingOf(cause);
      const wording = { ko: `${index + 1}번째 줄: ${ko}`, en: `Line ${index + 1}: ${en}` };
      throw new MadiError(wording, { cause });
    }
  }
  checkUserWords(entries);
  if (entries.length > 0 || skippedLines.length === 0) return { entries, skippedLines };
  throw new MadiError({
    ko: `MeCab 사용자 사전의 줄이 하나도 없습니다. 줄의 모양: ${EXAMPLE}`,
    en: `No line is a row of a MeCab user dictionary. A line looks like ${EXAMPLE}`,
  });
}

/**
 * A leading space keeps a spreadsheet from running `=1+1`, and MeCab skips it before a surface. It
 * goes inside any quotes, which a spreadsheet would otherwise ignore, splitting `=1,=2` in two.
 */
function writeCell(cell: string): string {
  const safe = /^[-=+@]./s.test(cell) ? ` ${cell}` : cell;
  return /^"|,/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

export function writeUserCsv(entries: readonly UserEntry[]): string {
  return entries
    .map(({ surface, leftId, rightId, cost, features }) => {
      return `${[writeCell(surface), leftId, rightId, cost, ...features.map(writeCell)].join()}\n`;
    })
    .join('');
}
