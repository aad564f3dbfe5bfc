import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { editor, paste, settled, shareLink } from './support';

// The morphemes are 나|랑 쇼핑|하|자|. and 학교|에 갔|다|.
const TWO_LINES = '나랑 쇼핑하자.\n학교에 갔다.\n';
const CONSTITUTION = readFileSync('public/samples/constitution.txt', 'utf8');

const button = (page, name) => page.getByRole('button', { name, exact: true });
const figure = (page, name) => page.locator(`[data-figure="${name}"]`);
const cell = (page, row, measure) =>
  figure(page, 'results').getByRole('row', { name: row }).locator(`[data-measure="${measure}"]`);

async function openRoom(page) {
  await page.goto('#/corpus');
  await settled(page);
}

async function pick(page, name, content, opener = 'My files') {
  await button(page, opener).first().click();
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
  await page.locator('dialog input[type="file"]').setInputFiles(file);
}

async function importFile(page, ...file) {
  await pick(page, ...file);
  await button(page, 'Import').click();
}

async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

async function keepOnly(page, ...kept) {
  for (const name of ['Jamo', 'Syllable', 'Morpheme', 'Subword', 'Morpheme + subword', 'Word']) {
    await page.getByRole('checkbox', { name, exact: true }).setChecked(kept.includes(name));
  }
}

test('opens on a sample, and its evidence leads to the ruler without losing the text there', async ({
  page,
}) => {
  await page.goto('#/compare');
  await paste(page, '내가 쓰던 글');
  await page.getByRole('link', { name: 'Corpus' }).click();
  await expect(figure(page, 'sizes').locator('[data-series]')).toHaveCount(6);

  await figure(page, 'results').getByRole('button', { name: 'Tokens per sentence' }).click();
  await expect(figure(page, 'results').getByRole('rowheader').last()).toContainText('Jamo');

  // The Constitution numbers its paragraphs ①, ②, which the vocabularies lack.
  await cell(page, /Subword 8K/, 'oovRate')
    .getByRole('button')
    .click();
  await expect(page.locator('.corpus-leads li').first()).toContainText(
    `①(unknown)${CONSTITUTION.split('①').length - 1}`,
  );
  await settled(page);
  await button(page, 'On the ruler').first().click();
  await expect(editor(page)).toHaveText('제1조 ① 대한민국은 민주공화국이다.');
  await expect(page.locator('main')).toContainText('Subword 8K');
  await button(page, 'Back to my text').click();
  await expect(editor(page)).toHaveText('내가 쓰던 글');
});

test('a CP949 table is stopped, read in one click, measured, saved and shared', async ({
  page,
  browser,
}) => {
  await openRoom(page);
  // "id;text", then "1;똠방각하": 똠 is in CP949 but not in EUC-KR.
  const table = Buffer.concat([
    Buffer.from('id;text\r\n1;'),
    Buffer.from('8c63b9e6b0a2c7cf', 'hex'),
  ]);
  await pick(page, '=1+1.csv', table);
  await expect(page.getByRole('alert')).toContainText('not valid UTF-8');
  await expect(button(page, 'Import')).toBeDisabled();
  await button(page, 'Read as CP949').click();
  await expect(page.getByRole('cell', { name: '똠방각하' })).toBeVisible();
  await expect(page.getByRole('radio', { name: 'text', exact: true })).toBeChecked();
  await expect(button(page, 'Import')).toBeEnabled();
  expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([]);
  await button(page, 'Import').click();
  await expect(cell(page, /Syllable/, 'tokensPerSentence')).toHaveText('4.0');

  const csv = await downloaded(page, () => button(page, 'CSV').click());
  expect(csv.text).toContain(`"'=1+1.csv",syllable,Syllable 2K,true,2000,1,4,`);
  const json = await downloaded(page, () => button(page, 'JSON').click());
  expect(JSON.parse(json.text)[1]).toMatchObject({ tokens: 4, sentenceLengths: { 4: 1 } });

  const other = await browser.newPage({ locale: 'en-US' });
  await other.goto(await shareLink(page));
  await expect(cell(other, /Syllable/, 'tokensPerSentence')).toHaveText('4.0');
  await other.close();
});

