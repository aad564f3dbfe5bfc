import { expect, test } from '@playwright/test';
import { decode } from '../app/decode/state';
import { linkWith, settled } from './support';

const outputs = (page) => page.locator('[data-figure="results"] td[lang]');
const prompt = (page) => page.getByRole('textbox', { name: 'Prompt' });
const drawnPrompt = (page) => page.locator('.decode-tree .stretch.lead-0').first();
const open = (page, state) =>
  page.goto(linkWith({ decode: { ...decode.initial, ...state } }, 'decode'));
const row = (word, ...words) => ({
  word,
  next: words.map((word, place) => ({ word, weight: words.length - place })),
});
const onTable = (...rows) => ({
  model: { name: 'table', chat: false },
  table: { prompt: rows[0].word, rows },
});

test('a prompt is read as it was typed, pasted or composed', async ({ page, context }) => {
  await open(page, { prompt: '학교에 갔다', settings: [{ max_new_tokens: 4 }] });
  await settled(page);
  const composed = await outputs(page).allTextContents();
  await prompt(page).fill('학교에 갔다'.normalize('NFD'));
  await settled(page);
  await expect(outputs(page)).toHaveText(composed);
  const [nfc, nfd] = await page.evaluate(() =>
    Promise.all(['NFC', 'NFD'].map((form) => madi.logProbability('학교'.normalize(form)))),
  );
  expect(nfd).toBe(nfc);

  await prompt(page).fill('');
  const keyboard = await context.newCDPSession(page);
  for (const stages of ['ㅇ오', 'ㄴ느늘', 'ㅇ으은']) {
    for (const text of stages) {
      await keyboard.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
      await expect(drawnPrompt(page)).toContainText(text);
    }
    await keyboard.send('Input.insertText', { text: stages.at(-1) });
  }
  // A Korean keyboard ends the syllable, and then passes Enter on.
  await page.keyboard.press('Enter');
  await expect(prompt(page)).toHaveValue('오늘은');
  await page.keyboard.press('Shift+Enter');
  await expect(drawnPrompt(page)).toHaveText('오늘은↵');

  for (const [typed, drawn] of [
    ['뷁🍎\t\0', '뷁🍎⇥‹0000›'],
    ['<b>굵게</b>', '<b>굵게</b>'],
    ['مرحبا 안녕', 'مرحبا 안녕'],
  ]) {
    await prompt(page).fill(typed);
    await expect(drawnPrompt(page)).toHaveText(drawn);
  }
  await prompt(page).fill('끝</s>시작<|endoftext|>');
  await expect(page.getByText('</s> is read as one special token.')).toContainText(
    '<|endoftext|> is read as ordinary text.',
  );

  await prompt(page).fill('오늘은 비가 온다. '.repeat(1000));
  await expect(page.getByRole('alert')).toContainText('too long for this model');
  await prompt(page).fill('오늘은 비가 온다. '.repeat(50));
  await prompt(page).fill('비');
  await settled(page);
  await expect(drawnPrompt(page)).toHaveText('비');
});

test('a table’s words stay text on the page and in copied Python', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const rows = [row('__proto__', '<b>굵게</b>'), row('<b>굵게</b>', '");print("')];
  await open(page, { ...onTable(...rows), settings: [{}] });
  await expect(outputs(page)).toHaveText(['<b>굵게</b> ");print("</s>']);
  await page.getByRole('button', { name: 'Copy as Python' }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain(String.raw`"<b>굵게</b>": {"\");print(\"": 1},`);
});

test('32 beams and 1,024 new tokens are drawn, and one more of either is refused', async ({
  page,
}) => {
  const settings = [{ num_beams: 32, max_new_tokens: 1024 }];
  await open(page, { ...onTable(row('가', '가', '나'), row('나', '가', '나')), settings });
  await expect(outputs(page)).toHaveText(['가 '.repeat(1024)], { timeout: 30_000 });
  await page.getByRole('application').press('End');
  await expect(page.locator('.decode-tree .finished[data-depth="1024"]')).toHaveCount(32);
  for (const [name, limit] of Object.entries(settings[0])) {
    const field = page.getByRole('textbox', { name });
    await field.fill(String(limit + 1));
    await expect(page.getByRole('alert')).toContainText(`to ${limit}.`);
    await field.blur();
    await expect(field).toHaveValue(String(limit));
    const options = { model: 'table', [name]: limit + 1 };
    await expect(page.evaluate((given) => madi.generate('가', given), options)).rejects.toThrow(
      new RegExp(`${name} .* to ${limit}`),
    );
  }
});

test.describe('faults', () => {
  test.use({ serviceWorkers: 'block' });

  test('each is named, the prompt is kept, and a retry succeeds', async ({ page, context }) => {
    const retry = () => page.getByRole('button', { name: 'Retry' }).first().click();
    const problem = page.getByRole('alert').first();
    await context.route('**/onnx/model.onnx*', (route) =>
      route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }),
    );
    await context.route('**/runtime/wasm.pack*', (route) => route.abort());
    await context.route('**/ort-wasm-simd-threaded*.mjs', (route) => route.abort());
    await open(page, { prompt: '내 글' });
    await expect(problem).toContainText(/onnx\/model\.onnx.*web page/);
    await context.unroute('**/onnx/model.onnx*');
    await retry();
    await expect(problem).toContainText(/runtime\/wasm\.pack.*connection/);
    await context.unroute('**/runtime/wasm.pack*');
    await retry();
    await expect(problem).toContainText('runtime could not start');
    await context.unrouteAll();
    await retry();
    await expect(drawnPrompt(page)).toHaveText('내 글');

    await settled(page);
    const worker = page.workers().findLast((each) => each.url().includes('model.worker'));
    // It dies just as it would hand over the next trace.
    await worker.evaluate(() => {
      const send = self.postMessage.bind(self);
      self.postMessage = (message, ...rest) =>
        message.value?.steps ? reportError(new Error('out of memory')) : send(message, ...rest);
    });
    await prompt(page).fill('내 새 글');
    await expect(problem).toContainText('worker stopped');
    await retry();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect(drawnPrompt(page)).toHaveText('내 새 글');
  });
});
