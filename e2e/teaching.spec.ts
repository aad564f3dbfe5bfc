import { expect, test } from '@playwright/test';
import { editor, paste, settled, storedWork } from './support';

const MARKUP = '<img src="https://example.invalid/x.png" onerror="window.ran=1"> <b>{tokens}</b>';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const card = (page) => page.getByRole('region', { name: 'Lesson', exact: true });
const heading = (page) => card(page).getByRole('heading');
const goTo = (page, room) => page.getByRole('navigation').getByRole('link', { name: room }).click();

async function addStep(page, fields, hide = []) {
  await settled(page);
  await button(page, 'Add as a lesson step').click();
  const dialog = page.getByRole('dialog');
  for (const [name, value] of Object.entries(fields)) {
    await dialog.getByRole('textbox', { name }).fill(value);
  }
  for (const name of hide) await dialog.getByRole('checkbox', { name }).uncheck();
  await button(dialog, 'Add the step').click();
  await expect(dialog).toBeHidden();
}

/** Checks the lesson that the first test writes, from its first step. */
async function takeLesson(page) {
  await expect(heading(page)).toHaveText(/Week 3 · 1\/2.*Merges/);
  await expect(card(page)).toContainText('Which pair wins?');
  await expect(card(page)).not.toContainText('The commonest');
  await button(page, 'Show the answer').click();
  await expect(card(page)).toContainText('The commonest');
  await expect(page.locator('[data-figure="steps"]').getByRole('slider')).toHaveValue('2');
  await expect(page.locator('[data-panel="sentence"]')).toBeVisible();
  await expect(page.locator('[data-panel="corpus"], [data-figure="merge-tree"]')).toHaveCount(0);

  await button(card(page), 'Next').click();
  await expect(editor(page)).toHaveText('선생님의 문장');
  await expect(page.locator('[data-panel="rows"]')).toHaveCount(0);
  await expect(card(page).getByText(MARKUP)).toBeVisible();
  await expect(card(page).locator('img, b')).toHaveCount(0);
}

test('a teacher builds a lesson from two rooms, and it travels as a link and as a file', async ({
  page,
  browser,
}, info) => {
  await page.goto('#/compare');
  await paste(page, '선생님의 문장');
  await addStep(page, { 'Lesson title': 'Week 3', 'Step title': 'Cuts', Text: MARKUP }, [
    'Tokenizers and vocabulary sizes',
  ]);
  await goTo(page, 'Train');
  await button(page, 'Merge').click();
  await addStep(
    page,
    { 'Step title': 'Merges', Text: 'The commonest', 'A question': 'Which pair wins?' },
    ['Corpus', 'Tree of merges'],
  );

  await button(page, 'Edit the lesson').click();
  const steps = page.getByRole('article').getByRole('listitem');
  await button(steps.first(), 'Move down').click();
  await expect(steps).toContainText(['1. Merges', '2. Cuts']);

  // What is changed in a preview stays out of the lesson until it is saved.
  await button(page, 'Preview').click();
  await button(page, 'Show the answer').click();
  await button(page, 'Merge').click();
  await button(page, 'Save changes to the step').click();
  await expect(button(page, 'Save changes to the step')).toBeHidden();
  await button(page, 'Leave the lesson').click();
  await expect.poll(() => storedWork(page, 'madi-lessons')).toContain('"step":2');
  await page.reload();
  await button(page, 'Preview').click();
  await takeLesson(page);
  await button(page, 'Finish').click();

  await button(page, 'Share the lesson').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const saving = page.waitForEvent('download');
  await button(page, 'Save as a file').click();
  const file = info.outputPath('lesson.json');
  await (await saving).saveAs(file);

  const student = await browser.newPage();
  const requests = [];
  student.context().on('request', (request) => requests.push(request.url()));
  await student.goto(link);
  await takeLesson(student);
  await student.reload();
  await expect(heading(student)).toContainText('2/2');
  await expect(editor(student)).toHaveText('선생님의 문장');
  await button(student, 'Keep in my lessons').click();
  await button(student, 'Finish').click();
  await expect(student.getByRole('article', { name: 'Week 3' })).toBeVisible();
  expect(requests.filter((url) => url.includes('example.invalid'))).toEqual([]);
  expect(await student.evaluate(() => window.ran)).toBeUndefined();
  await student.close();

  const colleague = await browser.newPage();
  await colleague.goto('#/lessons/open/2');
  await expect(colleague.getByRole('status')).toContainText('link from the Share button');
  await colleague.locator('input[type="file"]').setInputFiles(file);
  await takeLesson(colleague);
  await colleague.close();
});

