/** The Morphemes, Train and Corpus rooms at work, on the usual size and on ten times that. */
import type { Page } from '@playwright/test';
import { watchBlocks } from './blocks';
import { editorOf, paste } from './feel';
import { inRounds, row, spread, table } from './report';
import { type Site, settle } from './site';
import type { Texts } from './texts';

declare global {
  var work: { from: number; to: number };
}

const ROUNDS = 3;

/** Gives the milliseconds that one go took. */
type Act = (round: number) => Promise<number>;

interface Scene {
  readonly room: string;
  /** The usual number of characters. */
  readonly size: number;
  /** Sets the room up, and gives the works to time there by their names. */
  prepare(page: Page, text: string): Promise<Record<string, Act>>;
}

/** From the first input event, or the change of address, to the last change of a figure. */
const redrawing =
  (page: Page, act: (round: number) => Promise<unknown>): Act =>
  async (round) => {
    await page.evaluate(() => {
      const own = { from: 0, to: 0 };
      globalThis.work = own;
      const begin = (event: Event): void => {
        own.from ||= event.timeStamp;
      };
      for (const type of ['keydown', 'beforeinput', 'click', 'hashchange'])
        addEventListener(type, begin, { capture: true, once: true });
      const observer = new MutationObserver((changes) => {
        if (work !== own) observer.disconnect();
        if (changes.some(({ target }) => target.parentElement?.closest('figure')))
          own.to = performance.now();
      });
      const all = { subtree: true, childList: true, characterData: true, attributes: true };
      observer.observe(document.querySelector('main') as Element, all);
    });
    await act(round);
    await settle(page);
    return page.evaluate(() => work.to - work.from);
  };

/** From the click until `done`. */
const clicking =
  (page: Page, selector: string, done: () => Promise<unknown>): Act =>
  async () => {
    const box = page.locator(selector).first();
    await box.hover();
    const start = performance.now();
    await Promise.all([done(), page.mouse.down().then(() => page.mouse.up())]);
    return performance.now() - start;
  };

const saving = (page: Page, selector: string): Act =>
  clicking(page, selector, () => page.waitForEvent('download', { timeout: 120_000 }));

const picture = (page: Page, figure: string, format: string): Act =>
  saving(page, `[data-figure="${figure}"] [aria-label="Save as ${format}"]`);

const typing = (page: Page): Act =>
  redrawing(page, async (round) => {
    await editorOf(page).focus();
    await (round % 2 ? page.keyboard.insertText('가') : page.keyboard.press('Backspace'));
  });

/** From end to end, which changes the most. */
const sliding = (page: Page, label: string): Act =>
  redrawing(page, (round) =>
    page.press(`[type=range][aria-label="${label}"]`, round % 2 ? 'Home' : 'End'),
  );

async function slideToEnd(page: Page, label: string): Promise<void> {
  await page.press(`[type=range][aria-label="${label}"]`, 'End');
  await settle(page);
}

/** Gives the work of opening a link to the text, each time in place of the room's example. */
async function pasteAndLink(page: Page, text: string): Promise<Act> {
  const example = await page.evaluate(() => madi.link());
  await paste(page, text);
  const link = await page.evaluate(() => madi.link());
  const open = (address: string) => page.evaluate((to) => location.assign(to), address);
  return async (round) => {
    await open(example);
    await settle(page);
    return redrawing(page, () => open(link))(round);
  };
}

function trainView(view: number, prepare: (page: Page) => Promise<Record<string, Act>>): Scene {
  return {
    room: 'train',
    size: 1000,
    async prepare(page, text) {
      await page.locator('.train > .segmented input').nth(view).check();
      await paste(page, text);
      return prepare(page);
    },
  };
}

