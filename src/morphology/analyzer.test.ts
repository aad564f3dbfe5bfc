import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAsset } from '../../tools/assets';
import { koreanText } from '../testing/koreanText';
import { loadAnalyzer } from './analyzer';
import fixture from './fixtures/mecab-ko.json';
import { bestPath } from './paths';
import { HARD_LINES } from './testing/hardLines';

const analyzer = await loadAnalyzer(readAsset);
const inspector = await analyzer.inspect();

const spell = (morphemes) => morphemes.map(({ surface, tag }) => `${surface}/${tag}`).join(' ');
const spans = (text) => analyzer.analyze(text).map(({ start, end }) => [start, end]);

test.each(HARD_LINES)('reads %j as MeCab-ko does', (line, expected, cost) => {
  const lattice = inspector.lattice(line);
  expect(
    spell(
      bestPath(lattice)
        .nodes.slice(1, -1)
        .map((node) => lattice[node]),
    ),
  ).toBe(expected);
  expect(lattice.at(-1).total).toBe(cost);
  if (!line.includes('\n')) expect(spell(analyzer.analyze(line))).toBe(expected);
});

test.each(fixture.lines.map((line, at) => [line, fixture.best[at]]))(
  'gives all eight columns of %j',
  (line, rows) => {
    const ours = inspector.parse(line).map((m) => [m.surface, m.start, m.end, m.features.join()]);
    expect(ours).toEqual(rows.map((row) => row.slice(0, 4)));
  },
);

test('applies the space penalty', () => {
  expect(spell(analyzer.analyze('그 은 반지'))).toBe('그/MM 은/NNG 반지/NNG');
});

test('counts offsets in UTF-16 units, and lets no word swallow an emoji', () => {
  expect(analyzer.analyze('🍎사과를 샀다')[2]).toEqual({
    surface: '를',
    tag: 'JKO',
    start: 4,
    end: 5,
  });
  expect(spell(analyzer.analyze('서울😀대학교'))).toContain(' 😀/SY ');
  expect(spell(analyzer.analyze('망했다🤦‍♀️ㅎㅎ'))).toContain(' 🤦/SY ');
});

test.each(['\ud83d', '\0', '\u2028'])('takes %j as a symbol and reads on', (odd) => {
  expect(spell(analyzer.analyze(`학교${odd}학교`))).toBe(`학교/NNG ${odd}/SY 학교/NNG`);
  expect(analyzer.analyze(`가${odd}`).at(-1)).toEqual({
    surface: odd,
    tag: 'SY',
    start: 1,
    end: 2,
  });
});

test('reads decomposed Hangul as composed, with spans in the text as given', () => {
  const decomposed = '학교에 갔다'.normalize('NFD');
  expect(spell(analyzer.analyze(decomposed))).toBe(spell(analyzer.analyze('학교에 갔다')));
  expect(spans(decomposed)).toEqual([
    [0, 5],
    [5, 7],
    [8, 11],
    [11, 13],
  ]);
});

test('departs from MeCab-ko, which would not know a decomposed 밥', () => {
  expect(spell(analyzer.analyze('\u1107\u1161\u11b8을 먹다'))).toBe('밥/NNG 을/JKO 먹/VV 다/EC');
});

test.each(['', '   ', '\n\r\n\t'])('finds nothing in %j', (text) => {
  expect(analyzer.analyze(text)).toEqual([]);
});

test('analyses each line on its own', () => {
  fc.assert(
    fc.property(koreanText, (text) => {
      const byLine = text.split('\n').flatMap((line) => analyzer.analyze(line));
      expect(spell(analyzer.analyze(text))).toBe(spell(byLine));
    }),
  );
});

test('spans are in order and leave out only spaces, and columns agree with objects', () => {
  fc.assert(
    fc.property(koreanText, (text) => {
      const morphemes = analyzer.analyze(text);
      let covered = 0;
      for (const { surface, start, end } of morphemes) {
        expect(start).toBeGreaterThanOrEqual(covered);
        expect(text.slice(covered, start)).toMatch(/^[ \t\r\n]*$/);
        expect(text.slice(start, end).normalize('NFC')).toBe(surface);
        covered = end;
      }
      expect(text.slice(covered)).toMatch(/^[ \t\r\n]*$/);
      const { starts, ends, tags } = analyzer.segment(text);
      expect(Array.from(tags, (tag, at) => [analyzer.tagNames[tag], starts[at], ends[at]])).toEqual(
        morphemes.map(({ tag, start, end }) => [tag, start, end]),
      );
    }),
  );
});

test('equal surface numbers mean equal surfaces', () => {
  const { surfaces } = analyzer.segment('학교 밥 학교 xyzzy');
  expect(surfaces[0]).toBe(surfaces[2]);
  expect(surfaces[0]).not.toBe(surfaces[1]);
  expect(surfaces[3]).toBe(-1);
});

test('dropping nodes along a long line does not change its path', () => {
  const unit = fc.oneof(koreanText, fc.constantFrom('ㅋ', '하', '가나', '이'));
  fc.assert(
    fc.property(unit, (given) => {
      const line = given.replaceAll('\n', ' ').repeat(2000).slice(0, 2000);
      const lattice = inspector.lattice(line);
      const whole = bestPath(lattice)
        .nodes.slice(1, -1)
        .map((node) => lattice[node]);
      expect(spell(analyzer.analyze(line))).toBe(spell(whole));
    }),
    { numRuns: 12 },
  );
});

test('takes a line of five million characters whose cost passes 32 bits', () => {
  // Each 쀍똟 costs over 10,000 as an unknown word.
  const { starts, ends } = analyzer.segment('쀍똟 '.repeat(1_666_666));
  expect(starts.length).toBe(1_666_666);
  expect(starts.every((start, at) => start === 3 * at && ends[at] === start + 2)).toBe(true);
});

test('reads readings and expressions only when asked, and names a file that is cut short', async () => {
  const read = [];
  const lazy = await loadAnalyzer(async (path) => {
    read.push(path);
    return (await readAsset(path)).subarray(0, path.includes('features') ? 1000 : undefined);
  });
  lazy.analyze('학교');
  expect(read.join()).not.toMatch(/features|user/);
  await expect(lazy.inspect()).rejects.toThrow('dictionary/features.pack is damaged');
});
