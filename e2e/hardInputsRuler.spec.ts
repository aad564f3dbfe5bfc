import { expect, test } from '@playwright/test';
import { editor, paste, settled } from './support';

test.use({ serviceWorkers: 'block' });

const [SYLLABLE, MORPHEME, SUBWORD, BYTES] = [1, 2, 3, 6];
const tokens = (page, row, kind = '') => page.locator(`.ruler [data-row="${row}"] .token${kind}`);
const characters = (page) => page.locator('.ruler [data-lane="text"] text');
const count = (page, name) =>
  page.getByRole('listitem', { name, exact: true }).locator('dd').first();
const middles = (shapes) =>
  shapes.evaluateAll((all) =>
    all.map((shape) => shape.getBoundingClientRect()).map(({ x, width }) => x + width / 2),
  );

async function show(page, text) {
  await paste(page, text);
  await settled(page);
}

test('odd text is drawn whole, in order and where it was typed', async ({ page }) => {
  await page.goto('');
  await show(page, '망했다🤦‍♀️ㅎ');
  await expect(characters(page)).toHaveText(['망', '했', '다', '🤦‍♀️', 'ㅎ']);

  await show(page, '가\ud83d나\0다\u2028라');
  await expect(characters(page)).toHaveText(['가', '‹D83D›', '나', '‹0000›', '다', '‹2028›', '라']);

  await show(page, '학교에 갔다'.normalize('NFD'));
  await expect(tokens(page, MORPHEME)).toHaveText(['학교', '에', '▃', '갔', '다']);
  await characters(page).getByText('에').hover();
  expect(await page.locator('.editor-lit').textContent()).toBe('에'.normalize('NFD'));

  await show(page, '밑줄▁과▃네모');
  await expect(tokens(page, SUBWORD, '.unknown')).toHaveText(['▁', '▃']);

  await show(page, 'مرحبا 안녕');
  const letters = await middles(characters(page));
  expect(letters).toEqual(letters.toSorted((a, b) => a - b));
  for (const [at, x] of (await middles(tokens(page, SYLLABLE).locator('rect'))).entries()) {
    expect(Math.abs(x - letters[at])).toBeLessThan(2);
  }
});

test('bytes lie under their syllable, and a typed special token is counted as read', async ({
  page,
}) => {
  await page.goto('');
  await page.getByRole('combobox', { name: 'Add a row' }).selectOption('o200k_base');
  await show(page, '뷁');
  const ids = await page.evaluate(async () => [...(await madi.encode('뷁', 'o200k_base'))]);
  await expect(tokens(page, BYTES)).toHaveCount(ids.length);
  expect((await tokens(page, BYTES).allTextContents()).join('').replaceAll(' ', '')).toBe('EBB781');

  await show(page, '<|endoftext|>');
  await expect(tokens(page, BYTES)).toHaveCount(1);
  await expect(count(page, 'GPT-4o (o200k_base)')).toHaveText('1');
  await page.getByRole('checkbox', { name: /as text/i }).check();
  // < | end of text | >
  await expect(count(page, 'GPT-4o (o200k_base)')).toHaveText('7');
  await expect(tokens(page, BYTES)).toHaveCount(7);
});

test('one letter 100,000 times can still be typed after', async ({ page }) => {
  await page.goto('');
  await show(page, 'ㅋ'.repeat(100_000));
  await editor(page).pressSequentially('끝!');
  await expect(characters(page).last()).toHaveText('!');
  await expect(count(page, 'Syllable')).toHaveText('100,002');
});

test('an edited text is drawn exactly as the same text pasted afresh', async ({ page }) => {
  await page.goto('');
  await show(page, '어제는 친구랑 도서관에 갔다.');
  for (const key of ['Home', 'ArrowRight', 'ArrowRight', 'Delete']) await editor(page).press(key);
  await editor(page).pressSequentially(' 밤 옛', { delay: 50 });
  await settled(page);
  const edited = await page.locator('.ruler svg').screenshot();
  await show(page, '');
  await show(page, '어제 밤 옛 친구랑 도서관에 갔다.');
  expect((await page.locator('.ruler svg').screenshot()).equals(edited)).toBe(true);
});
