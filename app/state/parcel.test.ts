import { readFileSync } from 'node:fs';
import { constants, deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damagedBytes, damagedJson, expectResultOrRefusal } from '../../src/testing/damage';
import { pathIn, readFile, readPayload, writeFile, writePayload } from './parcel';
import { INITIAL_WORK, PART_NAMES, PARTS } from './schema';
import { anyOf } from './testing/anyOf';

const withText = (text) => ({
  room: 'compare',
  parts: { compare: { text, rows: ['subword:8000'] } },
  data: {},
});
const payloadOf = (json) => `1.${deflateSync(json).toString('base64url')}`;
const byHand = (content) => payloadOf(JSON.stringify(content));
const LESSON = readFileSync(new URL('fixtures/v1/lesson.madi.json', import.meta.url));

test("every room's worked example survives a link", async () => {
  const content = { room: 'decode', parts: INITIAL_WORK, data: { models: 'a' } };
  expect(await readPayload(await writePayload(content))).toEqual(content);
});

test('any state survives a link and a file', async () => {
  const anyWork = Object.fromEntries(PART_NAMES.map((name) => [name, anyOf(PARTS[name].schema)]));
  await fc.assert(
    fc.asyncProperty(fc.record(anyWork), async (parts) => {
      const content = { room: 'compare', parts, data: {} };
      const payload = await writePayload(content);
      expect(payload).toMatch(/^1\.[\w-]+$/);
      expect(await readPayload(payload)).toEqual(content);
      expect(await readFile(writeFile(content))).toEqual(content);
    }),
    { numRuns: 60 },
  );
});

test.each([
  '#/decode/1.a-b_c',
  '#%2Fdecode%2F1%2Ea%2Db%5Fc',
  '#%252fdecode%252f1%252ea-b_c',
  '#/decode/1.a-b_c?utm_source=mail',
  '#decode/1.a-b_c',
])('%s is the link that was sent', (fragment) => expect(pathIn(fragment)).toBe('decode/1.a-b_c'));

test('a link cut short anywhere says so', async () => {
  const payload = await writePayload(withText('한글 100% & 😀+#'));
  for (let length = 1; length < payload.length; length++) {
    await expect(readPayload(payload.slice(0, length))).rejects.toThrow('cut short');
  }
});

test('a link with a changed character is refused or opens unchanged', async () => {
  const content = withText('오늘은 맑음');
  const payload = await writePayload(content);
  for (let at = 2; at < payload.length; at++) {
    const damaged = `${payload.slice(0, at)}A${payload.slice(at + 1)}`;
    const result = await readPayload(damaged).catch((error) => error.message);
    expect(result).toEqual(
      typeof result === 'string' ? expect.stringContaining('damaged') : content,
    );
  }
});

test('a link from a newer release says so', async () => {
  await expect(readPayload('2.AAAA')).rejects.toThrow('newer release');
});

test.each([
  ['compare', { rows: Array(17).fill('jamo') }, /length of compare\.rows is 17.*16/],
  ['compare', { text: undefined }, /compare\.text is missing/],
  ['decode', { settings: [{ num_beams: 10_000 }] }, /num_beams is 10000.*32/],
  ['decode', { settings: [{ max_new_tokens: 1025 }] }, /max_new_tokens is 1025.*1024/],
  ['decode', { step: 1.5 }, /decode\.step cannot be 1\.5/],
])('a wrong value in %s is named with its limit', async (name, fields, reason) => {
  const parts = { [name]: { ...INITIAL_WORK[name], ...fields } };
  await expect(readPayload(byHand({ room: name, parts, data: {} }))).rejects.toThrow(reason);
});

/** Its JSON takes exactly `bytes`, most of them in three-byte syllables. */
function ofSize(bytes, extra = {}) {
  const left = bytes - JSON.stringify({ ...extra, ...withText('') }).length;
  return withText('가'.repeat(left / 3) + 'a'.repeat(left % 3));
}

test('the limit of 2 MB holds to the byte, on both ends of a link', async () => {
  const [most, over] = [ofSize(2_000_000), ofSize(2_000_001)];
  expect(await readPayload(await writePayload(most))).toEqual(most);
  await expect(writePayload(over)).rejects.toThrow('2 MB');
  await expect(readPayload(byHand(over))).rejects.toThrow('2 MB');
});

test('and on both ends of a file', async () => {
  const [most, over] = [ofSize(2_000_000, { madi: 1 }), ofSize(2_000_001, { madi: 1 })];
  expect(await readFile(writeFile(most))).toEqual(most);
  expect(() => writeFile(over)).toThrow('2 MB');
  await expect(readFile(new Blob([writeFile(most), ' ']))).rejects.toThrow('2 MB');
});

test('a small link that unpacks to gigabytes is refused without unpacking it', async () => {
  // Each block stands alone and makes 1 MB, so repeating it makes 4 GB.
  const packed = deflateSync(Buffer.alloc(1e6, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  const blocks = Buffer.concat([packed, ...Array(4000).fill(packed.subarray(2))]);
  const before = process.resourceUsage().maxRSS;
  await expect(readPayload(`1.${blocks.toString('base64url')}`)).rejects.toThrow('2 MB');
  expect(process.resourceUsage().maxRSS - before).toBeLessThan(500_000);
});

test('a damaged link or lesson file opens, or is refused in words', async () => {
  const wholeWork = Buffer.from(JSON.stringify({ room: 'train', parts: INITIAL_WORK, data: {} }));
  for (const valid of [LESSON, wholeWork]) {
    const copies = fc.oneof(damagedBytes(valid), damagedJson(valid));
    await expectResultOrRefusal(copies, (copy) => readPayload(payloadOf(copy)), 200);
    const typed = damagedBytes(Buffer.from(payloadOf(valid)));
    await expectResultOrRefusal(typed, (copy) => readPayload(`${Buffer.from(copy)}`), 100);
  }
  const files = fc.oneof(damagedBytes(LESSON), damagedJson(LESSON));
  await expectResultOrRefusal(files, (copy) => readFile(new Blob([copy])), 400);
});

test('a lesson file opens as an editor saves it, or the encoding is named', async () => {
  const clean = await readFile(new Blob([LESSON]));
  const indented = `${JSON.stringify(JSON.parse(LESSON), null, '\t')}\n`;
  for (const saved of [indented, `\ufeff${indented.replaceAll('\n', '\r\n')}`]) {
    expect(await readFile(new Blob([saved]))).toEqual(clean);
  }
  const utf16 = Buffer.from(`\ufeff${indented}`, 'utf16le');
  await expect(readFile(new Blob([utf16]))).rejects.toThrow('UTF-8');
  const slip = indented.replace('"title": "첫 시간",', '"title": "첫 시간"');
  await expect(readFile(new Blob([slip]))).rejects.toThrow(/not valid JSON.*position/);
});
