import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { constants, deflateSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { editor, forbidStorage, linkWith, paste, shareLink, storedWork, write } from './support';

test.use({ serviceWorkers: 'block' });

const TEXT = '한글 100% & 😀+#';

const withText = (text) => ({ compare: { text, rows: ['syllable'] } });

/** A blog whose page is this HTML. On localhost it shares Madi's storage; on 127.0.0.1 it does not. */
async function startBlog(html) {
  const server = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html').end(html),
  );
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return server;
}

async function embedSnippet(page) {
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await page.getByRole('radio', { name: 'Embed' }).check();
  const snippet = await page.getByRole('textbox', { name: 'HTML snippet' }).inputValue();
  await page.keyboard.press('Escape');
  return snippet;
}

test('work survives a reload, stays out of the address, and opens in another profile', async ({
  page,
  browser,
}) => {
  await page.goto('');
  await page.getByRole('textbox', { name: 'Subword', exact: true }).fill('8,000');
  await write(page, TEXT);
  await page.reload();
  await expect(editor(page)).toHaveText(TEXT);
  const link = await shareLink(page);
  expect(link).toBe(await page.evaluate(() => madi.link()));
  expect(new URL(page.url()).hash).toBe('');

  const [site, fragment] = link.split('#');
  for (const address of [link, `${site}#${fragment.replaceAll('/', '%2F').replace('.', '%2E')}`]) {
    const other = await browser.newPage();
    await other.goto(address);
    await expect(editor(other)).toHaveText(TEXT);
    await expect(other.getByRole('textbox', { name: 'Subword', exact: true })).toHaveValue('8000');
    expect(new URL(other.url()).hash).toBe('#/compare');
    await other.close();
  }
});

test('a link leaves out rooms that this tab has not used', async ({ page, context, browser }) => {
  await page.goto('');
  await write(page, '어제 붙여 넣은 비밀');
  const today = await context.newPage();
  await today.goto('#/morphemes');
  const other = await browser.newPage();
  await other.goto(await shareLink(today));
  await other.getByRole('link', { name: 'Compare' }).click();
  await expect(editor(other)).toContainText('도서관');
  await other.close();
});

test('opening a link keeps earlier work one click away', async ({ page }) => {
  await page.goto('');
  await write(page, '내 작업');
  await page.goto(linkWith(withText('남의 작업'), 'compare', { vocabularies: 'older' }));
  await expect(editor(page)).toHaveText('남의 작업');
  await expect(page.getByText('have changed since')).toBeVisible();
  await page.getByRole('button', { name: 'Back to my work' }).click();
  await expect(editor(page)).toHaveText('내 작업');
  await page.getByRole('button', { name: 'Saved work' }).click();
  await page
    .getByRole('listitem')
    .filter({ hasText: '남의 작업' })
    .getByRole('button', { name: 'Open' })
    .click();
  await expect(editor(page)).toHaveText('남의 작업');
});

