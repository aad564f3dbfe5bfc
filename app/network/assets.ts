/** Reads the site's own data files, from a worker. */
import assets from 'virtual:assets';
import { isPacked, type ReadAsset } from '../../src/assets';
import { addressOf } from '../offline/release';
import { readFile } from '../offline/siteFiles';
import type { Progress } from './progress';

const report = (progress: Progress): void => self.postMessage({ progress });

export const readAsset: ReadAsset = async (path) => {
  const { size = 0, hash = '' } = assets[path] ?? {};
  // A file that is already kept reports nothing: drawing a bar would only slow a return visit.
  let downloading = false;
  try {
    const blob = await readFile(addressOf(path, hash), (loaded) => {
      downloading = true;
      report({ file: path, loaded, size });
    });
    const body = isPacked(path) ? blob.stream().pipeThrough(new DecompressionStream('gzip')) : blob;
    return new Uint8Array(await new Response(body).arrayBuffer());
  } finally {
    if (downloading) report({ file: path, loaded: size, size, done: true });
  }
};
