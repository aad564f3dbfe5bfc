import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readAsset } from '../../tools/assets';
import { rowsOf } from '../../tools/reference/mecabKo';
import { loadAnalyzer } from './analyzer';
import { loadUserRules } from './dictionary/userRules';
import { explain, userWordKey } from './explain';
import fixture from './fixtures/mecab-ko.json';
import { nBest } from './nBest';
import { readUserCsv, writeUserCsv } from './userCsv';
import { entryFromForm } from './userWords';

const stock = await loadAnalyzer(readAsset);
const rules = await loadUserRules(readAsset);
const read = (csv) => readUserCsv(csv, rules).entries;

const ROW = '뷁뷁,,,,NNP,*,T,뷁뷁,*,*,*,*';
const ENTRY = {
  surface: '뷁뷁',
  leftId: 1786,
  rightId: 3546,
  cost: 2953,
  features: ROW.split(',').slice(4),
};

test("gives MeCab-ko's paths and costs with the same user dictionary", async () => {
  const inspector = await stock.withUserEntries(read(fixture.csv)).inspect();
  const ours = fixture.userLines
    .map((line) => inspector.lattice(line))
    .map((lattice) => nBest(lattice, 5).map((path) => rowsOf(lattice, path)));
  expect(ours).toEqual(fixture.userReadings);
});

test('analyzers with different user words do not disturb each other', () => {
  const own = stock.withUserEntries(read('학교에,1780,3533,-9000,OWN,*,F,학교에,*,*,*,*'));
  const tags = (analyzer) => analyzer.analyze('학교에').map(({ tag }) => tag);
  expect([tags(stock), tags(own), tags(stock)]).toEqual([['NNG', 'JKB'], ['OWN'], ['NNG', 'JKB']]);
});

test('refuses a lattice that user words have made too dense', async () => {
  const crowd = Array.from({ length: 255 }, (_, cost) => ({ ...ENTRY, surface: '가', cost }));
  const inspector = await stock.withUserEntries(crowd).inspect();
  expect(() => inspector.lattice('가'.repeat(300))).toThrow('too many candidates');
});

test('a losing word wins once its cost falls by more than its margin', async () => {
  async function verdict(cost) {
    const entry = { ...read('학교,,,,NNP,*,F,학교,*,*,*,*')[0], cost };
    const lattice = (await stock.withUserEntries([entry]).inspect()).lattice('학교에 간다');
    return explain(lattice, 6, { at: 0, pins: [], readings: 1 }).userWords.get(userWordKey(entry));
  }
  const { margin, chosen } = await verdict(9000);
  expect(chosen).toBe(false);
  expect(await verdict(9000 - margin)).toEqual({ margin: 0, chosen: false });
  expect(await verdict(9000 - margin - 1)).toEqual({ margin: 0, chosen: true });
});

test.each([
  ['as MeCab has it', `${ROW}\n`],
  ['with CRLF and empty rows', `\r\n${ROW}\r\n,,,,,,\r\n`],
  ['with semicolons', ROW.replaceAll(',', ';')],
  ['with tabs', ROW.replaceAll(',', '\t')],
  ['with spaces and padding', ` ${ROW.replaceAll(',', ' , ')},,,`],
  ['with every cell quoted', `"${ROW.replaceAll(',', '","')}"`],
  ['in lower case, with empty cells for stars', ROW.toLowerCase().replaceAll('*', '')],
  ['decomposed', ROW.normalize('NFD')],
  ['under a title and a header', `우리 사전\n표층형,왼쪽,오른쪽,비용,품사\n${ROW}`],
  ['inside a code fence', `\`\`\`csv\n${ROW}\n\`\`\`\n`],
  ['with a full-width tag', ROW.replace('NNP', 'ＮＮＰ')],
  ['with commas in its numbers', ROW.replace(',,,,', ',"1,786","3,546","2,953",')],
  ['with negative ids', ROW.replace(',,,,', ',-1,5,,')],
])('reads a row %s', (_, csv) => {
  expect(read(csv)).toEqual([ENTRY]);
});

test.each([
  [`${ROW}\n\n${ROW},*`, 'Line 3: There are 9 feature columns'],
  [`${ROW},*`, 'Line 1: There are 9 feature columns'],
  [`${ROW}\n뷁뷁`, 'Line 2: There are 0 feature columns'],
  [ROW.replace(',,,,', ',,,1.5,'), 'not "1.5"'],
  [ROW.replace(',,,,', ',,,40000,'), 'from -32768 to 32767'],
  [ROW.replace(',,,,', ',2693,0,0,'), 'Left ids go up to 2692'],
  [ROW.replace(',,,,', ',,,1.000,'), 'not "1.000"'],
  [ROW.replaceAll(',', ';').replace(';;;;', ';;;1,000;'), 'not "1,000"'],
  [ROW.replace('뷁뷁', '"뷁\n뷁"'), 'Line 1: A quotation mark'],
  [ROW.replace('NNP', 'NOUN'), 'no ids for a word like NOUN'],
  [ROW.replace('뷁뷁', ''), 'The word is empty'],
  ['뷁뷁\n마디', 'No line is a row'],
  [`${ROW}\n`.repeat(10_001), 'at most 10,000'],
  [`${ROW}\n`.repeat(256), 'at most 255 entries: 뷁뷁'],
])('refuses a bad file (%#)', (csv, message) => {
  expect(() => read(csv)).toThrow(message);
});

test('writes what it reads, and no cell that a spreadsheet would run', () => {
  const surfaces = ['1,2', '"따옴"', '=1+1', '=1,=2,', '-_-', '@"가', '=\u2028+1', ';'.repeat(20)];
  const entries = surfaces.map((surface) => ({
    ...ENTRY,
    surface,
    features: ENTRY.features.with(3, surface.replaceAll(',', '')),
  }));
  const csv = writeUserCsv(entries);
  expect(read(csv)).toEqual(entries);
  const cells = Papa.parse(csv, { delimiter: ',' }).data.flat();
  expect(cells.filter((cell) => /^[-=+@]/.test(cell))).toEqual([]);
});

test('a form needs only the word and its kind', () => {
  const columns = (form) => entryFromForm(form, rules).features.slice(0, 4).join();
  expect(entryFromForm({ word: ' 뷁뷁 ', kind: 'NNP' }, rules)).toEqual(ENTRY);
  expect(entryFromForm({ word: '킹받다', kind: 'VA' }, rules).surface).toBe('킹받');
  expect(columns({ word: '마디', kind: 'NNP,인명' })).toBe('NNP,인명,F,마디');
  expect(columns({ word: 'HTML', kind: 'NNG', reading: '에이치티엠엘' })).toBe(
    'NNG,*,T,에이치티엠엘',
  );
  for (const kind of ['NNG', 'NNP,지명', 'VV', 'VA', 'MAG', 'MM', 'IC', 'XR']) {
    expect(columns({ word: '1,2', kind })).toMatch(/,\*,12$/);
  }
});