test('a link that cannot be opened says why, and the work stays', async ({ page }) => {
  await page.goto('');
  await write(page, '내 작업');
  // Each block makes 1 MB, so this link of 1.9 MB, about the longest that a browser takes, makes 1.4 GB.
  const block = deflateSync(Buffer.alloc(1e6, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  const huge = Buffer.concat([block, ...Array(1400).fill(block.subarray(2))]);
  for (const [link, reason] of [
    [linkWith(withText(TEXT)).slice(0, -9), 'cut short'],
    ['#/compare/2.AAAA', 'newer release'],
    [`#/compare/1.${huge.toString('base64url')}`, '2 MB'],
  ]) {
    await page.goto(link);
    await expect(page.getByRole('alert').last()).toContainText(reason);
    await expect(editor(page)).toHaveText('내 작업');
  }
});

test('two tabs keep their own work, and Back and Forward move between rooms', async ({
  page,
  context,
}) => {
  await page.goto('');
  await write(page, '처음');
  const second = await context.newPage();
  await second.goto('');
  await write(second, '둘째 탭');
  await write(page, '첫째 탭');
  for (const [tab, text] of [
    [second, '둘째 탭'],
    [page, '첫째 탭'],
  ]) {
    await tab.reload();
    await expect(editor(tab)).toHaveText(text);
  }
  await page.getByRole('link', { name: 'Lessons' }).click();
  await page.goBack();
  await expect(editor(page)).toHaveText('첫째 탭');
  await page.goForward();
  await expect(page.getByRole('heading', { name: 'My lessons' })).toBeVisible();
});

test('a link too long for a code says so, and its file opens', async ({
  page,
  browser,
  baseURL,
}) => {
  await page.goto('');
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await page.getByRole('radio', { name: 'QR code' }).check();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await page.keyboard.press('Escape');

  const varied = Array.from({ length: 2000 }, (_, at) =>
    String.fromCharCode(0xac00 + ((at * at * 31) % 11171)),
  ).join('');
  await paste(page, `긴 글 ${varied}`);
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await expect(page.getByText('longer than some messengers allow')).toBeVisible();
  await page.getByRole('radio', { name: 'QR code' }).check();
  await expect(page.getByText('too long for a QR code')).toBeVisible();
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save as a file' }).click();
  const buffer = await readFile(await (await saving).path());

  const other = await browser.newPage();
  await other.goto(baseURL);
  await other.getByRole('button', { name: 'Saved work' }).click();
  await other
    .locator('dialog input[type=file]')
    .setInputFiles({ name: 'a.madi.json', mimeType: 'application/json', buffer });
  await expect(editor(other)).toContainText(`긴 글 ${varied.slice(0, 20)}`);
  await other.close();
});

test('an embed works in another site, with or without storage, and leaves saved work alone', async ({
  page,
  context,
}) => {
  await page.goto('');
  const text = "강의 '></iframe><b>예문</b>&amp;";
  await write(page, text);
  const snippet = await embedSnippet(page);
  expect(snippet).toMatch(/^<iframe src="[^"<>&]+#\/compare\/1\.[\w-]+"[^<>]+><\/iframe>$/);
  await write(page, '내 작업');
  const before = await storedWork(page);

  const server = await startBlog(snippet);
  for (const host of ['localhost', '127.0.0.1']) {
    const blog = await context.newPage();
    if (host !== 'localhost') await blog.addInitScript(forbidStorage);
    await blog.goto(`http://${host}:${server.address().port}/`);
    const frame = blog.frameLocator('iframe');
    await expect(editor(frame)).toHaveText(text);
    await paste(frame, '독자');
    await expect(frame.locator('[data-row="1"] .token')).toHaveText(['독', '자']);
    await expect(frame.getByRole('alert')).toHaveCount(0);
    await blog.close();
  }
  server.close();
  expect(await storedWork(page)).toBe(before);
});

test('embedded lessons play side by side, and leave the history of their page alone', async ({
  page,
  context,
}) => {
  await page.goto('#/lessons');
  await page.locator('input[type=file]').setInputFiles('app/state/fixtures/v1/lesson.madi.json');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('첫 시간');
  const own = await embedSnippet(page);
  await page.goto('#/lessons/six-cuts/2');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('2/5');
  const server = await startBlog((own + (await embedSnippet(page))).replaceAll('lazy', 'eager'));

  const blog = await context.newPage();
  await blog.addInitScript(forbidStorage);
  await blog.goto(`http://127.0.0.1:${server.address().port}/`);
  const visits = await blog.evaluate(() => history.length);
  const [teachers, course] = [0, 1].map((at) => blog.locator('iframe').nth(at).contentFrame());
  await course.getByRole('button', { name: 'Back', exact: true }).click();
  await expect(course.getByRole('heading', { level: 1 })).toContainText('1/5');
  await teachers.getByRole('button', { name: 'Show the answer' }).click();
  await expect(teachers.getByText('<b>설명</b>')).toBeVisible();
  await expect(editor(teachers)).toHaveText(TEXT);
  await teachers.getByRole('button', { name: 'Next', exact: true }).click();
  await expect(teachers.getByRole('heading', { level: 1 })).toContainText('2/2');
  expect(await blog.evaluate(() => history.length)).toBe(visits);
  for (const frame of [teachers, course]) await expect(frame.getByRole('alert')).toHaveCount(0);
  server.close();
});
