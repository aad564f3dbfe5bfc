import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { unpackAsset } from './assets';
import { damagedBytes, expectResultOrRefusal } from './testing/damage';

test.each(['dictionary/connections.pack', 'vocabularies/syllable.pack'])(
  'a damaged %s is refused, unless its content is whole',
  (path) => {
    const stored = readFileSync(`public/${path}`);
    const content = gunzipSync(stored);
    const unpack = async (copy) =>
      expect(content.equals(await unpackAsset(path, new Blob([copy])))).toBe(true);
    return expectResultOrRefusal(damagedBytes(stored), unpack, 10);
  },
);

test('the refusal names the file', () =>
  expect(unpackAsset('a.pack', new Blob(['<!doctype html>']))).rejects.toThrow(
    'a.pack is damaged',
  ));
