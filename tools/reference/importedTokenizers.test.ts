import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadAnalyzer } from '../../src/morphology/analyzer';
import { once } from '../../src/once';
import { koreanText } from '../../src/testing/koreanText';
import { detectFormat, readFormat } from '../../src/tokenizers/imported/formats';
import { PAPER_VOCABULARIES } from '../../src/tokenizers/imported/paper';
import {
  disagreements,
  fixtureFile,
  HARD_TEXTS,
  openAll,
} from '../../src/tokenizers/imported/testing/agreement';
import { readAsset } from '../assets';
import { python, referenceFolder, testLines } from './support';

const texts = [...HARD_TEXTS, ...testLines()];

test.each([
  'o200k_base',
  'cl100k_base',
  'openai-community/gpt2',
  'google-bert/bert-base-multilingual-cased',
  'FacebookAI/xlm-roberta-base',
  'public/models/madi/tokenizer.json',
])('%s equals Python on every test line', async (name) => {
  const { file, results } = python('imported_tokenizers', { name, texts });
  const tokenizers = await openAll(name, file);
  const faults = texts.flatMap((text, at) => disagreements(tokenizers, text, results[at]));
  expect(faults.slice(0, 10)).toEqual([]);
});

test.each([
  'by-script',
  'byte-fallback',
  'byte-level',
  'prefixed',
  'suffixed',
  'unigram',
  'word-level',
  'word-piece',
])('the small %s tokenizer gives Python’s ids on generated text', async (name) => {
  const generated = fc
    .sample(koreanText, { numRuns: 2000, seed: 1 })
    .map((text) => text.toWellFormed());
  const { results } = python('imported_tokenizers', { name: fixtureFile(name), texts: generated });
  const { plain } = await openAll(name);
  const faults = generated.filter(
    (text, at) => String(plain.encode(text)) !== String(results[at].ids),
  );
  expect(faults.slice(0, 10)).toEqual([]);
});

const analyzer = once(() => loadAnalyzer(readAsset));

test.each(PAPER_VOCABULARIES)(
  "the paper's $name opens from its address, and has the size that the page states",
  async ({ url, strategy, bytes }) => {
    const path = `${referenceFolder()}/kortok${url.slice(url.indexOf('/resources/'))}`;
    expect(readFileSync(path)).toHaveLength(bytes);
    const listed = await (await readFormat(strategy, readFileSync(path)))([], analyzer);
    expect(listed.size).toBe(readFileSync(path, 'utf8').split('\n').length - 1);
    const text = '나랑 쇼핑하자. 비가 오면 집에 있자.';
    if (!strategy.endsWith('subword')) return expect(listed.encode(text)).not.toHaveLength(0);

    const model = readFileSync(path.replace('tok.vocab', 'tok.model'));
    const flags = strategy === 'subword' ? [] : ['morphemes'];
    const imported = await (await readFormat(detectFormat(model), model))(flags, analyzer);
    expect(imported.encode(text)).toEqual(listed.encode(text));
  },
);
