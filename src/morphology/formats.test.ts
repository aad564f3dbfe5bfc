import { expect, test } from 'vitest';
import { readAsset } from '../../tools/assets';
import { loadAnalyzer } from './analyzer';
import { writeAnalysis } from './formats';
import { partsOf } from './parts';
import { describeTag, TAGS, tagFamily } from './tags';

const analyzer = await loadAnalyzer(readAsset);
const inspector = await analyzer.inspect();
const write = (text, format) => [...writeAnalysis(text, inspector, format)].join('');

test('writes one block, line or list for each line', () => {
  const text = '밥은\n\n밥\n';
  const [rice, topic] = ['밥\tNNG,*,T,밥,*,*,*,*\n', '은\tJX,*,T,은,*,*,*,*\n'];
  expect(write(text, 'mecab')).toBe(`${rice}${topic}EOS\nEOS\n${rice}EOS\n`);
  expect(write(text, 'tagged')).toBe('밥/NNG 은/JX\n\n밥/NNG\n');
  expect(JSON.parse(write(text, 'json'))).toMatchObject([
    [{ surface: '밥' }, { surface: '은' }],
    [],
    [{ start: 4, end: 5, pos: 'NNG', semantic: null, reading: '밥' }],
  ]);
  expect(JSON.parse(write('밥 '.repeat(5000), 'json'))[0]).toHaveLength(5000);
});

test('keeps commas and formulas as text in CSV', () => {
  const rows = write('=1,2', 'csv').split('\r\n');
  expect(rows[1]).toMatch(/^1,"'=",0,1,SY,/);
  expect(rows[3]).toMatch(/^1,",",2,3,SC,/);
  expect(write('=\u2028+', 'csv')).toContain('\n1,"\'=\u2028+",0,3,SY,');
});

test('opens contractions and compounds, with a lone consonant as it is typed', () => {
  const parts = (line) =>
    partsOf(inspector.parse(line)[0]).map(({ form, tag }) => `${form}/${tag}`);
  expect(parts('봤다')).toEqual(['보/VV', '았/EP']);
  expect(parts('예쁜 꽃')).toEqual(['예쁘/VA', 'ㄴ/ETM']);
  expect(parts('하늘빛')).toEqual(['하늘/NNG', '빛/NNG']);
  expect(parts('밥')).toEqual([]);
});

test.each(TAGS)('the analyzer agrees with the example of $tag', ({ tag, example }) => {
  const [before, marked, after] = example.ko.split(/[[\]]/);
  expect(analyzer.analyze(before + marked + after)).toContainEqual({
    surface: marked,
    tag,
    start: before.length,
    end: before.length + marked.length,
  });
});

test("every tag but the dictionary's strays is described and has a family", () => {
  const tags = new Set(analyzer.tagNames.flatMap((name) => name.split('+')));
  const unlisted = [...tags].filter((tag) => !TAGS.includes(describeTag(tag)));
  expect(unlisted.sort()).toEqual(['BOS/EOS', 'NA', 'SP', 'UNA', 'VSV']);
  expect(['NP+JX', 'VCP', 'MAG', 'XR', 'IC', 'NA'].map(tagFamily)).toEqual([
    'noun',
    'verb',
    'modifier',
    'affix',
    'other',
    'other',
  ]);
});