const SCENES: readonly Scene[] = [
  {
    room: 'morphemes',
    size: 200,
    async prepare(page, text) {
      await paste(page, text.replaceAll('\n', ' '));
      await slideToEnd(page, 'Readings');
      return {
        'A keystroke, to the lattice and 20 readings': typing(page),
        'Scrubbing the Viterbi pass': sliding(page, 'Viterbi step'),
        'Showing more or fewer candidates': sliding(page, 'Candidates: at most this far behind'),
        'Saving the lattice as SVG': picture(page, 'lattice', 'SVG'),
        'Saving the lattice as PNG': picture(page, 'lattice', 'PNG'),
      };
    },
  },
  {
    room: 'morphemes',
    size: 10_000,
    async prepare(page, text) {
      const opening = await pasteAndLink(page, text);
      await page.locator('[data-panel="export"] [type=radio]').nth(2).check();
      const share = clicking(page, '.header button:has-text("Share")', () =>
        page.waitForSelector('dialog :is(input, textarea)[readonly]'),
      );
      return {
        'Exporting the analysis as CSV': saving(
          page,
          '[data-panel="export"] button:has-text("Save")',
        ),
        'Making a link': (round) => share(round).finally(() => page.keyboard.press('Escape')),
        'Opening a link': opening,
      };
    },
  },
  {
    room: 'morphemes',
    size: 10_000,
    async prepare(page, text) {
      const opening = await pasteAndLink(page, text.replace(/\s/g, '').padEnd(text.length, 'ㅋ'));
      return {
        'A keystroke in one line without spaces': typing(page),
        'Opening a link to such a line': opening,
      };
    },
  },
  trainView(0, async (page) => {
    await slideToEnd(page, 'Merges');
    return {
      'Scrubbing through 500 merges': sliding(page, 'Merged'),
      'A keystroke, to 500 merges learned again': typing(page),
      'Saving a step of BPE as SVG': picture(page, 'steps', 'SVG'),
    };
  }),
  trainView(1, async (page) => ({
    'Scrubbing in lockstep': sliding(page, 'Merged'),
    'A keystroke in lockstep': typing(page),
  })),
  trainView(2, async (page) => ({
    'Scrubbing through unigram rounds': sliding(page, 'Stage'),
    'A keystroke, to the rounds learned again': typing(page),
  })),
  {
    room: 'corpus',
    size: 100_000,
    async prepare(page, text) {
      await page.locator('.corpus-choice button').first().click();
      const file = { name: 'bench.txt', mimeType: 'text/plain', buffer: Buffer.from(text) };
      await page.setInputFiles('dialog [type=file]', file);
      await page.click('dialog .primary');
      await page.waitForSelector('[data-figure="sizes"] :text("bench.txt")');
      const tabs = page.locator('.corpus-tabs input');
      await tabs.last().check();
      await settle(page);
      return {
        'Moving the length limit': sliding(page, 'Limit in tokens'),
        'Choosing another measure': redrawing(page, (round) => tabs.nth(3 + (round % 2)).click()),
        'Saving the results as CSV': saving(page, '[data-figure="results"] button:has-text("CSV")'),
        'Saving a chart as SVG': picture(page, 'sizes', 'SVG'),
        'Saving the corpus as tokens': saving(page, '[data-panel="files"] button:has(.clip)'),
      };
    },
  },
];

export async function benchRooms(site: Site, texts: Texts): Promise<void> {
  table('In the rooms', 'Characters', 'Time', 'Longest block', 'Ten times that', 'Longest block');
  for (const { room, size, prepare } of SCENES) {
    const rows = new Map<string, string[]>();
    for (const characters of [size, size * 10]) {
      const page = await site.open(room);
      const works = await prepare(page, texts.fresh('wikipedia', characters));
      const longest = await watchBlocks(page);
      for (const [name, act] of Object.entries(works)) {
        const [times] = await inRounds(ROUNDS, act);
        rows.set(name, [...(rows.get(name) ?? []), spread(times), await longest()]);
      }
      await page.close();
    }
    for (const [name, cells] of rows) row(name, size.toLocaleString('en'), ...cells);
  }
}
