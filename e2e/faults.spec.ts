/** `compare.spec.ts` has more failed downloads and dead workers, and `offline.spec.ts` new releases. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { MADI_DIST, test } from './host';
import { editor, paste, settled, write } from './support';

test.use({ serviceWorkers: 'block' });

const WORDS = 'dictionary/words.pack';

const morphemes = (page) => page.locator('.ruler .morpheme');
const room = (page, name) => page.getByRole('navigation').getByRole('link', { name });

/** Sends half of the dictionary, and gives the response, which then hangs. */
const sendHalf = (host) =>
  new Promise((resolve) => {
    host.before = (path, response) => {
      if (path !== WORDS) return;
      const bytes = readFileSync(join(MADI_DIST, path));
      response.writeHead(200, { 'Content-Length': bytes.length });
      response.write(bytes.subarray(0, bytes.length >> 1), () => resolve(response));
    };
  });

async function expectRetryToWork(page, host, reason) {
  await expect(page.getByRole('alert').first()).toContainText(reason);
  await settled(page);
  host.before = undefined;
  await page.getByRole('button', { name: 'Retry' }).first().click();
  await expect(morphemes(page)).toHaveText(['NNG', 'JKB', 'VV+EP', 'EF']);
  await expect(page.getByRole('alert')).toHaveCount(0);
}

test('a download that stalls is given up and named, and a retry works', async ({ page, host }) => {
  // Playwright's clock does not reach workers, so theirs runs 30 seconds on when the test says.
  await page.route('**/text.worker*', async (route) => {
    const response = await route.fetch();
    const clock = `{
      const { setTimeout: set, clearTimeout: clear } = self, due = new Map();
      self.setTimeout = (run, ms) => ms === 30000 ? (due.set(run, run), run) : set(run, ms);
      self.clearTimeout = (timer) => due.delete(timer) || clear(timer);
      self.passTime = () => due.size === 1 && (due.forEach((run) => run()), true);
    }`;
    await route.fulfill({ response, body: clock + (await response.text()) });
  });
  const stalled = sendHalf(host);
  await page.goto(host.url);
  await paste(page, '학교에 갔어요');
  await stalled;
  await expect(page.getByRole('progressbar')).toBeVisible();
  const [worker] = page.workers();
  // A request that waited its turn asks for the file again, and stalls again.
  await expect(async () => {
    await worker.evaluate(() => passTime());
    expect(await page.getByRole('alert').count()).toBeGreaterThan(0);
    expect(await page.locator('[aria-busy="true"], .downloads').count()).toBe(0);
  }).toPass();
  await expectRetryToWork(page, host, /words\.pack.*Nothing arrived for 30 seconds/);
});

test('a connection that drops halfway is named, and a retry works', async ({ page, host }) => {
  const sending = sendHalf(host);
  await page.goto(host.url);
  await paste(page, '학교에 갔어요');
  const response = await sending;
  host.before = (path, next) => path === WORDS && next.destroy();
  response.destroy();
  await expectRetryToWork(page, host, /words\.pack.*Check the connection/);
});

test('a reload in the middle of a download keeps the text, and finishes', async ({
  page,
  host,
}) => {
  const sending = sendHalf(host);
  await page.goto(host.url);
  await write(page, '학교에 갔어요');
  await sending;
  host.before = undefined;
  await page.reload();
  await expect(morphemes(page)).toHaveText(['NNG', 'JKB', 'VV+EP', 'EF']);
});

test('a page whose own code never arrives says so', async ({ page, host }) => {
  host.before = (path, response) => path.endsWith('.js') && response.destroy();
  await page.goto(host.url);
  await expect(page.getByText('check the connection and reload')).toBeVisible();
});

test('a room whose code is answered with HTML is named, and a retry works', async ({
  page,
  host,
}) => {
  host.before = (path, response) =>
    path.includes('TrainRoom') && response.setHeader('Content-Type', 'text/html').end('<p>Log in');
  await page.goto(`${host.url}#/train`);
  await expect(page.getByRole('alert')).toContainText(/assets\/TrainRoom-/);
  host.before = undefined;
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.locator('[data-figure=steps]')).toBeVisible();
});

test('an error in one figure or room leaves the others working', async ({ page, host }) => {
  await page.goto(host.url);
  await write(page, '학교에 갔어요');
  await room(page, 'Lessons').click();
  await settled(page);
  // Whatever draws an SVG text now fails, as the ruler does; the editor draws none.
  await page.evaluate(() => {
    const { createElementNS } = Document.prototype;
    window.mend = () => Object.assign(Document.prototype, { createElementNS });
    Document.prototype.createElementNS = function (space, tag) {
      if (tag === 'text') throw new Error('No ink');
      return createElementNS.call(this, space, tag);
    };
  });
  await room(page, 'Compare').click();
  await expect(page.locator('[data-figure=ruler]').getByRole('alert')).toContainText('No ink');
  await expect(editor(page)).toHaveText('학교에 갔어요');
  await room(page, 'Lessons').click();
  await expect(page.getByRole('heading', { name: 'My lessons' })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await room(page, 'Compare').click();
  await expect(page.getByRole('alert').first()).toBeVisible();
  await page.evaluate(() => void mend());
  await expectRetryToWork(page, host, 'No ink');
});