test('pasted text stands beside a sample, and a dropped workbook is named', async ({ page }) => {
  await openRoom(page);
  await button(page, 'Compare with another corpus').click();
  await button(page, 'My files').last().click();
  await page.getByRole('textbox', { name: 'Text to paste' }).fill(TWO_LINES);
  await button(page, 'Use this text').click();
  await button(page, 'Import').click();
  // 13 characters and 2 spaces; the word tokens 나랑, 쇼핑하자, 학교에 and 갔다 span, and the full stops do not.
  await expect(cell(page, /Syllable 2K Pasted/, 'tokensPerSentence')).toHaveText('7.5');
  await expect(cell(page, /Word 64K Pasted/, 'spanningRate')).toHaveText('66.7%');

  await page.getByRole('radio', { name: 'Over the limit' }).check();
  await page.getByRole('textbox', { name: 'Limit in tokens' }).fill('7');
  await expect(cell(page, /Syllable 2K Pasted/, 'overLimitRate')).toHaveText('50.0%');
  await expect(figure(page, 'lengths')).toContainText('Syllable 2K · 50.0%');

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['PK'], '성적.xlsx'));
    return transfer;
  });
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  await expect(page.getByRole('alert')).toContainText(
    'spreadsheet workbook. Save it as “CSV UTF-8”',
  );
});

test('a corpus goes out as pieces or ids, line for line, and comes back', async ({ page }) => {
  await openRoom(page);
  await keepOnly(page, 'Morpheme + subword');
  // Large enough for two workers, whose blocks must come out in order.
  const text = Array.from({ length: 9000 }, (_, line) =>
    line % 7 ? `학교에 ${line}번 갔다.` : '',
  );
  const original = `${text.join('\n')}\n`;
  await importFile(page, 'days.txt.gz', gzipSync(original));

  for (const form of ['Pieces', 'Ids']) {
    await page.getByRole('radio', { name: form, exact: true }).check();
    const saved = await downloaded(page, () => button(page, 'Save tokenized: days.txt.gz').click());
    expect(saved.text.split('\n')).toHaveLength(9001);
    if (form === 'Pieces') expect(saved.text.slice(0, 11)).toBe('\n▁학교 ▁에 ▃ ▁');
    const back = await downloaded(page, () =>
      importFile(page, saved.name, saved.text, 'Turn a file back into text'),
    );
    expect(back.text === original).toBe(true);
  }
});

test('a large corpus shows partial results, can be cancelled, and is there after a reload', async ({
  page,
}) => {
  await openRoom(page);
  await importFile(page, 'large.txt.gz', gzipSync(CONSTITUTION.repeat(1000)));
  await expect(figure(page, 'sizes')).toContainText('lines so far');
  await button(page, 'Cancel').click();
  await expect(page.getByText('The figures cover only that part')).toBeVisible();
  await expect(figure(page, 'results')).toContainText('Results so far');
  await expect
    .poll(() => page.workers().filter((w) => w.url().includes('corpus.worker')))
    .toEqual([]);

  await expect(page.getByText('Kept corpora: 1')).toBeVisible();
  await page.reload();
  await expect(figure(page, 'sizes')).toContainText(/large.txt.gz · [\d,]+ lines so far/);
});

