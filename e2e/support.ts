import { expect } from '@playwright/test';
import { pasteInto } from '../tools/paste';

/** Waits until the room is drawn and nothing is being computed or downloaded. */
export async function settled(page) {
  await expect(page.locator('main h1')).toBeVisible();
  await expect(page.locator('main :is(figure, .panel, .own-lessons)').first()).toBeAttached();
  // Twice, since one result may start the next request.
  for (const _ of [1, 2]) {
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await expect(page.locator('[aria-busy="true"], .downloads')).toHaveCount(0, {
      timeout: 90_000,
    });
  }
}

export const editor = (page) => page.getByRole('textbox', { name: 'Text to compare' });

export const paste = (page, text) => pasteInto(editor(page), text);

export async function shareLink(page) {
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.keyboard.press('Escape');
  return link;
}

/** What the browser has stored of the visitor's work, as text. */
export const storedWork = (page, database = 'madi-work') =>
  page.evaluate(async (name) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const opened = await done(indexedDB.open(name));
    const records = await done(opened.transaction('records').objectStore('records').getAll());
    opened.close();
    return JSON.stringify(records);
  }, database);

/** Pastes, and waits until the text is saved. */
export async function write(page, text) {
  await paste(page, text);
  await expect.poll(() => storedWork(page)).toContain(text);
}

export { linkWith } from '../tools/link';

/** An init script. */
export function forbidStorage() {
  for (const name of ['indexedDB', 'localStorage', 'sessionStorage', 'caches']) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  }
}
