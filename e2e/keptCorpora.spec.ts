import { expect, test } from '@playwright/test';
import { settled } from './support';

test.use({ serviceWorkers: 'block' });

// 600 KB, which is too much for saved work and links.
const TABLE = `id,text\n${`1,${'가나다 '.repeat(60)}\n`.repeat(1000)}`;

const button = (page, name) => page.getByRole('button', { name, exact: true });
const chart = (page) => page.locator('[data-figure="sizes"]');

async function importTable(page) {
  await page.goto('#/corpus');
  for (const name of ['Jamo', 'Morpheme', 'Subword', 'Morpheme + subword', 'Word']) {
    await page.getByRole('checkbox', { name, exact: true }).uncheck();
  }
  await button(page, 'My files').click();
  const file = { name: 'large.csv', mimeType: 'text/csv', buffer: Buffer.from(TABLE) };
  await page.locator('dialog input[type="file"]').setInputFiles(file);
  await button(page, 'Import').click();
  await expect(chart(page)).toContainText('large.csv · 1,000 lines');
  await settled(page);
}

test('a large corpus outlasts a reload, serves Train too, and can be deleted', async ({ page }) => {
  await importTable(page);
  await page.reload();
  // The text column alone: 180 syllables and 59 spaces to 60 words.
  await expect(page.locator('[data-measure="tokensPerWord"]')).toHaveText('3.98');
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText('in the link: the corpus “large.csv”');
  await page.keyboard.press('Escape');

  await page.goto('#/train');
  await page.getByRole('radio', { name: 'Real size' }).check();
  await page.getByRole('radio', { name: 'My file' }).check();
  await page.getByLabel('File to train on').selectOption({ label: 'large.csv' });
  await expect(page.getByRole('textbox', { name: 'vocab_size' })).toHaveValue('8000');
  await page.getByRole('textbox', { name: 'vocab_size' }).fill('8');
  await button(page, 'Train').click();
  await expect(page.getByText('Learned 8 pieces from 1,000 lines')).toBeVisible();

  await page.getByText('Kept corpora: 1').click();
  await button(page, 'Delete large.csv').click();
  await button(page, 'Delete for good').click();
  await expect(page.getByText('“large.csv” is not in this browser')).toBeVisible();
  await page.goto('#/corpus');
  await page.reload();
  await expect(page.getByText('“large.csv” is not in this browser')).toBeVisible();
});

test('where storage is full, the page says so and the corpus is still measured', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...record) {
      if (this.name === 'files') throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, record);
    };
  });
  await importTable(page);
  await expect(page.getByText('“large.csv” lasts only until this tab is closed')).toBeVisible();
  await page.getByText('Kept corpora: 1').click();
  await expect(page.getByText('in this tab only')).toBeVisible();
});
