import { inflateSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { settled, shareLink } from './support';

const figure = (page, name) => page.locator(`[data-figure="${name}"]`);
const outputs = (page) => figure(page, 'results').locator('td[lang]');
const field = (page, name) => page.getByRole('textbox', { name });
const candidate = (page, name) => page.getByRole('application').getByRole('button', { name });
const strategy = (page, name) => page.getByRole('radio', { name, exact: true }).check();

/** The classic table, whose every number can be checked by hand. */
async function openTable(page, { compare = false } = {}) {
  await page.goto('#/decode');
  await page.getByLabel('Examples').selectOption({ label: 'Greedy against beams, by hand' });
  if (!compare) await page.getByLabel('Compare with a second setting').uncheck();
  await expect(outputs(page).first()).toHaveText('밥을 먹는다');
}

async function drag(page, handle, dx, dy) {
  await handle.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await handle.locator('rect').boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 3 });
  await page.mouse.up();
}

test('the bundled model’s tree follows top-p, and a link shows it to someone else', async ({
  page,
  browser,
}) => {
  await page.goto('#/decode');
  await settled(page);
  await expect(page.getByRole('slider', { name: 'top_p' })).toBeInViewport();
  await expect(page.getByText('A small teaching model')).toBeVisible();
  const opening = await outputs(page).allTextContents();
  const topP = await field(page, 'top_p').inputValue();

  await page.getByRole('slider', { name: 'top_p' }).fill('0');
  await expect(figure(page, 'distribution')).toContainText(/top-p leaves 1(?![\d,])/);
  expect(new Set(await outputs(page).allTextContents()).size).toBe(1);
  await field(page, 'top_p').fill(topP.replace('.', ','));
  await expect(outputs(page)).toHaveText(opening);

  await page.getByRole('button', { name: 'New draw' }).click();
  await settled(page);
  await candidate(page, 'not taken').first().click();
  await expect(candidate(page, 'your choice').first()).toBeVisible();
  await settled(page);
  const shared = await outputs(page).allTextContents();
  expect(shared).not.toEqual(opening);

  const other = await browser.newPage({ locale: 'en-US' });
  await other.goto(await shareLink(page));
  await settled(other);
  await expect(outputs(other)).toHaveText(shared);
  await expect(candidate(other, 'your choice').first()).toBeVisible();
  await other.close();
});

