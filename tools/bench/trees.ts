/** The Decode room at its limits: how long the page is blocked while a large tree grows and is read. */

import { decode } from '../../app/decode/state';
import type { Options } from '../../src/decoding/options';
import { LIMITS } from '../../src/limits';
import { linkWith } from '../link';
import { watchBlocks } from './blocks';
import { row, table } from './report';
import { type Site, settle } from './site';

/** Twenty words, any of which may follow any other. Only a table has room for 1,024 new tokens. */
const WORDS = [...'가나다라마바사아자차카타파하고노도로모보'].map((letter) => `${letter}을`);
const ENDLESS = {
  model: { name: 'table', chat: false },
  table: {
    prompt: WORDS[0],
    rows: WORDS.map((word, from) => ({
      word,
      next: WORDS.map((word, to) => ({ word, weight: 1 + ((from * 31 + to * to * 17) % 97) })),
    })),
  },
};

const beams = { num_beams: LIMITS.beams, num_return_sequences: LIMITS.beams };
const samples = { do_sample: true, num_return_sequences: LIMITS.beams };
const long = (tokens: number, options: Options) => ({
  settings: [{ ...options, max_new_tokens: tokens, min_new_tokens: tokens }],
});

const TREES = {
  '32 beams, 200 tokens of the bundled model': long(200, beams),
  '32 beams, 1,024 tokens of a table': { ...ENDLESS, ...long(LIMITS.newTokens, beams) },
  '32 samples, 1,024 tokens of a table': { ...ENDLESS, ...long(LIMITS.newTokens, samples) },
};

export async function benchTrees(site: Site): Promise<void> {
  const page = await site.open('decode');
  const longest = await watchBlocks(page);
  table('Large trees', 'Growing', 'Longest block: growing', 'Stepping', 'Pointing');
  for (const [name, state] of Object.entries(TREES)) {
    const link = linkWith({ decode: { ...decode.initial, ...state } }, 'decode');
    const start = performance.now();
    await page.evaluate((hash) => location.assign(hash), link);
    await settle(page);
    const cells = [`${((performance.now() - start) / 1000).toFixed(1)} s`, await longest()];

    const tree = page.locator('.decode-tree');
    for (const key of ['ArrowRight', 'ArrowRight', 'End', 'ArrowLeft', 'ArrowLeft']) {
      await tree.press(key);
      await settle(page);
    }
    cells.push(await longest());
    for (const _ of [1, 2, 3]) await page.keyboard.press('ArrowDown', { delay: 100 });
    row(name, ...cells, await longest());
  }
}
