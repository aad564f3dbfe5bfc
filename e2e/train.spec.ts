import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { settled } from './support';

const VIEWS = [
  'BPE by steps',
  'In lockstep',
  'Unigram by rounds',
  'Domain mismatch',
  'The pipeline',
  'Real size',
];

async function open(page, view = VIEWS[0]) {
  await page.goto('#/train');
  await page.getByRole('radio', { name: view }).check();
}

const figure = (page, name) => page.locator(`[data-figure="${name}"]`);
const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, name) => page.getByRole('textbox', { name, exact: true });

async function importFile(page, name, text) {
  await button(page, 'Import a file').click();
  const dialog = page.getByRole('dialog');
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await dialog.locator('.button.primary').click();
  await expect(dialog).toBeHidden();
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await file.path());
}

test('BPE steps forward and back, and a piece opens into its tree', async ({ page }) => {
  await open(page);
  await field(page, 'Corpus').fill('학교에 학교에 대학교');
  await field(page, 'Test sentence').fill('대학교에');
  const winner = page.locator('.train-ranking li').first();
  const sentence = page.locator('.train-strip .train-piece');
  await expect(winner).toHaveText('학+교3');
  await expect(page.locator('.train-words .lit')).toHaveText(['학', '교', '학', '교']);

  await button(page, 'Merge').click();
  await expect(sentence).toHaveText(['▁', '대', '학교', '에']);
  await expect(winner).toHaveText('▁+학교2');
  await button(page, 'Back').click();
  await expect(sentence).toHaveCount(5);

  await page.getByRole('slider', { name: 'Merged' }).press('End');
  await expect(page.getByText('Merges possible: 5')).toBeVisible();
  await figure(page, 'vocabulary')
    .getByRole('button', { name: /학교에/ })
    .click();
  await expect(figure(page, 'merge-tree').locator('text[lang]')).toHaveText(
    '▁학교에 ▁학교 에 ▁ 학교 학 교'.split(' '),
  );

  await field(page, 'Corpus').fill(' ');
  await expect(page.getByRole('alert')).toContainText('The corpus is empty');
});

test('the lockstep calls out the first crossing and counts on', async ({ page }) => {
  await open(page, 'In lockstep');
  await expect(page.locator('.train-callout')).toContainText('나/NP and 는/JX');
  const counts = page.locator('.train-side .train-count b');
  await expect(counts).toHaveText(['1', '0']);
  await button(page, 'Back').click();
  await expect(counts).toHaveText(['0', '0']);
});

test('unigram prunes down to the pieces asked for', async ({ page }) => {
  await open(page, 'Unigram by rounds');
  await expect(figure(page, 'rivals').getByRole('listitem')).toHaveCount(5);
  await field(page, 'Pieces to keep').fill('4');
  await page.getByRole('button', { name: /^Last cut\s*4$/ }).click();
  await expect(page.locator('.train-rounds .train-piece.plain')).toHaveCount(4);
  await expect(figure(page, 'pruned')).toContainText('improbable');
});

test('byte_fallback ends the unknowns of another domain', async ({ page }) => {
  await open(page, 'Domain mismatch');
  const unknown = page.locator('.train-side .unknown');
  await expect(unknown.first()).toBeVisible();
  await page.getByRole('checkbox', { name: /byte_fallback/ }).check();
  await expect(unknown).toHaveCount(0);
});

test("the pipeline marks what the visitor's rule changes", async ({ page }) => {
  await open(page, 'The pipeline');
  await field(page, 'Sentence').fill('좋아ㅎ');
  await field(page, 'Replace').fill('ㅎ');
  await field(page, 'With').fill('해');
  await button(page, 'Add the rule').click();
  await expect(page.locator('.train-text')).toHaveText(['좋아ㅎ', '좋아해', '좋아해']);
  await expect(page.locator('.train-text mark')).toHaveText(['ㅎ', '해']);
});

