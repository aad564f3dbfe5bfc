/** The site's own files, kept in Cache Storage once used. The page and every worker share them. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { DownloadError, download } from '../network/download';
import { isBundled } from './release';

type OnProgress = (loaded: number) => void;

// Scripts are built into assets/, one level below the root, where the page and sw.js lie.
export const ROOT = new URL(
  import.meta.env.DEV ? '/' : '.',
  self.location.href.replace(/assets\/[^/]+\.js$/, ''),
).href;

/** A cache entry which says that the visitor asked for everything, in later releases too. */
export const EVERYTHING = 'everything';

export const openCache = async (): Promise<Cache> => caches.open(`madi ${ROOT}`);

export async function keptAddresses(): Promise<string[]> {
  return (await (await openCache()).keys()).map(({ url }) => url.slice(ROOT.length));
}

/** A host ignores `?v=`, so after a release it answers an old address with the new file. */
async function downloadChecked(address: string, onProgress?: OnProgress): Promise<Blob> {
  const [, hash] = address.split('?v=');
  if (hash === undefined) return download(ROOT + address, { onProgress });
  const blob = await download(ROOT + address, {
    onProgress,
    request: (url, init) => fetch(url, { ...init, cache: 'no-cache' }),
  });
  // Not crypto.subtle, which pages on plain HTTP lack.
  if (bytesToHex(sha256(new Uint8Array(await blob.arrayBuffer()))).startsWith(hash)) return blob;
  throw new DownloadError(ROOT + address, {
    ko: '파일이 손상되었거나 다른 판의 것입니다. 다시 해도 안 되면 페이지를 새로 고치세요.',
    en: 'It is damaged or from another release. If a retry fails too, reload the page.',
  });
}

/** Opens a file, and keeps it unless storage is full or blocked. */
export async function readFile<Content>(
  address: string,
  open: (file: Blob) => Promise<Content> | Content,
  onProgress?: OnProgress,
): Promise<Content> {
  const cache = await openCache().catch(() => undefined);
  try {
    const kept = await cache?.match(ROOT + address);
    if (kept) return await open(await kept.blob());
  } catch {
    // The kept copy is damaged, and would fail every retry. A new one takes its place.
  }
  const blob = await downloadChecked(address, onProgress);
  await cache?.put(ROOT + address, new Response(blob)).catch(() => undefined);
  return open(blob);
}

/** Makes sure that a file is kept, or fails. */
export async function keepFile(address: string, onProgress?: OnProgress): Promise<void> {
  const cache = await openCache();
  if (await cache.match(ROOT + address)) return;
  await cache.put(ROOT + address, new Response(await downloadChecked(address, onProgress)));
}

/** Keeps the code and fonts that this page or worker loads before the service worker has started. */
export function keepWhatLoads(): void {
  new PerformanceObserver((list) => {
    for (const { name, workerStart } of list.getEntries() as PerformanceResourceTiming[]) {
      const address = name.replace(ROOT, '');
      // A file missed here is kept when it is next used.
      if (workerStart === 0 && isBundled(address)) keepFile(address).catch(() => undefined);
    }
  }).observe({ type: 'resource', buffered: true });
}
