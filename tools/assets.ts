import { readFile } from 'node:fs/promises';
import { type ReadAsset, unpackAsset } from '../src/assets';

/** Reads `public/` in Node, for tests and tools. */
export const readAsset: ReadAsset = async (path) => {
  const stored = await readFile(new URL(`../public/${path}`, import.meta.url));
  return unpackAsset(path, new Blob([stored]));
};
