import { expect } from '@playwright/test';
import { editor, settled, shareLink } from './support';

const outputs = (page) => page.locator('[data-figure="results"] td[lang]');
const openRoom = (page, name) => page.getByRole('navigation').getByRole('link', { name }).click();

/** Write Korean, compare six cuts, move top-p, and open the link in another profile. */
export async function doMainJob(page, site) {
  await page.goto(site);
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('영화를 봤다.');
  await expect(page.locator('.ruler .morpheme')).toHaveText(['NNG', 'JKO', 'VV+EP', 'EF', 'SF']);
  await expect(page.locator('.ruler [data-row]:has(.token)')).toHaveCount(6);
  await settled(page);
  const cuts = await page.locator('.ruler .token').allTextContents();

  await openRoom(page, 'Decode');
  await expect(outputs(page).first()).toBeVisible({ timeout: 90_000 });
  await settled(page);
  const before = await outputs(page).allTextContents();
  await page.getByRole('slider', { name: 'top_p' }).press('End');
  await expect(outputs(page)).not.toHaveText(before);
  await settled(page);
  const after = await outputs(page).allTextContents();

  const other = await page.context().browser().newPage();
  await other.goto(await shareLink(page));
  await expect(outputs(other)).toHaveText(after, { timeout: 90_000 });
  await openRoom(other, 'Compare');
  await expect(other.locator('.ruler .token')).toHaveText(cuts);
  await other.close();
}
