import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadAnalyzer } from '../../src/morphology/analyzer';
import { BUILDERS } from '../../src/tokenizers/registry';
import { tokensOf } from '../../src/tokenizers/types';
import { readAsset } from '../assets';
import { python, referenceFolder, testLines } from './support';

const lines = testLines();
const analyzer = await loadAnalyzer(readAsset);

const folderOf = (name) => join(referenceFolder(), 'kortok', 'resources', name);

const piecesOf = (name) =>
  readFileSync(join(folderOf(name), 'tok.vocab'), 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((entry) => entry.split('\t')[0]);

function answerOf(tokenizer, line) {
  const pieces = tokensOf(tokenizer, line).map(({ piece }) => piece);
  return [...pieces, ...tokenizer.encode(line)].join('\t');
}

const sizes = (prefix, thousands) => thousands.map((count) => `${prefix}-${count}k`);

test.each([
  ['jamo', ['jamo-200']],
  ['syllable', ['char-2k']],
  ['morpheme', sizes('mecab', [8, 16, 32, 64])],
  ['subword', sizes('sp', [4, 8, 16, 32, 64])],
  ['morpheme-subword', sizes('mecab_sp', [4, 8, 16, 32, 64])],
  ['word', ['word-64k']],
])(
  "%s, cut down from the paper's largest vocabulary, equals the paper's at each size",
  (strategy, names) => {
    const expected = python('strategies', { strategy, folders: names.map(folderOf), lines });
    const atSize = BUILDERS[strategy](piecesOf(names.at(-1)), analyzer);
    names.forEach((name, index) => {
      const tokenizer = atSize(piecesOf(name).length);
      const differences = lines
        .map((line, at) => [answerOf(tokenizer, line), expected[index][at]])
        .filter(([ours, theirs]) => ours !== theirs);
      expect.soft(differences.slice(0, 3), `${name}: ${differences.length} lines`).toEqual([]);
    });
  },
);
