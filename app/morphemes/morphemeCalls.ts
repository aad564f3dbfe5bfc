/** The analyzer's calls of `window.madi`. */
import * as v from 'valibot';
import { writeUserCsv } from '../../src/morphology/userCsv';
import { argument, textArgument } from '../api/arguments';
import { integerSchema } from '../state/part';
import { updatePart, useWork } from '../state/store';
import { textWorker } from '../workers/text';

const lineArgument = (line: unknown): string =>
  argument('line', v.pipe(v.string(), v.excludes('\n', 'Expected a single line')), line);

export const lattice = (line: string) => textWorker.call((api) => api.lattice(lineArgument(line)));

export const readings = (line: string, count = 5) =>
  textWorker.call((api) =>
    api.readings(lineArgument(line), argument('count', integerSchema(1, 512), count)),
  );

export async function setUserWords(csv: string): Promise<number> {
  const { entries } = await textWorker.call((api) => api.readUserCsv(textArgument('csv', csv)));
  updatePart('userWords', { entries });
  return entries.length;
}

export const userWords = async (): Promise<string> =>
  writeUserCsv(useWork.getState().userWords.entries);