test('a lesson is live, survives a reload, and gives the visitor’s own work back', async ({
  page,
}) => {
  await page.goto('./');
  await paste(page, '내가 쓰던 글');
  await page.getByRole('link', { name: 'first lesson' }).click();
  await expect(editor(page)).toContainText('자전거');
  await paste(page, '수업 중의 낙서');
  await button(page, 'Reset this step').click();
  await expect(editor(page)).toContainText('자전거');

  await button(card(page), 'Next').click();
  await expect(heading(page)).toContainText('2/5');
  await page.reload();
  await button(page, 'Show the answer').click();
  await paste(page, '수업 중의 낙서');
  await page.goBack();
  await expect(heading(page)).toContainText('1/5');

  await button(page, 'Leave the lesson').click();
  await goTo(page, 'Compare');
  await expect(editor(page)).toHaveText('내가 쓰던 글');
  await expect(page.locator('[data-panel="vocabulary"]')).toBeVisible();
  expect(await storedWork(page)).not.toContain('낙서');
});

test('a lesson that storage refused is saved with the next change', async ({ page }) => {
  await page.goto('#/train');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...record) {
      if (this.transaction.db.name !== 'madi-lessons') return put.apply(this, record);
      IDBObjectStore.prototype.put = put;
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await addStep(page, { 'Lesson title': 'Refused at first' });
  await expect(page.getByText('your work is not being saved')).toBeVisible();
  await button(page, 'Add as a lesson step').click();
  await page.getByLabel('Add to').selectOption('new');
  await button(page, 'Add the step').click();
  await expect.poll(() => storedWork(page, 'madi-lessons')).toContain('Refused at first');
});

test.describe('on a projector', () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test('a clicker drives a lesson, whose text and picture share the screen', async ({ page }) => {
    await page.goto('#/lessons/six-cuts/1');
    await expect(heading(page)).toContainText('1/5');
    await button(page, 'Present').click();
    await page.keyboard.press('PageDown');
    await expect(card(page)).toContainText('Predict first');
    await page.keyboard.press('ArrowRight');
    await expect(card(page)).toContainText('[UNK]');

    // The arrows belong to an editor that has the focus, and the clicker's keys do not.
    await editor(page).press('ArrowRight');
    await editor(page).press('PageDown');
    await expect(heading(page)).toContainText('3/5');
    await page.keyboard.press('PageUp');
    await expect(heading(page)).toContainText('2/5');

    for (const [step, picture] of [
      ['six-cuts/5', '.ruler'],
      ['bpe/1', '.train-board'],
      ['lattice/2', '.word-lattice'],
      ['beam-search/1', '.decode-tree'],
    ]) {
      await page.goto(`#/lessons/${step}`);
      await expect(page.locator(picture)).toBeVisible();
      await settled(page);
      await expect(card(page)).toBeInViewport({ ratio: 1 });
      await expect(page.locator(picture)).toBeInViewport({ ratio: 0.99 });
    }
    const size = await card(page).evaluate((element) => getComputedStyle(element).fontSize);
    expect(Number.parseFloat(size)).toBeGreaterThanOrEqual(20);

    await page.keyboard.press('Escape');
    await expect(button(page, 'Present')).toBeVisible();
  });

  test('outside a lesson it steps the room', async ({ page }) => {
    await page.goto('#/train');
    await button(page, 'Present').click();
    const merges = page.locator('[data-figure="steps"]').getByRole('slider');
    await expect(merges).toHaveValue('0');
    for (const [key, done] of [
      ['PageDown', '1'],
      ['ArrowRight', '2'],
      ['ArrowLeft', '1'],
    ]) {
      await page.keyboard.press(key);
      await expect(merges).toHaveValue(done);
    }
  });
});
