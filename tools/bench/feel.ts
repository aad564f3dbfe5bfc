/** What the hand notices: the time to a redrawn picture. */
import type { Page } from '@playwright/test';
import { pasteInto } from '../paste';
import { inRounds, row, spread, table } from './report';
import { type Site, settle } from './site';
import type { Texts } from './texts';

declare global {
  var redrawn: Promise<number>;
}

export const editorOf = (page: Page) => page.locator('.cm-content');

export async function paste(page: Page, text: string): Promise<void> {
  await pasteInto(editorOf(page), text);
  await settle(page);
}

/** From the input event until the picture has changed and been laid out. */
async function untilRedrawn(
  page: Page,
  act: () => Promise<void>,
  selector = '.ruler svg',
): Promise<number> {
  await page.evaluate((watched) => {
    globalThis.redrawn = new Promise((resolve) => {
      let start = 0;
      const begin = (event: Event): void => {
        start ||= event.timeStamp;
      };
      for (const type of ['keydown', 'beforeinput'])
        addEventListener(type, begin, { capture: true, once: true });
      const picture = document.querySelector(watched) as SVGSVGElement;
      const observer = new MutationObserver(() => {
        picture.getBBox();
        observer.disconnect();
        resolve(performance.now() - start);
      });
      observer.observe(picture, { subtree: true, childList: true, characterData: true });
    });
  }, selector);
  await act();
  const time = await page.evaluate(() => redrawn);
  await page.waitForTimeout(150);
  return time;
}

async function returnVisit(site: Site): Promise<number> {
  const page = await site.browser.newPage();
  await page.addInitScript(() => {
    globalThis.redrawn = new Promise((resolve) => {
      new MutationObserver(() => {
        const rows = document.querySelectorAll('.ruler svg > g:first-child [data-row]:has(.token)');
        if (rows.length === 6) resolve(performance.now());
      }).observe(document, { subtree: true, childList: true });
    });
  });
  await page.goto(site.url, { waitUntil: 'commit' });
  const time = await page.evaluate(() => redrawn);
  await settle(page);
  await page.close();
  return time;
}

export async function benchFeel(site: Site, texts: Texts): Promise<void> {
  table('Feel', 'Measured');
  await (await site.open('compare')).close();
  const [visits] = await inRounds(7, () => returnVisit(site));
  row('A return visit, to all six rows drawn', spread(visits));

  const page = await site.open('compare');
  const type = (round: number): Promise<number> =>
    untilRedrawn(page, () => page.keyboard.insertText(round % 4 === 3 ? ' ' : '가나다'[round % 4]));
  for (const [name, text] of Object.entries({
    '1,000 characters': texts.fresh('wikipedia', 1000),
    '100,000 characters': texts.fresh('wikipedia', 100_000),
    'one line of 100,000 characters': texts.fresh('wikipedia', 100_000).replaceAll('\n', ' '),
  })) {
    await paste(page, text);
    await editorOf(page).press('ControlOrMeta+Home');
    await settle(page);
    row(`A keystroke in ${name}`, spread((await inRounds(30, type))[0]));
  }
  await paste(page, texts.fresh('wikipedia', 1000));
  await page.getByRole('slider', { name: 'Subword', exact: true }).focus();
  const [moves] = await inRounds(30, (round) =>
    untilRedrawn(page, () => page.keyboard.press(round % 2 ? 'End' : 'Home')),
  );
  row('A move of the size slider, on 1,000 characters', spread(moves));

  await page.click('nav [href="#/decode"]');
  await settle(page);
  await page.getByRole('slider', { name: 'top_p' }).focus();
  for (const key of ['Home', 'End']) {
    await page.keyboard.press(key);
    await settle(page);
  }
  const tree = '[data-figure="tree"] svg[data-picture]';
  const [returns] = await inRounds(30, (round) =>
    untilRedrawn(page, () => page.keyboard.press(round % 2 ? 'End' : 'Home'), tree),
  );
  row('Top-p back to an earlier value, to the redrawn tree', spread(returns));
}