test('a file becomes a tokenizer that is kept and exported', async ({ page }) => {
  await open(page, 'Real size');
  await importFile(page, 'notes.txt', `가나다 가나\n다라 가나다\n${'마'.repeat(2000)}`);
  await button(page, 'Train').click();
  await expect(page.getByRole('alert')).toContainText('It allows from 8 to');

  await field(page, 'vocab_size').fill('10');
  await button(page, 'Train').click();
  await expect(figure(page, 'result')).toContainText('Skipped 1 line');
  expect((await download(page, '.vocab')).toString()).toMatch(/^<unk>.*\n<s>.*\n<\/s>.*\n▁가\t/);

  await page.goto(await page.evaluate(() => madi.link()));
  await page.reload();
  await expect(page.getByText('notes.txt · 3 lines')).toBeVisible();
  await expect(field(page, 'vocab_size')).toHaveValue('10');
  await button(page, 'See it in Compare').click();
  await expect(
    page.getByText('bpe 10 · notes.txt').filter({ visible: true }).first(),
  ).toBeVisible();
});

test('training shows progress, cancels, and starts again', async ({ page }) => {
  await open(page, 'Real size');
  // Hundreds of candidates start at every letter here, which keeps unigram busy for minutes.
  const lines = Array.from({ length: 2000 }, (_, index) => `${'하'.repeat(1000)}${index}`);
  await importFile(page, 'long.txt', lines.join('\n'));
  await page.getByRole('radio', { name: 'unigram', exact: true }).check();
  await page.getByText('Lengths').click();
  await field(page, 'max_sentencepiece_length').fill('512');
  await button(page, 'Train').click();
  await expect(page.getByText(/about \d+ (s|min) left/)).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText('Nothing is stored yet')).toBeVisible();

  await page.getByRole('radio', { name: 'Sample' }).check();
  await page.getByRole('radio', { name: 'subword-nmt' }).check();
  await button(page, 'Train').click();
  await expect(figure(page, 'result').locator('pre')).toContainText('@@ ');
  expect((await download(page, '.codes')).toString()).toMatch(/^#version: 0.2\n\S+ \S+\n/);
});

test('the console trains, and names a bad argument', async ({ page }) => {
  await open(page);
  const result = await page.evaluate(async () => {
    const name = await madi.train('학교에 학교에 대학교', { model_type: 'bpe', vocab_size: 9 });
    const codes = await madi.learnCodes('학교에 학교에 대학교', { num_symbols: 1 });
    const written = await madi.applyCodes('학교에서', codes);
    const refusal = (call) => call.catch((error) => error.message);
    return {
      pieces: (await madi.tokenize('대학교', name)).map(({ piece }) => piece),
      codes: await madi.exportCodes(codes),
      written,
      undone: await madi.undoCodes(written),
      badSize: await refusal(madi.train('가', { vocab_size: -1 })),
      badCorpus: await refusal(madi.train(7, {})),
    };
  });
  expect(result).toEqual({
    pieces: ['▁', '대', '학교'],
    codes: '#version: 0.2\n학 교\n',
    written: '학교@@ 에@@ 서',
    undone: '학교에서',
    badSize: expect.stringContaining('vocab_size'),
    badCorpus: expect.stringContaining('corpus'),
  });
});

test('user words reach training, and the tokenizer follows them afterwards', async ({ page }) => {
  await open(page);
  const result = await page.evaluate(async () => {
    const options = { model_type: 'word', split_by_morpheme: true, hard_vocab_limit: false };
    const train = () => madi.train('학교에 갔다.', options);
    const firstOf = async (name) => (await madi.tokenize('학교에 갔다.', name))[0];
    const before = await train();
    const stock = await firstOf(before);
    await madi.setUserWords('학교에,,,-9000,NNG,*,F,학교에,*,*,*,*');
    return [stock, await firstOf(before), await firstOf(await train())];
  });
  expect(result).toMatchObject([
    { piece: '▁학교', unknown: false },
    { piece: '▁학교에', unknown: true },
    { piece: '▁학교에', unknown: false },
  ]);
});

for (const [colorScheme, width] of [
  ['light', 1440],
  ['dark', 390],
] as const) {
  test(`every view is accessible and fits ${width} px, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width, height: 900 });
    for (const view of VIEWS) {
      await open(page, view);
      if (view === 'Real size') await button(page, 'Train').click();
      if (VIEWS.indexOf(view) < 3) await button(page, 'Forward').click();
      await expect(page.locator('figure').first()).toBeVisible();
      await settled(page);
      expect((await new AxeBuilder({ page }).analyze()).violations, view).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(width);
    }
  });
}
