/** Rebuilds `public/vocabularies` from the folder that holds `wikipedia-1.txt.xz` and the rest. */
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { loadAnalyzer } from '../../src/morphology/analyzer';
import type { Analyzer } from '../../src/morphology/types';
import { jamoSplitter } from '../../src/tokenizers/ranked/jamo';
import { morphemeSplitter } from '../../src/tokenizers/ranked/morpheme';
import type { Splitter } from '../../src/tokenizers/ranked/splitter';
import { syllableSplitter } from '../../src/tokenizers/ranked/syllable';
import { wordSplitter } from '../../src/tokenizers/ranked/word';
import { IDENTITY_NORMALIZER } from '../../src/tokenizers/sentencepiece/model';
import {
  MAX_SIZE,
  SPECIAL_TOKENS,
  STRATEGIES,
  type Strategy,
} from '../../src/tokenizers/strategies';
import { SUBWORD_TRAINER_SPEC } from '../../src/tokenizers/subword';
import { spell } from '../../src/tokenizers/text';
import {
  VOCABULARY_ENCODING,
  vocabularyPath,
  vocabularyText,
} from '../../src/tokenizers/vocabularyFile';
import { trainModel } from '../../src/training/train';
import { readAsset } from '../assets';
import { sampleParagraphs } from './sample';

const CREDIT =
  'Trained on filtered and normalised text from Korean Wikipedia (Wikipedia contributors, CC BY-SA 3.0).';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Usage: npm run build:vocabularies -- <corpus folder>');

const paragraphs = sampleParagraphs(folder);
const analyzer = await loadAnalyzer(readAsset);

/** Equally common tokens keep the order in which they first appear. */
function byFrequency(splitter: Splitter): string[] {
  const counts = new Map<string, number>();
  for (const paragraph of paragraphs) {
    const { points, cuts } = splitter.split(paragraph);
    for (let index = 0; index < cuts.length; index++) {
      const token = spell(points, cuts.froms[index], cuts.tos[index]);
      counts.set(token, (counts.get(token) ?? 0) + 1);
    }
  }
  const ranked = [...counts].sort((a, b) => b[1] - a[1]).map(([token]) => token);
  return [...SPECIAL_TOKENS, ...ranked].slice(0, MAX_SIZE);
}

function byMerges(cutFirstBy?: Analyzer): string[] {
  const { model } = trainModel(paragraphs.join('\n'), {
    trainer_spec: { ...SUBWORD_TRAINER_SPEC, max_sentence_length: 1_000_000 },
    normalizer_spec: IDENTITY_NORMALIZER,
    analyzer: cutFirstBy,
  });
  return model.pieces.map(({ piece }) => piece);
}

const LEARNERS: Record<Strategy, () => string[]> = {
  jamo: () => byFrequency(jamoSplitter),
  syllable: () => byFrequency(syllableSplitter),
  morpheme: () => byFrequency(morphemeSplitter(analyzer)),
  subword: () => byMerges(),
  'morpheme-subword': () => byMerges(analyzer),
  word: () => byFrequency(wordSplitter),
};

for (const strategy of STRATEGIES) {
  const pieces = LEARNERS[strategy]();
  const file = gzipSync(Buffer.from(vocabularyText(CREDIT, pieces), VOCABULARY_ENCODING), {
    level: 9,
  });
  writeFileSync(`public/${vocabularyPath(strategy)}`, file);
  console.log(`${strategy}: ${pieces.length} entries, ${file.length} bytes`);
}
