/** Prints the benchmark's tables in Markdown. docs/performance.md gives the method. */
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { benchBlocks } from './blocks';
import { benchConsole } from './console';
import { benchCorpus } from './corpus';
import { benchDecoding } from './decoding';
import { benchFeel } from './feel';
import { benchMemory } from './memory';
import { benchRooms } from './rooms';
import { type Site, withSite } from './site';
import { openTexts, type Texts } from './texts';
import { benchTokenizers } from './tokenizers';
import { benchTrees } from './trees';

const PARTS: Record<string, (site: Site, texts: Texts) => Promise<void>> = {
  tokenizers: benchTokenizers,
  decoding: benchDecoding,
  trees: benchTrees,
  feel: benchFeel,
  memory: benchMemory,
  blocks: benchBlocks,
  corpus: benchCorpus,
  rooms: benchRooms,
  console: benchConsole,
};

const [corpus, ...named] = process.argv.slice(2);
if (!corpus || named.some((name) => !(name in PARTS))) {
  console.error(`Usage: npm run bench -- CORPUS_FOLDER [${Object.keys(PARTS).join(' ')}]`);
  process.exit(2);
}
process.env.MADI_CORPUS = resolve(corpus);

console.log(`${cpus().length} cores of ${cpus()[0].model}. Medians, with quartiles.`);
const texts = openTexts();
for (const name of named.length > 0 ? named : Object.keys(PARTS)) {
  await withSite((site) => PARTS[name](site, texts));
}