test('NSMC is fetched only on request, from the pinned commit', async ({ page, context }) => {
  const requests = [];
  await context.route('https://raw.githubusercontent.com/**', (route) => {
    requests.push(route.request().url());
    const body = 'id\tdocument\tlabel\n11\t"정말 ""명작"""\t1\n12\t\t0\n13\t지루했다\t0\n';
    return route.fulfill({ body, headers: { 'Access-Control-Allow-Origin': '*' } });
  });
  await openRoom(page);
  await page.getByLabel('Text to measure').selectOption({ label: 'NSMC film reviews' });
  const agree = page.getByRole('button', { name: 'Download from raw.githubusercontent.com' });
  await expect(agree).toBeVisible();
  expect(requests).toEqual([]);
  await agree.click();
  await expect(cell(page, /Syllable/, 'tokensPerSentence')).toHaveText('5.5');
  expect(requests).toEqual([expect.stringMatching(/e9t\/nsmc\/cc0670e8\w+\/ratings_test\.txt$/)]);
});

test('the console measures, and user words reach it and the room', async ({ page }) => {
  await openRoom(page);
  const call = (name, ...args) =>
    page.evaluate(
      ([name, args]) => madi[name](...args).catch((error) => error.message),
      [name, args],
    );
  expect(await call('measure', TWO_LINES, 'word')).toMatchObject({
    tokens: 6,
    spanningRate: 4 / 6,
  });
  expect(await call('measure', ' \n', 'word')).toEqual({ tokens: 0, oovRate: 0, spanningRate: 0 });
  expect(await call('measure', 5, 'word')).toMatch(/^corpus:/);
  expect(await call('measure', '글', 'nonesuch')).toMatch(/no tokenizer "nonesuch"/);
  // Of 학, 교, 에 and 나, the training text shows all but 에 twice.
  const options = { seen: 1, limit: 3, training: '학교 나\n나 학교' };
  expect(await call('study', '학교에나', ['syllable'], options)).toMatchObject([
    { tokenizer: 'syllable', underTrainedRate: 0.25, overLimitRate: 1 },
  ]);

  await importFile(page, 'one.txt', '학교에');
  await expect(cell(page, /Word 64K/, 'spanningRate')).toHaveText('100%');
  await call('setUserWords', '학교에,,,-9000,NNG,*,F,학교에,*,*,*,*');
  await expect(cell(page, /Word 64K/, 'spanningRate')).toHaveText('0%');
  expect(await call('measure', '학교에', 'word')).toMatchObject({ spanningRate: 0 });
});

test('an added tokenizer is measured with the options chosen for it', async ({ page }) => {
  await openRoom(page);
  await importFile(page, 'end.txt', '<|endoftext|>\n');
  await page.getByLabel('Add a tokenizer').first().selectOption('cl100k_base');
  // tiktoken reads it as one token, or as text: < | endo ft ext | >
  await expect(cell(page, /cl100k/, 'tokensPerSentence')).toHaveText(/^1\.0/);
  await page.getByLabel('Read special tokens in the text as text').check();
  await expect(cell(page, /cl100k/, 'tokensPerSentence')).toHaveText(/^7\.0/);
});

test('the published scores are marked as such, and every view is accessible on a phone', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await openRoom(page);
  await keepOnly(page, 'Syllable', 'Subword');
  for (const view of ['Under-trained', 'The paper’s scores']) {
    await page.getByRole('radio', { name: view }).check();
    await settled(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  }
  await expect(figure(page, 'published-lengths')).toContainText('not measured here');
  await expect(figure(page, 'published-sizes')).toContainText('40.34');
});

test('the same importer fills the Compare editor from a paste, and refuses garbled bytes', async ({
  page,
}) => {
  await page.goto('#/compare');
  await pick(page, 'noise.txt', [0xc7, 0xd1, 0xff, 0xff], 'From a file');
  await button(page, 'Read as CP949').click();
  await expect(page.getByRole('alert')).toContainText('not valid CP949');
  await button(page, 'Remove noise.txt').click();

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '번호\t문장\r\n1\t첫째 줄이다\r\n2\t둘째 줄이다\r\n');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await button(page, 'Import').click();
  await expect(editor(page)).toHaveText('첫째 줄이다둘째 줄이다');
});
