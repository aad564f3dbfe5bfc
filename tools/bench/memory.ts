/** The tab's memory over many edits and runs. It reads /proc, so it needs Linux. */
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { editorOf, paste } from './feel';
import { row, table } from './report';
import { type Site, settle } from './site';
import type { Texts } from './texts';

/** The private memory of the largest renderer, which holds the page and all its workers. */
export async function rendererMegabytes(site: Site): Promise<number> {
  const browser = await site.browser.browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await browser?.send('SystemInfo.getProcessInfo')) ?? {};
  await browser?.detach();
  const kibibytes = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) =>
      Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1] ?? 0),
    );
  return Math.round((Math.max(...kibibytes) * 1024) / 1e6);
}

async function megabytes(site: Site, page: Page): Promise<number> {
  const tab = await site.browser.newCDPSession(page);
  await tab.send('Memory.simulatePressureNotification', { level: 'critical' });
  await tab.send('HeapProfiler.collectGarbage');
  await page.waitForTimeout(3000);
  return rendererMegabytes(site);
}

export async function benchMemory(site: Site, texts: Texts): Promise<void> {
  const page = await site.open('compare');
  const goTo = async (room: string): Promise<void> => {
    await page.getByRole('link', { name: room, exact: true }).click();
    await settle(page);
  };
  await paste(page, texts.fresh('wikipedia', 1000));
  await goTo('Decode');
  table('Memory of the tab, with Compare and Decode loaded', 'Measured');
  row('At first', `${await megabytes(site, page)} MB`);
  for (const total of ['500', '1,000', '1,500']) {
    await goTo('Compare');
    await editorOf(page).press('ControlOrMeta+Home');
    for (const letter of texts.fresh('reviews', 250)) {
      await page.keyboard.insertText(letter);
      await page.waitForTimeout(20);
    }
    await goTo('Decode');
    const prompts = Array.from({ length: 250 }, () => texts.fresh('wikipedia', 12));
    await page.evaluate(async (all) => {
      for (const prompt of all) await madi.generate(prompt, { max_new_tokens: 16 });
    }, prompts);
    row(`After ${total} edits and runs`, `${await megabytes(site, page)} MB`);
  }
  await page.evaluate(
    async (prompts) => {
      const options = { do_sample: true, top_k: 0, num_return_sequences: 3, max_new_tokens: 16 };
      for (const prompt of prompts) {
        for (let p = 1; p <= 100; p++) await madi.generate(prompt, { ...options, top_p: p / 100 });
      }
    },
    Array.from({ length: 4 }, () => texts.fresh('wikipedia', 12)),
  );
  row('With the caches filled by dragging top-p', `${await megabytes(site, page)} MB`);
}
