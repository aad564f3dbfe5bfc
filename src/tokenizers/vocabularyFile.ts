/** A bundled vocabulary: a line of credit, then one entry a line in the order of their ids. */
import { damagedAsset, type ReadAsset } from '../assets';
import { opensWithSpecials, type Strategy } from './strategies';

/** Hangul compresses better as UTF-16 than as UTF-8. */
export const VOCABULARY_ENCODING = 'utf-16le';

export const vocabularyPath = (strategy: Strategy): string => `vocabularies/${strategy}.pack`;

export const vocabularyText = (credit: string, pieces: readonly string[]): string =>
  [credit, ...pieces].join('\n');

export async function readVocabulary(readAsset: ReadAsset, strategy: Strategy): Promise<string[]> {
  const path = vocabularyPath(strategy);
  const text = new TextDecoder(VOCABULARY_ENCODING).decode(await readAsset(path));
  const pieces = text.split('\n').slice(1);
  if (opensWithSpecials(pieces)) return pieces;
  throw damagedAsset(path);
}
