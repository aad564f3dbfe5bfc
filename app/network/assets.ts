/** Reads the site's own data files, from a worker. */
import assets from 'virtual:assets';
import { damagedAsset, type ReadAsset, unpackAsset } from '../../src/assets';
import { addressOf } from '../offline/release';
import { readFile } from '../offline/siteFiles';
import type { Progress } from './progress';

const report = (progress: Progress): void => self.postMessage({ progress });

async function bytesOf(path: string, file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size !== assets[path]?.size) throw damagedAsset(path);
  return unpackAsset(path, file);
}

export const readAsset: ReadAsset = async (path) => {
  const { size = 0, hash = '' } = assets[path] ?? {};
  // A file that is already kept reports nothing: drawing a bar would only slow a return visit.
  let downloading = false;
  try {
    return await readFile(
      addressOf(path, hash),
      (file) => bytesOf(path, file),
      (loaded) => {
        downloading = true;
        report({ file: path, loaded, size });
      },
    );
  } finally {
    if (downloading) report({ file: path, loaded: size, size, done: true });
  }
};
