import * as v from 'valibot';
import { MadiError, type Wording } from '../../src/errors';
import { compare } from '../compare/state';
import { corpus } from '../corpus/state';
import { decode } from '../decode/state';
import { morphemes, userWords } from '../morphemes/state';
import { train } from '../train/state';
import type { Part } from './part';

/** The version of links and of saved work. */
export const FORMAT_VERSION = 1;

const parts = {
  compare,
  corpus,
  decode,
  train,
  morphemes,
  userWords,
};

export type PartName = keyof typeof parts;
export type Work = { [Name in PartName]: (typeof parts)[Name]['initial'] };

export const PARTS: { [Name in PartName]: Part<Work[Name]> } = parts;
export const PART_NAMES = Object.keys(parts) as PartName[];

export const INITIAL_WORK = Object.fromEntries(
  PART_NAMES.map((name) => [name, PARTS[name].initial]),
) as Work;

export const pickParts = (work: Work, names: readonly PartName[]): Partial<Work> =>
  Object.fromEntries(names.map((name) => [name, work[name]]));

const inSightOf = <Name extends PartName>(name: Name, value: Work[Name]): Work[Name] =>
  PARTS[name].inSight?.(value) ?? value;

export const partsInSight = (parts: Partial<Work>): Partial<Work> =>
  Object.fromEntries(
    Object.entries(parts).map(([name, value]) => [name, inSightOf(name as PartName, value)]),
  );

export const leftBehindBy = <Name extends PartName>(name: Name, parts: Partial<Work>): Wording[] =>
  PARTS[name].leftBehind?.(parts[name] as Work[Name]) ?? [];

export function checkVersion(version: number): void {
  if (!(version > FORMAT_VERSION)) return;
  throw new MadiError({
    ko: '더 새로운 판의 마디에서 만든 것입니다. 페이지를 새로 고친 뒤 다시 열어 보세요.',
    en: 'It was made by a newer release of Madi. Reload the page and open it again.',
  });
}

/** Returns a stored value if it fits its schema, and otherwise says which field does not. */
export function check<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  stored: unknown,
): Value {
  const result = v.safeParse(schema, stored, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = [name, v.getDotPath(issue)].filter(Boolean).join('.');
  if (issue.received === 'undefined') {
    throw new MadiError({ ko: `${path} 항목이 빠져 있습니다.`, en: `${path} is missing.` });
  }
  const given = issue.received.slice(0, 40);
  if (!issue.expected) {
    throw new MadiError({
      ko: `${path}의 값(${given})을 쓸 수 없습니다.`,
      en: `${path} cannot be ${given}.`,
    });
  }
  const [ko, en] = issue.type.endsWith('length') ? [' 길이', 'The length of '] : [' 값', ''];
  throw new MadiError({
    ko: `${path}의${ko}(${given})이(가) 허용 범위(${issue.expected})를 벗어납니다.`,
    en: `${en}${path} is ${given}, but must be ${issue.expected}.`,
  });
}

export const readParts = (stored: Record<string, unknown>): Partial<Work> =>
  Object.fromEntries(
    PART_NAMES.filter((name) => name in stored).map((name) => [
      name,
      check<unknown>(name, PARTS[name].schema, stored[name]),
    ]),
  );
