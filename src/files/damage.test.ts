import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { damagedBytes, expectResultOrRefusal } from '../testing/damage';
import { readText } from './read';
import { reviewFiles } from './review';

const CSV =
  '감상 모음\nid,text,label\n1,"좋다, 정말로.",1\n2,"그가 ""안녕""\n했다.",0\n3,비가 온다,1\n';

test.each([
  ['a.txt', '오늘은 날씨가 좋다.\r\n비가 오면 우산을 챙겨라\r\n'],
  ['a.csv', CSV],
  ['a.csv.gz', gzipSync(CSV)],
  ['a.tsv', Buffer.from('\ufeff번호\t글\n1\t좋다.\n2\t"싫다\n', 'utf16le')],
  ['a.jsonl', '{"id": 1, "pair": {"ko": "좋다."}}\n{"id": 2, "pair": {"ko": ["비", "눈"]}}\n'],
])('a damaged %s gives the lines that it promised, or a message', (name, content) => {
  async function use(copy) {
    let last = null;
    for await (last of reviewFiles([{ name, blob: new Blob([copy]), choices: {} }], 'text'));
    if (last.fault) return expect(last.fault.wording.en).toContain(`${name}: `);
    const lines = (await readText(last.imported.sources)).split('\n');
    expect(lines.filter((line) => line.trim())).toHaveLength(last.imported.lines);
  }
  return expectResultOrRefusal(damagedBytes(Buffer.from(content)), use, 60);
});