test('greedy search and two beams part on the table, which can be edited', async ({
  page,
  context,
}) => {
  await openTable(page, { compare: true });
  await expect(outputs(page)).toHaveText(['밥을 먹는다', '책을 읽는다']);
  await expect(figure(page, 'tree')).toContainText(/A1 · 0\.20.*B1 · 0\.36/);
  await expect(figure(page, 'results')).toContainText('A1 and B1 part at step 1');

  await strategy(page, 'B · Beam');
  await page.getByRole('button', { name: 'Forward' }).click();
  await expect(figure(page, 'candidates').getByRole('row').nth(1).getByRole('cell')).toHaveText([
    '1',
    '나는 책을',
    '␣읽는다',
    '90%',
    '0.36',
    '−1.022',
    '−0.511',
    'finishes',
  ]);
  await expect(figure(page, 'results')).toContainText('the length limit was reached');

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByRole('button', { name: 'Copy as Python (B)' }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain('num_beams=2,');

  await page.getByLabel('Your own continuation').fill('잠을 잔다');
  // The geometric mean of 0.1 and 0.7.
  await expect(page.getByRole('button', { name: 'Yours' })).toContainText('26%');

  await page.getByLabel('Weight of 잠을').fill('9');
  await expect(outputs(page)).toHaveText(['잠을 잔다', '잠을 잔다']);
});

test('the cuts can be dragged, and removed candidates say why', async ({ page }) => {
  await openTable(page);
  await strategy(page, 'Sampling');
  const chart = figure(page, 'distribution');
  await expect(chart).toContainText('3 tokens → top-k leaves 3');
  await drag(page, chart.getByRole('slider', { name: 'Top-p cut' }), 0, 16);
  await expect(field(page, 'top_p')).toHaveValue('0.8');
  await expect(candidate(page, '잠을 10%, removed by top_p')).toBeVisible();

  const { width } = await chart.locator('svg[data-picture]').boundingBox();
  await drag(page, chart.getByRole('slider', { name: 'Top-k cut' }), -0.6 * width, 0);
  await expect(candidate(page, '책을 40%, removed by top_k')).toBeVisible();
  await chart.getByRole('slider', { name: 'Top-k cut' }).press('ArrowRight');
  await expect(field(page, 'top_k')).toHaveValue('2');

  await strategy(page, 'Greedy');
  await page.getByRole('textbox', { name: 'Prompt' }).fill('오늘 나는 밥을 먹는다 나는');
  await field(page, 'no_repeat_ngram_size').fill('2');
  await expect(figure(page, 'candidates').locator('mark')).toHaveText('나는 밥을');
  await expect(figure(page, 'tree').locator('.marked')).toHaveText(['나는', '밥을']);

  await page.getByText('Least length, bad words').click();
  await field(page, 'bad_words_ids').fill('없는말, 읽는다');
  await expect(outputs(page)).toHaveText(['책을 빌린다']);
  await page.getByLabel('End tokens').fill('책을');
  await page.keyboard.press('Enter');
  await expect(outputs(page)).toHaveText(['책을']);
});

test('the tree is driven by the keyboard', async ({ page }) => {
  await openTable(page);
  const tree = page.getByRole('application');
  const step = page.getByRole('slider', { name: 'Step', exact: true });
  await tree.focus();
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowDown', 'Enter'])
    await page.keyboard.press(key);
  await expect(outputs(page)).toHaveText(['밥을 짓는다']);
  await page.getByRole('button', { name: 'Release the forced branch' }).click();
  await expect(outputs(page)).toHaveText(['밥을 먹는다']);

  await page.getByLabel('Hide later steps').check();
  await tree.press('Home');
  await expect(candidate(page, '먹는다')).toHaveCount(0);
  await tree.press('Space');
  await expect(step).toHaveValue('2');
  await expect(candidate(page, '먹는다')).toBeVisible();

  const toggleTable = figure(page, 'tree').getByRole('button', { name: 'Show as a table' });
  await toggleTable.click();
  await expect(figure(page, 'tree').getByRole('row')).toHaveCount(4);
  await toggleTable.click();
  const width = async () => (await candidate(page, '먹는다').boundingBox()).width;
  const before = await width();
  await tree.press('+');
  await expect.poll(width).toBeGreaterThan(before * 1.2);
});

test('bad settings and prompts get a message, and the next run works', async ({ page }) => {
  await openTable(page);
  const prompt = page.getByRole('textbox', { name: 'Prompt' });
  async function refused(input, bad, message) {
    const good = await input.inputValue();
    await input.fill(bad);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(input).toHaveValue(bad);
    await input.fill(good);
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  await refused(prompt, ' ', 'The prompt is empty');
  await refused(prompt, 'a '.repeat(9000), 'too long for this model');
  await page.getByText('Least length, bad words').click();
  await refused(field(page, 'bad_words_ids'), '밥을,책을,잠을', 'Every possible token is banned');
  await strategy(page, 'Sampling');
  await refused(field(page, 'temperature'), '0', 'divides by temperature');
  await strategy(page, 'Beam');
  await refused(field(page, 'num_return_sequences'), '9', 'is more than num_beams');
  await expect(outputs(page)).toHaveText(['책을 읽는다']);
});

test('an example sets the visitor’s own table aside', async ({ page }) => {
  await openTable(page);
  await field(page, 'Weight of 잠을').fill('9');
  await expect(outputs(page)).toHaveText(['잠을 잔다']);
  await page.getByLabel('Examples').selectOption({ label: 'Greedy against beams, by hand' });
  await expect(outputs(page)).toHaveText(['밥을 먹는다', '책을 읽는다']);
  await page.getByRole('button', { name: 'Back to my work' }).click();
  await expect(outputs(page)).toHaveText(['잠을 잔다']);
});

test.describe('while the bundled model is still on its way', () => {
  test.use({ serviceWorkers: 'block' });
  test.beforeEach(({ context }) => context.route('**/models/madi/**', () => {}));

  test('the table does not wait for it', async ({ page }) => {
    await page.goto('#/decode');
    await expect(page.locator('.downloads')).toBeVisible();
    await page.getByRole('combobox', { name: 'Model' }).selectOption('table');
    await expect(outputs(page).first()).toBeVisible({ timeout: 15_000 });
  });

  test('a link to the table leaves out the prompt that is not on show', async ({ page }) => {
    await page.goto('#/decode');
    await field(page, 'Prompt').fill('비밀 일기');
    const carried = async () => {
      const link = await page.evaluate(() => madi.link());
      return inflateSync(Buffer.from(link.split('.').at(-1), 'base64url')).toString();
    };
    expect(await carried()).toContain('비밀 일기');
    await page.getByRole('combobox', { name: 'Model' }).selectOption('table');
    expect(await carried()).not.toContain('비밀 일기');
  });
});

test('the console generates, scores and names a bad argument', async ({ page }) => {
  await page.goto('#/compare');
  const call = (name, ...args) =>
    page.evaluate(([name, args]) => madi[name](...args), [name, args]);
  const options = { num_beams: 3, num_return_sequences: 2, max_new_tokens: 5, min_new_tokens: 5 };
  const first = await call('generate', '오늘은', options);
  expect(first.modelCalls).toBe(5);
  expect(first.sequences.map(({ ids }) => ids.length)).toEqual([5, 5]);
  for (const word of 'abc') await call('loadModel', { table: { [word]: { end: 1 } } });
  expect(await call('generate', '오늘은', options)).toEqual({ ...first, modelCalls: 0 });

  const fluent = await call('logProbability', '서울은 한국의 도시이다.');
  expect(fluent).toBeGreaterThan(await call('logProbability', '.다이시도 의국한 은울서'));
  expect(await call('logProbability', '나는 책을 읽는다', 'table')).toBeCloseTo(Math.log(0.36));
  expect(await call('loadModel', 'table')).toBe('table');
  await expect(call('generate', 7)).rejects.toThrow(/prompt/);
  await expect(call('generate', '오늘은', { num_beams: 10_000 })).rejects.toThrow(/num_beams.* 32/);
  await expect(call('generate', '오늘은', { model: 'nothing' })).rejects.toThrow(/nothing/);
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`every figure is accessible on a phone, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 390, height: 844 });
    await openTable(page, { compare: true });
    await strategy(page, 'Beam-sample');
    for (const summary of await page.locator('main summary').all()) await summary.click();
    await settled(page);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
}
