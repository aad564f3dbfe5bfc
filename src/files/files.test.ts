import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { checkUnpackedSize, readLines, readText, textSource } from './read';
import { reviewFiles } from './review';

const TEXTS = [
  '오늘은 날씨가 좋다, 정말로.',
  '그가 "안녕" 하고 말했다.',
  '비가 오면 우산을 챙겨라',
];
const ROWS = [['id', 'text', 'label'], ...TEXTS.map((text, index) => [index + 1, text, index % 2])];
const csv = (rows = ROWS, options = {}) => Papa.unparse(rows, { newline: '\n', ...options });
const jsonl = (records) => records.map((record) => JSON.stringify(record)).join('\n');
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const file = (name, content, choices = {}) => ({ name, blob: new Blob([content]), choices });

async function review(files, limit = 'measure') {
  let last = null;
  for await (last of reviewFiles(files, limit));
  return last;
}

async function linesOf(...files) {
  const { imported, fault } = await review(files);
  if (fault) throw new Error(fault.wording.en);
  const lines = [];
  for await (const batch of readLines(imported.sources, { limit: 'measure' })) lines.push(...batch);
  expect(imported.lines).toBe(lines.length);
  return lines;
}

describe('a file as people save it gives the clean result', () => {
  const plain = TEXTS.join('\n');
  test.each([
    ['plain', 'a.txt', plain],
    ['CRLF and blank lines', 'a.txt', `\r\n${TEXTS.join(' \r\n \r\n')}\r\n`],
    ['CR', 'a.txt', TEXTS.join('\r')],
    ['UTF-8 with a mark', 'a.csv', `\ufeff${csv()}`],
    ['UTF-16 LE, as Excel saves Unicode text', 'a.txt', utf16(csv(ROWS, { delimiter: '\t' }))],
    ['UTF-16 BE', 'a.txt', utf16(plain).swap16()],
    ['gzip', 'a.CSV.gz', gzipSync(csv())],
    ['gzipped UTF-16', 'a.gz', gzipSync(utf16(plain))],
    ['semicolons', 'a.csv', csv(ROWS, { delimiter: ';' })],
    ['bars', 'a.csv', csv(ROWS, { delimiter: '|' })],
    ['a space after each comma', 'a.csv', csv(ROWS, { delimiter: ', ', quotes: true })],
    ['no header', 'a.csv', csv(ROWS.slice(1))],
    ['a title', 'a.csv', `영화 감상 모음\n\n${csv()}`],
    ['a padded title and details', 'a.csv', `감상 모음,,\n내보낸 날,2024-01-02,\n,,\n${csv()}\n,,`],
    ['a line that tells Excel the separator', 'a.csv', `sep=;\n${csv(ROWS, { delimiter: ';' })}`],
    ['a quoted line break', 'a.csv', csv().replace('좋다, ', '좋다,\r\n')],
    ['a single column', 'a.csv', csv(ROWS.map(([, text]) => [text]))],
    ['unfamiliar names', 'a.csv', csv([['번호', '한 줄 평', '별점'], ...ROWS.slice(1)])],
    [
      'a first row without its score',
      'a.csv',
      csv([['A', 'B'], ...TEXTS.map((text, n) => [text, n || 'n/a'])]),
    ],
    [
      'a table pasted with its fence',
      'pasted',
      `\`\`\`\n${csv(
        ROWS.map(([id, text]) => [text, id]),
        { delimiter: '\t' },
      )}\n\`\`\``,
    ],
    ['JSONL', 'a.jsonl', jsonl(TEXTS.map((text) => ({ label: 'pos', text })))],
    ['nested JSONL, unnamed', 'a', jsonl(TEXTS.map((ko) => ({ pair: { en: 'It is so.', ko } })))],
    [
      'JSONL pasted with its fence',
      'pasted',
      `\`\`\`json\n${jsonl(TEXTS.map((text) => ({ text })))}\n\`\`\``,
    ],
    [
      'ids with exponents',
      'a.csv',
      csv([['번호', '한 줄 평'], ...TEXTS.map((text) => ['1E+06', text])]),
    ],
    [
      'a space after each comma, and no numbers',
      'a.csv',
      csv([['Q', 'A'], ...TEXTS.map((text) => ['왜?', text])], { delimiter: ', ' }),
    ],
    ['JSONL of strings', 'a.jsonl', jsonl(TEXTS)],
  ])('%s', async (_, name, content) => {
    expect(await linesOf(file(name, content))).toEqual(TEXTS);
  });

  test('several files of different kinds follow one another', async () => {
    expect(await linesOf(file('a.txt', plain), file('b.csv', csv()))).toEqual([...TEXTS, ...TEXTS]);
  });

  test('sentences that each hold a comma are not a table', async () => {
    const lines = ['네, 알겠습니다.', '아니, 싫어요.', '1, 2등만 남으세요.'];
    expect(await linesOf(file('a.txt', lines.join('\n')))).toEqual(lines);
  });

  test('a TSV that never quotes keeps its quotes', async () => {
    const content = '문장\t분류\n"안녕" 하고 말했다.\t긍정\n"아니요\t부정\n';
    expect(await linesOf(file('a.tsv', content))).toEqual(['"안녕" 하고 말했다.', '"아니요']);
  });

  test('the visitor can choose another column', async () => {
    expect(await linesOf(file('a.csv', csv(), { column: 2 }))).toEqual(['0', '1', '0']);
  });

  test('characters, line ends and quoted cells survive the seams between chunks', async () => {
    const cell = fc.string({
      unit: fc.constantFrom('가', '😀', '"', ',', '\r\n', 'a'),
      minLength: 1,
    });
    await fc.assert(
      fc.asyncProperty(fc.array(cell, { minLength: 1 }), async (cells) => {
        const texts = Array.from({ length: 30_000 }, (_, n) => `글 ${cells[n % cells.length]}.`);
        const content = csv([['id', 'text'], ...texts.entries()], { newline: '\r\n' });
        const expected = texts.map((text) => text.replace(/(\r\n)+/g, ' '));
        expect((await linesOf(file('a.csv', content))).join('\n')).toBe(expected.join('\n'));
      }),
      { seed: 5, numRuns: 5 },
    );
  });
});

