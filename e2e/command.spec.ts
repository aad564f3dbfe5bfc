import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { expect } from '@playwright/test';
import { findBrowser } from '../tools/browser';
import { test } from './command';
import { doMainJob } from './mainJob';
import { eachRoom } from './rooms';
import { editor } from './support';

const MADI = [process.execPath, 'bin/madi.js'];
const madi = (...options) =>
  spawnSync(MADI[0], [MADI[1], ...options], { encoding: 'utf8', timeout: 30_000 });

// Browsers trust localhost as they do https, but no other name for this computer.
const CLASSROOM = 'teacher.test';
test.use({
  launchOptions: {
    executablePath: findBrowser(),
    args: [
      '--disable-gpu',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${CLASSROOM} 127.0.0.1`,
    ],
  },
});

/** Unlike `fetch`, it sends the path as written. */
async function statusOf({ port }, path, headers) {
  const [response] = await once(get({ host: '127.0.0.1', port, path, headers }), 'response');
  response.destroy();
  return response.statusCode;
}

test('the command gives its help and version, and names a bad option', () => {
  expect(madi('--help').stdout).toMatch(/--port.*--host.*--version/s);
  expect(madi('--version').stdout.trim()).toBe(JSON.parse(readFileSync('package.json')).version);
  for (const [options, reason] of [
    [['--port', '65536'], '0 to 65535'],
    [['--port', '80a'], '0 to 65535'],
    [['--host', ''], 'Give an address'],
    [['--prot', '1'], 'Did you mean --port'],
  ]) {
    expect(madi(...options)).toMatchObject({ status: 1, stderr: expect.stringContaining(reason) });
  }
});

test('it serves the site alone, to this computer, and explains a taken port', async ({ serve }) => {
  const { said, url } = await serve(...MADI);
  expect(said).toContain('Only this computer');
  expect(await statusOf(url, '/?embed')).toBe(200);
  for (const [status, paths] of [
    [403, ['/../package.json', '/%2e%2e/package.json', '/..%2fbin/madi.js']],
    [404, ['/package.json', '/assets', '/assets/']],
    [400, ['/%', '/index.html%00']],
  ]) {
    for (const path of paths) expect(await statusOf(url, path), path).toBe(status);
  }
  expect(await statusOf(url, '/', { range: 'bytes=10-5' })).toBe(416);

  expect(madi('--port', url.port)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(`^Port ${url.port} is taken.*--port`),
  });
  expect(await statusOf(url, '/')).toBe(200);
});

test('on localhost its page is isolated, so models get threads', async ({ page, serve }) => {
  const { url } = await serve(...MADI);
  await page.goto(`${url}#/lessons`);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
});

test('on plain HTTP the main job and every room work, and Share copies', async ({
  page,
  serve,
}) => {
  test.slow();
  const { url } = await serve(...MADI, '--host', '127.0.0.1');
  await doMainJob(page, `http://${CLASSROOM}:${url.port}/`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);

  // No service worker can give the workers their policy here, so the command does.
  const [worker] = page.workers();
  const elsewhere = `http://127.0.0.1:${url.port}/icon.svg`;
  const refusal = worker.evaluate(
    (to) =>
      new Promise((resolve) => {
        addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective));
        fetch(to).catch(() => {});
      }),
    elsewhere,
  );
  expect(await refusal).toBe('connect-src');

  for await (const name of eachRoom(page))
    await expect(page.getByRole('alert'), name).toHaveCount(0);

  await page.getByRole('link', { name: 'Compare', exact: true }).click();
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await expect(page.getByText('The link is copied.')).toBeVisible();
  await page.keyboard.press('Escape');
  await editor(page).press('ControlOrMeta+v');
  await expect(editor(page)).toContainText(`${CLASSROOM}:${url.port}/#/compare/1.`);

  await page.getByRole('button', { name: 'Use offline' }).click();
  await expect(page.getByRole('alert')).toContainText('cannot be kept for offline use');
});
