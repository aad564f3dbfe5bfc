import { expect } from '@playwright/test';
import { expectCount, figure, idsOf, numberOf, tableOf, tokens } from './reading';

const ranking = (page) => page.locator('.train-ranking li');
const sides = (page) => page.locator('.train-side');
const counts = (side) => side.locator('.train-count b');
const pieces = (page) => page.locator('.show-piece .train-piece');
const stage = (page, number) =>
  page
    .locator('.train-stages > li')
    .nth(number - 1)
    .locator('.train-text');

export const TRAINING = {
  bpe: [
    async (page, { pair, count }) => {
      await expect(ranking(page).first()).toHaveText(pair.replaceAll(' ', '') + count);
      const lit = page.locator('.train-board > section').first().locator('.lit');
      await expectCount(lit, 2 * count);
    },
    async (page, { before, after }) => {
      await expect(ranking(page).filter({ hasText: '학교+에' })).toHaveText(`학교+에${after}`);
      await page.locator('figure [data-step="previous"]').click();
      await expect(page.locator('.train-changes tr', { hasText: /^교\+에/ })).toContainText(
        `${before} → 0`,
      );
      expect(after).toBe(before);
    },
    async (page, { before, merges, after }) => {
      await expect(page.locator('.train-strip')).toContainText(`${before} → ${after}`);
      await expect(figure(page, 'steps').getByRole('slider')).toHaveValue(merges);
      await expect(page.locator('.train-strip .train-piece')).toContainText(['학교에서', /^리$/]);
    },
    async (page, { home, away, unknown }) => {
      await expect(counts(sides(page))).toHaveText([away, unknown, home, '0']);
      const bars = await page.locator('.train-matrix .train-bar').allTextContents();
      const [same, other] = [true, false].map((diagonal) =>
        bars.filter((_, cell) => (cell % 4 === 0) === diagonal).map(numberOf),
      );
      expect(same).toHaveLength(3);
      expect(Math.max(...same)).toBeLessThan(Math.min(...other));
    },
    async (page, { bytes, without }) => {
      await expect(counts(sides(page).first())).toHaveText([bytes, '0']);
      await expect(sides(page).first()).toContainText(/야▁<0xEB>너<0x84>너<0x88>너▁/);
      await page.getByRole('checkbox', { name: 'byte_fallback' }).uncheck();
      await expect(counts(sides(page).first()).first()).toHaveText(without);
      expect(Number(bytes)).toBeGreaterThan(Number(without));
    },
  ],

  boundaries: [
    async (page) => {
      await expect(tokens(page, 0)).toHaveText(['▁바다가', '▁바', '다는', '▁바다', '까지']);
      await expect(tokens(page, 0, '.crosses')).toContainText(['다는']);
      // An earlier merge has a lower id.
      const [, , ending, sea] = await idsOf(page, '바다가 바다는 바다까지', 'subword');
      expect(ending).toBeLessThan(sea);
    },
    async (page, { merge, left, right }) => {
      await expect(figure(page, 'lockstep').getByRole('slider')).toHaveValue(merge);
      await expect(page.locator('.train-equation .crossing')).toContainText(left + right);
      await expect(counts(sides(page))).toHaveText(['1', '0']);
    },
    async (page, { merges, crossing }) => {
      await expect(figure(page, 'lockstep').getByRole('slider')).toHaveValue(merges);
      await expect(counts(sides(page))).toHaveText([crossing, '0']);
      await expect(sides(page).first()).toContainText('집에서');
    },
    async (page, { plain, aware }) => {
      await expectCount(tokens(page, 0), plain);
      await expectCount(tokens(page, 1), aware);
      await expectCount(tokens(page, 1).filter({ hasText: /^▁바다$/ }), 3);
      await expectCount(tokens(page, 1, '.crosses'), 0);
      expect(Number(aware)).toBeGreaterThan(Number(plain));
    },
    async (page, { aware, plain }) => {
      const ranked = async () =>
        (await tableOf(page, 'published-sizes'))
          .filter(([, score]) => numberOf(score) > 0)
          .sort((a, b) => numberOf(b[1]) - numberOf(a[1]));
      const rows = await ranked();
      expect(rows[0]).toEqual(['Morpheme + subword 32K', aware]);
      expect(rows.find(([name]) => name.startsWith('Subword'))[1]).toBe(plain);
      const tasks = page.getByRole('radiogroup', { name: 'Task' }).locator('label');
      for (const task of await tasks.all()) {
        await task.click();
        const isReading = (await task.textContent()).includes('KorQuAD');
        expect((await ranked())[0][0]).toMatch(isReading ? /^Subword/ : /^Morpheme \+ subword/);
      }
    },
  ],

  sentencepiece: [
    async (page) => {
      await expect(stage(page, 1)).toHaveText('물가가␣␣␣３％␣올랐다');
      for (const number of [2, 5]) await expect(stage(page, number)).toHaveText('물가가␣3%␣올랐다');
      await page.getByLabel('normalization_rule_name').selectOption('identity');
      await expect(stage(page, 2)).toContainText('３％');
    },
    async (page, { pieces: count, words }) => {
      await expectCount(pieces(page), count);
      await expectCount(pieces(page).filter({ hasText: /^▁/ }), words);
      await expect(pieces(page)).toContainText([/^▁요금$/, /^을$/]);
      const joined = (await pieces(page).allTextContents()).join('');
      await expect(stage(page, 5)).toHaveText(joined.slice(1).replaceAll('▁', '␣'));
    },
    async (page, { id }) => {
      await expect(pieces(page).and(page.locator('.unknown'))).toContainText(['똠얌꿍']);
      await expect(page.locator('.show-id .train-id.train-unknown')).toHaveText(id);
      await expect(stage(page, 5)).toHaveText(/국은␣+⁇␣*이다/);
      await page.getByRole('checkbox', { name: 'byte_fallback' }).check();
      await expect(stage(page, 5)).toHaveText('오늘␣국은␣똠얌꿍이다');
    },
    async (page, { seeds, kept }) => {
      const bars = figure(page, 'rounds').locator('.train-bar');
      await expect(bars.first()).toHaveText(seeds);
      await expect(bars.last()).toHaveText(kept);
      await expectCount(figure(page, 'rounds').locator('.pruned', { hasText: /^생들\(/ }), 1);
    },
    async (page, { bpe, unigram, share }) => {
      const first = figure(page, 'nbest').getByRole('listitem').first();
      await expect(first.locator('.train-piece')).toContainText(unigram.split(' | '));
      await expect(first.locator('.train-bar')).toHaveText(share);
      expect(bpe).not.toBe(unigram);
      expect(bpe.replaceAll(' | ', '')).toBe(unigram.replaceAll(' | ', ''));
    },
  ],
};
