/** Serves one release. A newer one takes over once it has all that the visitor used of this one. */
import { registerRoute } from 'workbox-routing';
import { workerPolicy } from './policy';
import { forClass, isBundled, type Release, successors } from './release';
import { EVERYTHING, keepFile, keptAddresses, openCache, ROOT, readFile } from './siteFiles';

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: Release;

const release = RELEASE;
const PAGE = `index.html?v=${release.id}`;
const addresses = new Map(release.files.map(({ address }) => [address.split('?')[0], address]));

const pathOf = (url: URL): string => (url.origin + url.pathname).replace(ROOT, '');

async function install(): Promise<void> {
  const page = await fetch(ROOT + PAGE, { cache: 'no-cache' });
  const html = await page.text();
  if (!html.includes(release.id)) throw new Error('index.html is from another release.');
  const used = await keptAddresses();
  const shell = [...addresses].flatMap(([path, address]) =>
    html.includes(path) ? { address } : [],
  );
  const wanted = [
    ...(self.registration.active ? successors(release, used) : shell),
    ...(used.includes(EVERYTHING) ? forClass(release) : []),
  ];
  for (const { address } of wanted) await keepFile(address);
  await (await openCache()).put(ROOT + PAGE, new Response(html, page));
}

/** Files of earlier releases stay for as long as a page might need them. */
async function removeOldFiles(): Promise<void> {
  const kept = await keptAddresses();
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(ROOT)).length > 1) return;
  if (self.registration.installing || self.registration.waiting) return;
  const current = new Set([...addresses.values(), PAGE, EVERYTHING]);
  const cache = await openCache();
  for (const address of kept) if (!current.has(address)) await cache.delete(ROOT + address);
}

self.addEventListener('install', (event) => {
  event.waitUntil(
    install()
      .catch((error: Error) => {
        // A full disk must not hold the visitor on the old release for ever.
        if (error.name !== 'QuotaExceededError') throw error;
      })
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// A page says which release it is from, and hears of this one.
self.addEventListener('message', (event) => {
  event.ports[0].postMessage(release);
  if (event.data.id === release.id) event.waitUntil(removeOldFiles());
});

registerRoute(
  ({ request, url }) => request.mode === 'navigate' && ['', 'index.html'].includes(pathOf(url)),
  async ({ request }) => (await caches.match(ROOT + PAGE).catch(() => undefined)) ?? fetch(request),
);

// Data files, which are asked for with `?v=`, pass by: their reader keeps them itself.
registerRoute(
  ({ request, url }) =>
    request.mode !== 'navigate' &&
    (isBundled(pathOf(url)) || (request.destination !== '' && addresses.has(pathOf(url)))),
  async ({ url }) => {
    const address = addresses.get(pathOf(url)) ?? pathOf(url);
    // Browsers heed these only on a worker's script. An isolated page needs the second.
    const headers = {
      'Content-Security-Policy': workerPolicy(address),
      'Cross-Origin-Embedder-Policy': 'require-corp',
    };
    return readFile(address, (file) => new Response(file, { headers })).catch((error: unknown) => {
      // The likeliest cause, when online, is a release that has replaced the file.
      self.registration.update().catch(() => undefined);
      throw error;
    });
  },
);
