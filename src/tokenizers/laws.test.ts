/** The laws that the six strategies obey, for every other way in which a tokenizer comes about. */
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { innerBoundaries, spansBoundary } from '../metrics/boundaries';
import { koreanText } from '../testing/koreanText';
import { writeCodes } from '../training/subwordNmt/codes';
import { learnCodes } from '../training/subwordNmt/learn';
import { smallCorpus, train } from '../training/testing/train';
import { readFormat } from './imported/formats';
import { fixtureFile } from './imported/testing/agreement';
import { writeModel } from './sentencepiece/modelFile';
import { analyzer, registry } from './testing/bundled';
import { expectLaws } from './testing/laws';
import { fileOf } from './testing/nativeModels';

/** The small corpus's words are known to its tokenizers, so the law of decoding applies to them. */
const knownText = fc
  .array(fc.constantFrom(...smallCorpus.split(/\s+/).slice(0, 200), ' ', ' ', '  ', '\n'))
  .map((words) => words.join(''));
const anyText = fc.oneof(koreanText, knownText);

const open = async (format, bytes, flags = []) =>
  (await readFormat(format, bytes))(flags, async () => analyzer);

async function trained(options, flags = []) {
  const { model } = await train(smallCorpus, {
    vocab_size: 700,
    hard_vocab_limit: false,
    ...options,
  });
  return open(options.split_by_morpheme ? 'morpheme-aware' : 'trained', writeModel(model), flags);
}

const imported = (name, format = 'tokenizer.json') => open(format, readFileSync(fixtureFile(name)));

const SPACES = /\s/;
/** What NFKC as SentencePiece has it, or a file's own normalizer, turns into a space or deletes. */
const UNSEEN = /[\s▁\u200b\0\ud83d]|\u200d|\ufe0f/;

const MORPHEME_AWARE = [
  ['morpheme:100', SPACES, () => registry.get('morpheme:100')],
  ['morpheme-subword:8000', SPACES, () => registry.get('morpheme-subword:8000')],
  ...['bpe', 'unigram'].map((model_type) => [
    `trained morpheme-aware ${model_type}`,
    UNSEEN,
    () => trained({ model_type, split_by_morpheme: true }),
  ]),
  [
    'a .model given morphemes',
    UNSEEN,
    () => open('sentencepiece', fileOf('unigram'), ['morphemes']),
  ],
];

// An imported tokenizer's `normalize` is what decoding gives, so its own tests hold that to Python's.
test.each([
  ...MORPHEME_AWARE,
  ['subword:8000', SPACES, () => registry.get('subword:8000')],
  ...['bpe', 'unigram', 'char', 'word'].flatMap((model_type) => [
    [`trained ${model_type}`, UNSEEN, () => trained({ model_type })],
    [`a native ${model_type} .model`, UNSEEN, () => open('sentencepiece', fileOf(model_type))],
  ]),
  ['start and end tokens', UNSEEN, () => trained({ model_type: 'bpe' }, ['ends'])],
  ['a codes file', SPACES, () => open('codes', Buffer.from(writeCodes(learnCodes(smallCorpus))))],
  ['cl100k_base', /$^/, () => imported('cl100k_base', 'cl100k_base')],
  ...[
    'byte-level',
    'byte-fallback',
    'unigram',
    'word-piece',
    'word-level',
    'prefixed',
    'suffixed',
    'by-script',
  ].map((name) => [`a ${name} tokenizer.json`, UNSEEN, () => imported(name)]),
])(
  '%s: spans are in order and cover the text, and decoding undoes encoding',
  async (_, mayLose, make) => {
    const tokenizer = await make();
    fc.assert(fc.property(anyText, (text) => expectLaws(tokenizer, text, mayLose)));
  },
);

test.each(MORPHEME_AWARE)('%s: no token spans a morpheme boundary', async (_name, _lost, make) => {
  const tokenizer = await make();
  const law = fc.property(anyText, (given) => {
    const text = given.trim();
    const boundaries = innerBoundaries(analyzer.segment(text), text.length);
    const { starts, ends } = tokenizer.align(text);
    expect([...starts].filter((start, at) => spansBoundary(boundaries, start, ends[at]))).toEqual(
      [],
    );
  });
  fc.assert(law, { numRuns: 300, examples: [['A\u200b'], ['학교\x01에']] });
});
