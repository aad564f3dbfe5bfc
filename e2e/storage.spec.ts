import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import {
  editor,
  forbidStorage,
  linkWith,
  paste,
  settled,
  shareLink,
  storedWork,
  write,
} from './support';

test.use({ serviceWorkers: 'block' });

const fixture = (name) => JSON.parse(readFileSync(`app/state/fixtures/v1/${name}.json`, 'utf8'));

/** Fills the browser's storage before Madi has run. A file is given as `{ base64 }`. */
async function leaveBehind(page, snapshot) {
  await page.goto('icon.svg');
  await page.evaluate(async (json) => {
    const stored = JSON.parse(json, (_, value) =>
      value?.base64 ? new Blob([Uint8Array.fromBase64(value.base64)]) : value,
    );
    Object.assign(localStorage, stored.localStorage);
    Object.assign(sessionStorage, stored.sessionStorage);
    for (const [name, records] of Object.entries(stored.indexedDB)) {
      const request = indexedDB.open(name);
      request.onupgradeneeded = () => {
        const stores = { 'madi-library': 'entries', 'madi-corpora': 'files' };
        const store = request.result.createObjectStore(stores[name] ?? 'records');
        for (const [id, record] of Object.entries(records)) store.put(record, id);
      };
      await new Promise((resolve) => request.addEventListener('success', resolve));
    }
  }, JSON.stringify(snapshot));
}

test('forbidden storage is reported, and the page works on', async ({ page }) => {
  await page.addInitScript(forbidStorage);
  await page.goto('');
  await paste(page, '저장 없이');
  await expect(page.getByRole('alert')).toContainText('not being saved');
  await settled(page);
  expect(await shareLink(page)).toContain('#/compare/1.');
});

test('full storage is reported, loses nothing, and saving resumes when there is room', async ({
  page,
}) => {
  await page.goto('');
  await write(page, '하나');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await paste(page, '둘');
  await expect(page.getByRole('alert')).toContainText('not being saved');

  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  await page.getByRole('button', { name: 'Saved work' }).click();
  await page.getByRole('button', { name: 'Start afresh' }).click();
  await expect(editor(page)).toContainText('도서관');

  await page.evaluate(() => void makeRoom());
  await page.getByRole('button', { name: 'Back to my work' }).click();
  await expect(editor(page)).toHaveText('둘');
  await expect.poll(() => storedWork(page)).toContain('둘');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('damaged saved work is reported and left as it is, and its other rooms open', async ({
  page,
}) => {
  const { indexedDB } = fixture('storage');
  const record = indexedDB['madi-work']['3-4'];
  record.content.compare = { text: '망가진 것', rows: 7 };
  await leaveBehind(page, {
    localStorage: { 'madi-preferences': '{"state":' },
    sessionStorage: { 'madi-tab': '{"state":{"touched":7,"place":7}}' },
    indexedDB: { 'madi-work': { a: record, b: 'not a record' } },
  });
  await page.goto('');
  await expect(page.getByRole('alert')).toContainText('compare.rows');
  expect(await page.evaluate(() => madi.userWords())).toContain('탕후루');
  await write(page, '새로');
  expect(await storedWork(page)).toContain('망가진 것');
});

test('a way back from inside a lesson never replaces the visitor’s own work', async ({ page }) => {
  const { compare, decode } = fixture('storage').indexedDB['madi-work']['3-4'].content;
  await page.goto('');
  await write(page, '내 작업');
  const step = { room: 'decode', title: '', question: '', text: '', look: '', try: '', panels: [] };
  const parts = { compare, decode: { ...decode, prompt: '수업에서 쓴 글' } };
  const lesson = { title: '수업', steps: [{ ...step, parts }] };
  await page.goto(linkWith({}, 'lessons', {}, lesson));
  await page.getByRole('combobox', { name: 'Examples' }).selectOption({ index: 1 });
  await page.getByRole('link', { name: 'Compare', exact: true }).click();
  await expect(editor(page)).toHaveText('내 작업');
  await page.getByRole('button', { name: 'Back to my work' }).click();
  await settled(page);
  await expect(editor(page)).toHaveText('내 작업');
});

test('a browser that version 1 left behind opens with its work', async ({ page }) => {
  await leaveBehind(page, fixture('storage'));
  await page.goto('');
  await expect(editor(page)).toHaveText('한글 100% & 😀+#');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  expect(await page.evaluate(() => madi.userWords())).toContain('탕후루,1780,3533,2639');
  await page.getByRole('link', { name: 'Lessons' }).click();
  await expect(page.getByRole('heading', { name: '첫 시간' })).toBeVisible();
});

test('and with its tokenizers and its models, beside an entry that is damaged', async ({
  page,
}) => {
  const { indexedDB } = fixture('library');
  const entries = Object.values(indexedDB['madi-library']);
  for (const file of entries.flatMap(({ files }) => Object.values(files))) {
    file.base64 ??= readFileSync(file.sameAs, 'base64');
  }
  indexedDB['madi-library']['tokenizer broken'] = { kind: 'tokenizer', name: 7 };
  await leaveBehind(page, { indexedDB });
  await page.goto('#/lessons');

  // Each learned from a few sentences in which every one of these words is common.
  const PIECES = {
    trained: '▁나는 ▁간다',
    sentencepiece: '▁나는 ▁간다',
    'tokenizer.json': '▁나는 ▁간다',
    'morpheme-aware': '▁나 ▁는 ▃ ▁간다',
    codes: '나는 간다',
    'trained-codes': '나는 간다',
  };
  const cuts = {};
  for (const { name, format } of entries.filter(({ kind }) => kind === 'tokenizer')) {
    const tokens = await page.evaluate((stored) => madi.tokenize('나는 간다', stored), name);
    cuts[format] = tokens.map(({ piece }) => piece).join(' ');
  }
  expect(cuts).toEqual(PIECES);

  const { prompt, options, sequences } = JSON.parse(readFileSync('src/models/fixtures/llama.json'));
  const model = entries.find(({ format }) => format === 'onnx').name;
  const result = await page.evaluate(
    (call) => madi.generate(...call),
    [prompt, { ...options, model }],
  );
  expect(result.sequences[0].ids).toEqual(sequences[0].ids);

  const table = entries.find(({ format }) => format === 'table').name;
  const written = await page.evaluate((name) => madi.generate('나는', { model: name }), table);
  expect(written.sequences[0].text).toBe('간다');
});

test('a corpus that version 1 kept opens, in each of its layouts', async ({ page }) => {
  await leaveBehind(page, fixture('corpora'));
  await page.goto('./#/train');
  await page.getByRole('radio', { name: 'Real size' }).check();
  await page.getByRole('radio', { name: 'My file' }).check();
  await page.getByLabel('File to train on').selectOption({ label: '세 파일' });
  // Nine syllables, ▁ and three special pieces: no header, key or misread byte adds a letter.
  await page.getByRole('textbox', { name: 'vocab_size' }).fill('13');
  await page.getByRole('button', { name: 'Train', exact: true }).click();
  await expect(page.getByText('Learned 13 pieces from 3 lines')).toBeVisible();
});