describe('what cannot be read is named', () => {
  const CP949_HANGUL = Buffer.from('c7d1b1db', 'hex');

  test('CP949 is offered, even where the first bad byte comes late', async () => {
    const late = Buffer.concat([Buffer.from('plain line\n'.repeat(60_000)), CP949_HANGUL]);
    const { fault, imported } = await review([file('ok.txt', '글'), file('a.txt', late)]);
    expect(imported).toBeUndefined();
    expect(fault).toMatchObject({ file: 1, remedy: { choices: { encoding: 'cp949' } } });
    expect(await linesOf(file('a.txt', CP949_HANGUL, fault.remedy.choices))).toEqual(['한글']);
  });

  test.each([
    ['a.txt', '%PDF-1.7', /PDF.*plain text/],
    ['a.hwp', 'x', /HWP.*plain text/],
    ['a.xlsx', 'PK', /workbook.*CSV UTF-8/],
    ['a.csv', 'PK\x03\x04 xl/workbook.xml', /workbook/],
    ['a', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /HWP or Office/],
    ['a.txt.gz', gzipSync(TEXTS.join('\n')).subarray(0, 40), /damaged, cut short/],
    ['a.txt', Buffer.from('한글').subarray(0, 5), /not valid UTF-8/],
    ['a.txt', '\n \n', /no text/],
    ['a.csv', 'id,text,label', /header, but no text/],
    ['a.tsv', '번호\t한 줄 평\t별점(5점)\n', /header, but no text/],
    ['a.csv', '감상 모음\nQ,A\n', /header, but no text/],
    ['a.csv', `${csv()}\n4,"닫지 않은 글,1\n`, /quotes in row 5/],
    ['a.csv', `${csv()}\n4,감싸지 않은, 쉼표,1\n5,끝,0`, /Row 5 has 4 cell/],
    ['a.jsonl', '{"text": "글"}\n\n{"text": 글}', /Line 3 is not a valid JSON/],
    ['a.json', '[{"text": "글"}]', /Save it as JSONL/],
  ])('%s (%#)', async (name, content, message) => {
    await expect(linesOf(file(name, content))).rejects.toThrow(message);
  });

  test('a lone row is text if it looks like it, or if the visitor says so', async () => {
    expect(await linesOf(file('a.csv', '긍정,오늘은 날씨가 좋다.'))).toEqual([
      '오늘은 날씨가 좋다.',
    ]);
    expect(await linesOf(file('a.csv', '1,좋다'))).toEqual(['좋다']);
    const { fault } = await review([file('a.csv', 'pos,참 좋다')]);
    expect(await linesOf(file('a.csv', 'pos,참 좋다', fault.remedy.choices))).toEqual(['참 좋다']);
  });

  test('UTF-16 cannot be forced on a file without its mark', async () => {
    await expect(linesOf(file('a.txt', '한글', { encoding: 'utf-16' }))).rejects.toThrow(/mark/);
  });
});

describe('limits', () => {
  test('a small gzip file may unpack to 100 MB for training, and not a byte more', async () => {
    const tenth = file('a.gz', gzipSync(Buffer.alloc(10_000_000, `${'a'.repeat(9999)}\n`)));
    const files = Array(10).fill(tenth);
    expect((await review(files, 'train')).imported.bytes).toBe(100_000_000);
    const { fault } = await review([file('b.txt', 'b'), ...files], 'train');
    expect(fault.wording.en).toMatch(/100 MB/);
  });

  test('files of 500 MB pass for measuring, and one more byte is refused unread', async () => {
    const files = Array(500).fill(file('a.txt', 'a'.repeat(1_000_000)));
    await expect(checkUnpackedSize(files, 'measure')).resolves.toBeUndefined();
    const over = [...files, file('b.txt', 'b')];
    expect(await review(over)).toMatchObject({
      previews: [],
      fault: { wording: { en: expect.stringContaining('500 MB') } },
    });
    expect((await review(over, 'text')).fault.wording.en).toContain('5 million');
  });

  test('an editor takes 5 million characters and no more, with blank lines and spaces kept', async () => {
    const text = ' 가\n\n나'.repeat(1_000_000);
    expect((await readText([textSource(text)])) === text).toBe(true);
    await expect(readText([textSource(`${text}다`)])).rejects.toThrow(/5 million/);
  });
});
