import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeModel } from '../sentencepiece/modelFile';
import { SPECIAL_TOKENS } from '../strategies';
import { subwordModel } from '../subword';
import { tokensOf } from '../types';
import { detectFormat, readFormat } from './formats';
import { splitFlags, withFlags } from './names';
import { parseIds, searchVocabulary } from './search';
import { fixtureFile } from './testing/agreement';

const open = async (bytes, flags = []) => (await readFormat(detectFormat(bytes), bytes))(flags);
const pieces = (tokenizer, text) => tokensOf(tokenizer, text).map(({ piece }) => piece);

const JSON_FILE = readFileSync(fixtureFile('byte-level'));
const MODEL = writeModel(subwordModel([...SPECIAL_TOKENS, '학교', '▁학교', '▁', '학', '교', 'A']));
const CODES = '#version: 0.2\n학 교\n학교 에</w>\n';

test('a .model is known by its content, and can add its own start and end', async () => {
  expect(pieces(await open(MODEL), '학교')).toEqual(['▁학교']);
  expect(pieces(await open(MODEL, ['ends']), '학교')).toEqual(['[BOS]', '▁학교', '[EOS]']);
});

test.each([
  ['as written', CODES],
  ['with a BOM and CRLF', `\ufeff${CODES.replaceAll('\n', '\r\n')}`],
  ['after an empty line', `\n${CODES}`],
])('codes %s', async (_, text) => {
  expect(pieces(await open(Buffer.from(text)), '학교에 학교에학')).toEqual([
    '학교에',
    '학교@@',
    '에@@',
    '학',
  ]);
});

test('codes learned on numbers are not taken for a list of pieces', async () => {
  const tokenizer = await open(Buffer.from('#version: 0.2\n2 0\n20 2\n'));
  expect(pieces(tokenizer, '2024')).toEqual(['202@@', '4']);
});

test('a tokenizer.json may have a BOM', async () => {
  const [clean, marked] = [JSON_FILE, Buffer.from(`\ufeff\r\n${JSON_FILE}`)];
  expect((await open(marked)).encode('학교')).toEqual((await open(clean)).encode('학교'));
});

test.each([
  ['an empty file', '', /is empty/],
  ['prose', '오늘 학교에 갔다.\n비가 왔다.\n', /not a tokenizer file/],
  ['a .vocab', '<unk>\t0\n▁학교\t-3.5\n에\t-4\n', /list of pieces/],
  ['a .tiktoken table', 'IQ== 0\nIg== 1\nIw== 2\n', /list of pieces/],
  ['an LFS pointer', 'version https://git-lfs.github.com/spec/v1\noid sha256:00\n', /git lfs pull/],
  ['UTF-16', Buffer.from(`\ufeff${CODES}`, 'utf16le'), /UTF-8/],
  ['a tokenizer_config.json', '{"bos_token": "<s>"}', /not a readable tokenizer\.json/],
  ['a cut tokenizer.json', JSON_FILE.subarray(0, 900), /not a readable tokenizer\.json/],
  ['a cut .model', MODEL.subarray(0, 60), /damaged/],
  ['an unknown step', String(JSON_FILE).replace('"NFC"', '"Future"'), /uses “Future”/],
  [
    'an endless vocabulary',
    '{"model": {"type": "WordLevel", "vocab": {"a": 4000000000}}}',
    /out of range/,
  ],
])('%s is refused, with the cause', async (_, content, message) => {
  await expect(open(Buffer.from(content))).rejects.toThrow(message);
});

test("the paper's word vocabulary loses Moses' escapes", async () => {
  const vocab = [...SPECIAL_TOKENS, '&quot;', '학교'].map((piece) => `${piece}\t1\n`).join('');
  const tokenizer = await (await readFormat('word', Buffer.from(vocab)))([]);
  expect([...tokenizer.encode('"학교"')]).toEqual([7, 8, 7]);
  await expect(readFormat('word', Buffer.from('404: Not Found'))).rejects.toThrow(/damaged/);
});

test('flags survive any name', () => {
  const flags = fc.subarray(['text', 'ends', 'morphemes']);
  const law = fc.property(fc.string(), flags, (title, chosen) => {
    const base = `local:${title}+ends#1a`;
    expect(splitFlags(withFlags(base, chosen))).toEqual({ base, flags: chosen });
  });
  fc.assert(law, { seed: 1 });
});

test.each([
  '12 345\n6',
  '[12, 345, 6]',
  '12,345,6,',
  '１２，３４５，６',
  "tensor([[ 12, 345,   6]], device='cuda:0')",
  "{'input_ids': [12, 345, 6], 'attention_mask': [1, 1, 1]}",
  'array([12, 345, 6], dtype=int32)',
])('pasted ids: %s', (pasted) => {
  expect(parseIds(pasted)).toEqual([12, 345, 6]);
});

test.each(['1 -100', '1 2.5', '1 학교'])('%s is not a list of ids', (pasted) => {
  expect(() => parseIds(pasted)).toThrow(`“${pasted.slice(2)}” is not an id`);
});

test('a search finds exact entries first, and minds neither case nor the mark for a space', async () => {
  const tokenizer = await open(MODEL);
  expect(searchVocabulary(tokenizer, '학')).toEqual([10, 7, 8]);
  expect(searchVocabulary(tokenizer, ' 학교'.normalize('NFD'))).toEqual([7, 8]);
  expect(searchVocabulary(tokenizer, 'a')[0]).toBe(12);
  expect(searchVocabulary(tokenizer, '11')).toEqual([11]);
});
