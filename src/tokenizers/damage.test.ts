import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAsset } from '../../tools/assets';
import { damagedBytes, damagedJson, expectResultOrRefusal, withAsset } from '../testing/damage';
import native from '../training/fixtures/native.json';
import { readCodes } from '../training/subwordNmt/codes';
import expected from './imported/fixtures/expected.json';
import { detectFormat, readFormat } from './imported/formats';
import { isTiktoken } from './imported/names';
import { searchVocabulary } from './imported/search';
import { fixtureFile } from './imported/testing/agreement';
import { createRegistry } from './registry';
import { exportTokenizer } from './sentencepiece/exports';
import { writeModel } from './sentencepiece/modelFile';
import { loadNormalizerSpec } from './sentencepiece/rules';
import { SPECIAL_TOKENS, STRATEGIES } from './strategies';
import { analyzer } from './testing/bundled';
import { fileOf, modelOf } from './testing/nativeModels';
import { tokensOf } from './types';
import { vocabularyPath } from './vocabularyFile';

const TEXT = '정부는  학교에 갔다.\nㅋㅋㅋ Ａ 뷁 😀 <mask> </s> <sep> 12 a.b';

function expectToWork(tokenizer) {
  const tokens = tokensOf(tokenizer, TEXT);
  const isSound = ({ piece, id, start, end }) =>
    typeof piece === 'string' &&
    id >= 0 &&
    id < tokenizer.size &&
    start <= end &&
    end <= TEXT.length;
  expect(tokens.filter((token) => !isSound(token))).toEqual([]);
  expect(tokenizer.decode(tokenizer.encode(TEXT))).toBeTypeOf('string');
}

async function open(copy, format = detectFormat(copy)) {
  const opener = await readFormat(format, copy);
  for (const flags of [[], ['text', 'morphemes'], ['ends']]) {
    expectToWork(await opener(flags, async () => analyzer));
  }
  const tokenizer = await opener([], async () => analyzer);
  searchVocabulary(tokenizer, '학');
  return tokenizer;
}

test.each(Object.keys(expected).filter((name) => !isTiktoken(name)))(
  'a damaged %s tokenizer.json works or is refused',
  (name) => {
    const file = readFileSync(fixtureFile(name));
    return expectResultOrRefusal(fc.oneof(damagedJson(file), damagedBytes(file)), open, 30);
  },
);

test.each(['bpe', 'unigram', 'rules', 'char', 'word'])(
  'a damaged %s .model works and can be exported, or is refused',
  (name) => {
    const use = async (copy) => exportTokenizer(await open(copy), 'tokenizer.json');
    return expectResultOrRefusal(damagedBytes(fileOf(name)), use, 40);
  },
);

test('damaged normalization rules work or are refused', async () => {
  const model = modelOf('bpe');
  const use = (normalizer_spec) => open(writeModel({ ...model, normalizer_spec }));
  const compiled = damagedBytes(modelOf('rules').normalizer_spec.precompiled_charsmap);
  await expectResultOrRefusal(
    compiled,
    (precompiled_charsmap) => use({ ...model.normalizer_spec, precompiled_charsmap }),
    20,
  );
  await expectResultOrRefusal(
    damagedBytes(Buffer.from('314B 314B\t314B\t# twice\nFF21\t61\n1F600\t\n')),
    async (copy) =>
      use(
        await loadNormalizerSpec(
          { normalization_rule_tsv: new TextDecoder().decode(copy) },
          readAsset,
        ),
      ),
    20,
  );
});

test.each(['codes', 'oldCodes'])('a damaged file of %s works or is refused', (name) =>
  expectResultOrRefusal(damagedBytes(Buffer.from(native[name])), open, 50),
);

test('damaged stored codes work or are refused', () => {
  const file = Buffer.from(
    JSON.stringify({ ...readCodes(native.oldCodes), alphabet: ['a', '정'] }),
  );
  const copies = fc.oneof(damagedJson(file), damagedBytes(file));
  return expectResultOrRefusal(copies, (copy) => open(copy, 'trained-codes'), 50);
});

test.each(STRATEGIES)("a damaged %s vocabulary of the paper's works or is refused", (strategy) => {
  const pieces = [...SPECIAL_TOKENS, '학교', '▁학교', 'ㅋㅋ', ...'▁▃학교에ㅋ'];
  const file = Buffer.from(pieces.map((piece, id) => `${piece}\t${id}\n`).join(''));
  return expectResultOrRefusal(damagedBytes(file), (copy) => open(copy, strategy), 15);
});

// Gzip's checksum stands before this reader, so the damage is done after unpacking.
test.each(STRATEGIES)('a damaged bundled %s vocabulary works or is refused', async (strategy) => {
  const path = vocabularyPath(strategy);
  async function use(copy) {
    const sources = { readAsset: withAsset(path, copy), analyzer: async () => analyzer };
    expectToWork(await createRegistry(sources).get(strategy));
  }
  await expectResultOrRefusal(damagedBytes(await readAsset(path)), use, 2);
});
