import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { build } from 'vite';
import { MADI_DIST, test } from './host';
import { eachRoom } from './rooms';
import { editor, paste, settled } from './support';

const MODEL = 'models/madi/onnx/model.onnx';
const WORDS = 'vocabularies/word.pack';

const unplug = (host) => {
  host.before = (_path, response) => response.destroy();
};
const releaseOf = (page) => page.locator('meta[name=release]').getAttribute('content');
const room = (page, name) => page.getByRole('navigation').getByRole('link', { name });

const kept = (page) =>
  page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url.split('/madi/').slice(1).join('/madi/'));
  });

async function expectRuler(page) {
  await expect(page.locator('[data-row="5"] .token').first()).toBeVisible();
  await settled(page);
}

/** Opens Compare, and waits until all that it downloaded is kept. */
async function visit(page, host) {
  await page.goto(host.url);
  await expectRuler(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const missing = async () => {
    const paths = (await kept(page)).map((address) => address.split('?')[0]);
    return host.sent.filter(
      (path) => path !== 'sw.js' && !/^icon/.test(path) && !paths.includes(path),
    );
  };
  await expect.poll(missing).toEqual([]);
}

test('a first visit downloads only its room, which then works offline', async ({
  page,
  context,
  host,
}) => {
  await visit(page, host);
  expect(
    host.sent.filter((path) => /models|runtime\/|tiktoken|(Decode|Train)Room/.test(path)),
  ).toEqual([]);
  const session = await context.newCDPSession(page);
  expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
  await session.send('Network.clearBrowserCache');
  await page.close();

  unplug(host);
  const later = await context.newPage();
  await later.goto(host.url);
  await expectRuler(later);
  await paste(later, '학교에 갔다');
  await expect(later.locator('[data-lane=morphemes]').first()).toContainText('NNGJKBVV+EP');
  await expect(later.getByRole('alert')).toHaveCount(0);

  // A room never opened names its file, and a retry loads it once the connection is back.
  await room(later, 'Train').click();
  await expect(later.getByRole('alert')).toContainText(/assets\/TrainRoom-.*reload/);
  host.before = undefined;
  await later.getByRole('button', { name: 'Retry' }).click();
  await expect(later.locator('[data-figure=steps]')).toBeVisible();
});

test('one button fetches everything, and continues after a failure', async ({ page, host }) => {
  test.slow();
  await visit(page, host);
  host.before = (path, response) => path === MODEL && response.destroy();
  await page.getByRole('button', { name: 'Use offline' }).click();
  const button = page.getByRole('button', { name: /Download everything \([\d.]+ MB\)/ });
  await button.click();
  await expect(page.getByRole('alert')).toContainText(MODEL);

  const before = (await kept(page)).map((address) => address.split('?')[0]);
  host.before = undefined;
  host.sent.length = 0;
  await button.click();
  await expect(page.getByText('Everything is kept.')).toBeVisible({ timeout: 90_000 });
  expect(host.sent).toContain(MODEL);
  expect(host.sent.filter((path) => before.includes(path))).toEqual([]);

  unplug(host);
  await page.reload();
  await expectRuler(page);
  for await (const name of eachRoom(page))
    await expect(page.getByRole('alert'), name).toHaveCount(0);
  const { sequences } = await page.evaluate(() => madi.generate('오늘', { max_new_tokens: 1 }));
  expect(sequences[0].ids).toHaveLength(1);
});

test('kept files that are damaged are downloaded again', async ({ page, host }) => {
  await visit(page, host);
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const request of await cache.keys()) {
      const bytes = await (await cache.match(request)).bytes();
      if (request.url.includes('/words.pack'))
        await cache.put(request, new Response(bytes.fill(0, 99, 199)));
      if (request.url.includes('.wasm'))
        await cache.put(request, new Response(bytes.subarray(0, 99)));
    }
  });
  await page.reload();
  await paste(page, '학교에 갔다');
  await expect(page.locator('[data-lane=morphemes]').first()).toContainText('NNGJKBVV+EP');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test.describe('a new release', () => {
  let folder: string;

  // Its weights and one vocabulary differ in one byte each, and keep their sizes.
  test.beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'madi-release-'));
    const publicDir = join(folder, 'public');
    cpSync('public', publicDir, { recursive: true });
    for (const [path, place] of [
      [MODEL, 3_000_000],
      [WORDS, 4 /* gzip's date */],
    ]) {
      const bytes = readFileSync(join(publicDir, path));
      bytes[place] ^= 1;
      writeFileSync(join(publicDir, path), bytes);
    }
    await build({ publicDir, logLevel: 'error', build: { outDir: join(folder, 'dist') } });
  });
  test.afterAll(() => rmSync(folder, { recursive: true }));

  test('is announced, never mixed with the old one, and keeps unchanged files', async ({
    page,
    context,
    host,
  }) => {
    await visit(page, host);
    const old = await releaseOf(page);
    // The page gets the model's code, but not yet its weights.
    host.before = (path, response) => path === MODEL && response.destroy();
    await expect(page.evaluate(() => madi.logProbability('오늘'))).rejects.toThrow(MODEL);
    host.before = undefined;
    await paste(page, '오래 열어 둔 탭');
    await page.evaluate(() => Object.assign(window, { untouched: true }));

    host.site = join(folder, 'dist');
    host.sent.length = 0;
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(page.getByText('A new release of Madi is ready')).toBeVisible();
    expect(host.sent.filter((path) => /^(dictionary|vocabularies)|woff2$/.test(path))).toEqual([
      WORDS,
    ]);

    // A tab of the new release leaves the old tab's files alone.
    const second = await context.newPage();
    await second.goto(host.url);
    await expectRuler(second);
    expect(await releaseOf(second)).not.toBe(old);
    await second.close();
    const versions = async (path) =>
      (await kept(page)).filter((address) => address.startsWith(path));
    expect(await versions(WORDS)).toHaveLength(2);

    // The old page works on, and refuses the new weights.
    expect(await page.evaluate(() => madi.analyze('학교'))).toMatchObject([{ tag: 'NNG' }]);
    await expect(page.evaluate(() => madi.logProbability('오늘'))).rejects.toThrow(
      /model\.onnx.*another release.*reload/,
    );
    expect(await versions(MODEL)).toEqual([]);
    await room(page, 'Train').click();
    await expect(page.getByRole('alert')).toContainText(/TrainRoom-.*reload the page/);
    await room(page, 'Compare').click();
    expect(await page.evaluate(() => window.untouched)).toBe(true);

    unplug(host);
    await page.getByRole('button', { name: 'Reload' }).click();
    await expect.poll(() => releaseOf(page)).not.toBe(old);
    await expectRuler(page);
    await expect(editor(page)).toHaveText('오래 열어 둔 탭');
    await expect.poll(() => versions(WORDS)).toHaveLength(1);
  });

  test('that is only half there leaves the old one in place', async ({ page, host }) => {
    await visit(page, host);
    const old = await releaseOf(page);
    host.site = join(folder, 'dist');
    host.before = (path, response) =>
      path === WORDS && response.end(readFileSync(join(MADI_DIST, WORDS)));
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) =>
        installing.addEventListener('statechange', () => resolve(installing.state)),
      );
    });
    expect(outcome).toBe('redundant');
    await page.reload();
    await expectRuler(page);
    expect(await releaseOf(page)).toBe(old);
  });
});

test.describe('without a service worker', () => {
  test('Compare works with storage blocked, and the dialog says why it cannot keep it', async ({
    page,
    host,
  }) => {
    await page.addInitScript(() => {
      const refuse = () => Promise.reject(new DOMException('Denied', 'SecurityError'));
      ServiceWorkerContainer.prototype.register = refuse;
      CacheStorage.prototype.open = refuse;
    });
    await page.goto(host.url);
    await expectRuler(page);
    await page.getByRole('button', { name: 'Use offline' }).click();
    await expect(page.getByRole('alert')).toContainText('cannot be kept for offline use');
  });

  test('a worker that fails to load is named, and can be retried', async ({ page, host }) => {
    host.before = (path, response) =>
      /text\.worker|sw\.js/.test(path) && response.writeHead(404).end();
    await page.goto(host.url);
    const problem = page.locator('[data-figure=ruler]').getByRole('alert');
    await expect(problem).toContainText(/assets\/text\.worker-/);
    host.before = undefined;
    await problem.getByRole('button', { name: 'Retry' }).click();
    await expect(page.locator('[data-lane=text]').first()).toBeVisible();
  });
});
