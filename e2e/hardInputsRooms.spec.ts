/** Hard text, typing and limits in the Morphemes, Train, Corpus and Lessons rooms. */
import { readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';
import { settled, shareLink } from './support';

test.use({ serviceWorkers: 'block' });

// One page serves all, so that the dictionary loads once.
let page: Page;
const errors = [];

test.beforeAll(async ({ browser }) => {
  page = await (await browser.newContext()).newPage();
  page.on('pageerror', (error) => errors.push(error.message));
});
test.afterEach(() => expect(errors).toEqual([]));
test.afterAll(() => page.context().close());

const MARKUP = '<b>굵게</b> =1+1 "); print(" __proto__';

const button = (name) => page.getByRole('button', { name, exact: true });
const field = (name) => page.getByRole('textbox', { name, exact: true });
const figure = (name) => page.locator(`[data-figure="${name}"]`);
const surfaces = () => page.locator('.morpheme-surface');
const letters = () => page.locator('.word-lattice .letter > text:first-of-type');

async function open(room, view?) {
  await page.goto(`#/${room}`);
  if (view) await page.getByRole('radio', { name: view, exact: true }).check();
  await settled(page);
}

/** The text goes as JSON, and in an event of our own, so that a lone surrogate arrives. */
async function paste(text) {
  const editor = page.locator('.cm-content');
  await editor.press('ControlOrMeta+a');
  await editor.evaluate((element, json) => {
    const event = new Event('paste', { bubbles: true, cancelable: true });
    const clipboardData = { getData: () => JSON.parse(json) };
    element.dispatchEvent(Object.assign(event, { clipboardData }));
  }, JSON.stringify(text));
}

/** Types as a two-set keyboard does, and lets the results change between any two keys. */
async function compose(box, ...syllables) {
  await box.fill('');
  const keyboard = await page.context().newCDPSession(page);
  for (const stages of syllables) {
    for (const text of stages) {
      await keyboard.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
      await settled(page);
    }
    await keyboard.send('Input.insertText', { text: stages.at(-1) });
  }
  await keyboard.detach();
}
const typeChicken = (box) => compose(box, 'ㄷ다달닭', 'ㄱ가갈', 'ㅂ비');

async function downloaded(press) {
  const [file] = await Promise.all([page.waitForEvent('download'), press.click()]);
  return readFileSync(await file.path(), 'utf8');
}

async function importFile(opener, name, text) {
  await button(opener).click();
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
  await page.locator('dialog input[type="file"]').setInputFiles(file);
  await page.locator('dialog .button.primary').click();
}

test('Morphemes draws every character, in the order typed', async () => {
  await open('morphemes');
  for (const [text, drawn] of [
    ['망했다🤦‍♀️ㅎ', '망 했 다 🤦‍♀️ ㅎ'],
    ['가\ud83d', '가 ‹D83D›'],
    ['학\0교\u2028에', '학 ‹0000› 교 ‹2028› 에'],
    ['가  나\t다\u00a0라\u3000마\u200b바\r', '가 ␣ 나 ⇥ 다 ‹00A0› 라 ‹3000› 마 ‹200B› 바 ␍'],
    ['밑줄▁과▃', '밑 줄 ▁ 과 ▃'],
    ['مرحبا 안녕', 'م ر ح ب ا ␣ 안 녕'],
  ]) {
    await paste(text);
    await expect(letters()).toHaveText(drawn.split(' '));
  }
  const lefts = await page
    .locator('.morpheme-word')
    .evaluateAll((words) => words.map((word) => word.getBoundingClientRect().left));
  expect(lefts[0]).toBeLessThan(lefts[1]);

  await paste('학교에 갔다'.normalize('NFD'));
  await expect(surfaces()).toHaveText(['학교', '에', '갔', '다']);
  await paste('서울😀대학교');
  await expect(surfaces()).toHaveText(['서울', '😀', '대학교']);
  await paste('🍎사과를 샀다');
  await page.locator('.node.best', { hasText: '를' }).hover();
  await expect(page.locator('.letter.lit > text:first-of-type')).toHaveText(['를']);

  await paste('   ');
  await expect(page.getByText('This line is empty.')).toBeVisible();
  await expect(page.locator('main')).not.toContainText('NaN');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('Morphemes keeps markup as text, on the page and in its files', async () => {
  await open('morphemes');
  await paste(MARKUP);
  await expect(letters()).toHaveText([...MARKUP.replaceAll(' ', '␣')]);
  const svg = await downloaded(figure('words').getByRole('button', { name: 'Save as SVG' }));
  expect(svg).toContain('&lt;');
  expect(svg).not.toContain('<b>');
  await page.getByRole('radio', { name: 'CSV' }).check();
  expect(await downloaded(button('Save'))).toContain(`\r\n1,"'=",10,11,`);
});

test('Morphemes follows a composed syllable, a long line and a text that is replaced', async () => {
  await open('morphemes');
  await typeChicken(field('Text to analyse'));
  await expect(field('Text to analyse')).toHaveText('닭갈비');
  await expect(letters()).toHaveText([...'닭갈비']);

  await typeChicken(field('Word'));
  await field('Word').press('Enter');
  await expect(page.locator('.user-words .tagged')).toHaveText(['닭갈비/NNG']);
  await button('Remove 닭갈비').click();

  await paste('ㅋ'.repeat(100_000));
  await expect(page.locator('.passage-pager')).toContainText('of 100,000');
  await expect(page.getByText('Its morphemes are those of the whole line')).toBeVisible();
  await paste('학교에 갔다. '.repeat(1000));
  await paste('비');
  await settled(page);
  await expect(surfaces()).toHaveText(['비']);

  await paste('가'.repeat(5_000_001));
  await expect(page.getByText('the limit is 5 million')).toBeVisible();
  await expect(field('Text to analyse')).toHaveText('비');
});

test('Train follows a composed syllable, stops early, and keeps a corpus that is too long', async () => {
  await open('train');
  await typeChicken(field('Corpus'));
  await typeChicken(field('Test sentence'));
  await expect(field('Test sentence')).toHaveValue('닭갈비');
  await expect(page.locator('.train-words .train-piece')).toHaveText([...'▁닭갈비']);

  await paste('학교에 갔다.\n'.repeat(1000));
  await paste('가나');
  await field('Merges').fill('500');
  await field('Merges').blur();
  await expect(page.getByText('This corpus allows only 2 merges.')).toBeVisible();

  // On the way to 600 come 6 and 60, which must not stay.
  await field('Merges').clear();
  await field('Merges').pressSequentially('600');
  await expect(page.getByText('Enter a whole number from 1 to 500.')).toBeVisible();
  await field('Merges').blur();
  await expect(field('Merges')).toHaveValue('500');

  await paste(`${'가'.repeat(10_000)}끝`);
  await expect(page.getByText('the corpus has 10,001')).toBeVisible();
  await field('Corpus').press('Backspace');
  await expect(page.locator('.train-ranking li').first()).toHaveText('가+가9999');
});

test('the pipeline shows bytes, changes and typed symbols for what they are', async () => {
  await open('train', 'The pipeline');
  const pieces = page.locator('.show-piece .train-piece');
  const stages = page.locator('.train-text');
  await page.getByRole('checkbox', { name: 'byte_fallback' }).check();
  await field('Sentence').fill('뷁');
  await expect(pieces).toHaveText(['▁', '<0xEB>뷁', '<0xB7>뷁', '<0x81>뷁']);

  // NFKC makes the two letters one syllable.
  await field('Sentence').fill('좋아ㅋㅠ');
  await expect(stages).toHaveText(['좋아ㅋㅠ', '좋아큐', '좋아큐']);
  await expect(stages.first().locator('mark')).toHaveText(['ㅋ', 'ㅠ']);
  await field('Sentence').fill(MARKUP);
  await expect(stages.last()).toHaveText(MARKUP.replaceAll(' ', '␣'));
  await field('Sentence').fill('  ');
  await expect(pieces).toHaveCount(0);
  await expect(page.locator('main')).not.toContainText('NaN');

  for (const typed of ['0,9', '0.9 ']) {
    await field('alpha').fill('0');
    await field('alpha').fill(typed);
    await expect(page.getByRole('slider', { name: 'alpha' })).toHaveValue('0.9');
  }

  await page.getByRole('radio', { name: 'Another' }).check();
  await page.getByRole('combobox', { name: 'Tokenizer' }).selectOption('cl100k_base');
  await field('Sentence').fill('<|endoftext|>');
  await expect(pieces).toHaveCount(1);
  await page.getByLabel('Read special tokens in the text as text').check();
  await expect(pieces).toHaveCount(7);
  await field('Sentence').fill('떡');
  await expect(pieces).toHaveText(['‹EB›떡', '‹96›떡', '‹A1›떡']);
});

test('a file’s name stays text in the Python that Train offers, and stays out of a link', async () => {
  await open('train', 'Real size');
  await importFile('Import a file', '"); print("x.txt', '가나다 가나\n다라 가나다');
  await field('vocab_size').fill('10');
  await button('Train').click();
  await downloaded(button('.model'));
  await expect(page.locator('pre')).toContainText('(model_file="bpe-10-print-x-txt.model").encode');

  await page.getByRole('radio', { name: 'Sample' }).check();
  await page.goto(await shareLink(page));
  await expect(page.getByText('The shared work is open.')).toBeVisible();
  await page.getByRole('radio', { name: 'My file' }).check();
  await expect(page.getByText('Import a file, or drop one on this page.')).toBeVisible();
});

test('Corpus measures hard lines, and shows them as text', async () => {
  await open('corpus');
  await importFile(
    'My files',
    '<b>.txt',
    `${MARKUP}\r\n   \r\n${'학교에'.normalize('NFD')}🍎\u200b`,
  );
  await expect(figure('sizes')).toContainText('<b>.txt · 2 lines');
  await page.getByRole('radio', { name: 'Restored exactly' }).check();
  await expect(page.locator('.corpus-change dd').last()).toBeVisible();
  await expect(figure('evidence')).toContainText('학교에🍎‹200B›');
  await expect(page.locator('main')).not.toContainText('NaN');
});

test('a lesson’s texts are typed whole and stay text', async () => {
  await open('morphemes');
  await button('Add as a lesson step').click();
  await typeChicken(field('Step title'));
  await field('Text').fill(`${MARKUP} {name}`);
  await button('Add the step').click();
  await open('lessons');
  await button('Preview').click();
  await expect(page.locator('.lesson-card h1')).toContainText('닭갈비');
  await expect(page.locator('.lesson-body')).toHaveText(`${MARKUP} {name}`);
});
