/** The hard inputs through `window.madi`. The rooms' own tests show them on the page. */
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { HARD_LINES } from '../src/morphology/testing/hardLines';

const STRATEGIES = ['jamo', 'syllable', 'morpheme', 'subword', 'morpheme-subword', 'word'];
const FIXTURES = 'src/tokenizers/imported/fixtures';

let page = null;
const call = (name, ...args) => page.evaluate(([key, given]) => madi[key](...given), [name, args]);
const spell = (morphemes) => morphemes.map(({ surface, tag }) => `${surface}/${tag}`).join(' ');
const analysis = async (text) => spell(await call('analyze', text));
const spans = (rows) => rows.map(({ start, end }) => `${start}-${end}`).join(' ');
const idsOf = (tokens) => tokens.map(({ id }) => id);

const load = (name) =>
  page.evaluate(
    (json) => madi.loadTokenizer([new File([json], 'tokenizer.json')]),
    readFileSync(`${FIXTURES}/${name}.json`, 'utf8'),
  );

// One page serves all tests, since loading the dictionary takes longer than any of them.
test.beforeAll(async ({ browser }) => {
  page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto('#/lessons');
});
test.afterAll(() => page.close());

test('the analyzer gives MeCab-ko’s morphemes and costs', async () => {
  for (const [line, expected, cost] of HARD_LINES.filter(([text]) => !text.includes('\n'))) {
    expect.soft(await analysis(line)).toBe(expected);
    expect.soft((await call('lattice', line)).at(-1).total, line).toBe(cost);
  }
  expect(await analysis('그 은 반지')).toBe('그/MM 은/NNG 반지/NNG');
  expect(await analysis('밥\n은')).toBe(`${await analysis('밥')} ${await analysis('은')}`);
  expect((await call('parse', '영화를 봤다'))[2].features[7]).toBe('보/VV/*+았/EP/*');
});

test('emoji and odd units are morphemes of their own, at UTF-16 offsets', async () => {
  expect(spans(await call('analyze', '🍎사과를 샀다'))).toBe('0-2 2-4 4-5 6-7 7-8');
  expect(spans(await call('analyze', '좋아😀정말😀😀 최고'))).toMatch(/ 6-10 11-13$/);
  expect(await analysis('서울😀대학교')).toContain(' 😀/SY ');
  expect(await analysis('망했다🤦‍♀️ㅎㅎ')).toContain(' 🤦/SY ');
  for (const odd of ['\ud83d', '\0', '\u2028']) {
    expect(await analysis(`학교${odd}학교`)).toBe(`학교/NNG ${odd}/SY 학교/NNG`);
  }
});

test('decomposed Hangul reads as composed, with spans in the text as given', async () => {
  const [composed, decomposed] = ['학교에 갔다', '학교에 갔다'.normalize('NFD')];
  expect(await analysis(decomposed)).toBe(await analysis(composed));
  expect(spans(await call('analyze', decomposed))).toBe('0-5 5-7 8-11 11-13');
  expect(await analysis('\u1107\u1161\u11b8을 먹다')).toBe('밥/NNG 을/JKO 먹/VV 다/EC');
  for (const name of STRATEGIES) {
    const tokens = await call('tokenize', decomposed, name);
    expect(idsOf(tokens)).toEqual(idsOf(await call('tokenize', composed, name)));
    expect(tokens.at(-1).end).toBe(13);
  }
});

for (const name of STRATEGIES) {
  test(`${name} keeps every hard text as text`, async () => {
    for (const text of [
      '🍎사과를 샀다 망했다🤦‍♀️ㅎㅎ 가\ud83d',
      '학교에  간다\t끝\u00a0말\u3000줄\u200b임\r\n다\u2028음',
      'مرحبا 안녕',
      '<b>굵게</b> =1+1 "); print(" __proto__',
    ]) {
      const tokens = await call('tokenize', text, name);
      const under = [...new Set(tokens.map(({ start, end }) => `${start} ${end}`))].map((span) =>
        text.slice(...span.split(' ').map(Number)),
      );
      expect(under.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
    }
    for (const odd of ['▁', '▃', '\0', '\ud83d']) {
      const unknowns = (await call('tokenize', `학교${odd}학교`, name)).filter((t) => t.unknown);
      expect(unknowns).toMatchObject([{ piece: odd, start: 2, end: 3 }]);
    }
    for (const typed of ['<|endoftext|>', '[UNK]', '</s>']) {
      expect((await call('tokenize', typed, name)).length).toBeGreaterThan(1);
    }
    for (const blank of ['', '   ']) {
      expect(await call('tokenize', blank, name)).toEqual([]);
      expect(await call('measure', blank, name)).toEqual({
        tokens: 0,
        oovRate: 0,
        spanningRate: 0,
      });
    }
    const end = await page.evaluate(
      async (tokenizer) => (await madi.tokenize('ㅋ'.repeat(100_000), tokenizer)).at(-1).end,
      name,
    );
    expect(end).toBe(100_000);
  });
}

test('imported tokenizers give Python’s ids for the hard texts', async () => {
  const [texts, expected] = ['texts', 'expected'].map((file) =>
    JSON.parse(readFileSync(`${FIXTURES}/${file}.json`, 'utf8')),
  );
  for (const fixture of ['cl100k_base', 'byte-fallback', 'word-piece', 'unigram']) {
    const name = fixture === 'cl100k_base' ? fixture : await load(fixture);
    const found = await page.evaluate(
      ([all, base]) =>
        Promise.all(
          all.map(async (text) => ({
            ids: [...(await madi.encode(text, base))],
            asText: [...(await madi.encode(text, `${base}+text`))],
          })),
        ),
      [texts, name],
    );
    expect(expected[fixture]).toMatchObject(found);
  }
});

test('bytes and changed letters lie under what was typed', async () => {
  const fallback = await load('byte-fallback');
  const bytes = (await call('tokenize', '뷁', fallback)).slice(-3);
  expect(bytes.map(({ piece }) => piece)).toEqual(['<0xEB>', '<0xB7>', '<0x81>']);
  expect(spans(bytes)).toBe('0-1 0-1 0-1');
  expect(await call('decode', idsOf(bytes), fallback)).toBe('뷁');

  const byteLevel = await call('tokenize', '뷁 똠얌꿍', 'cl100k_base');
  expect(byteLevel.filter(({ end }) => end === 1).length).toBeGreaterThan(1);
  expect(byteLevel.map(({ piece }) => piece).join('')).not.toContain('\ufffd');
  expect(await call('decode', idsOf(byteLevel), 'cl100k_base')).toBe('뷁 똠얌꿍');

  const folded = await call('tokenize', '좋아 ㅋㅠ', await load('suffixed'));
  expect(folded.at(-1)).toMatchObject({ piece: '큐</w>', start: 3, end: 5 });
  const jamo = await call('tokenize', '한글', await load('word-piece'));
  expect(jamo.map(({ piece }) => piece.replace('##', '')).join('')).toBe('한글'.normalize('NFD'));
  expect([jamo[0].start, jamo.at(-1).end]).toEqual([0, 2]);
});

test('a user word is refused by its line, or competes at the cost that it is given', async () => {
  const row = (cost) => `학교,,,${cost},NNP,*,F,학교,*,*,*,*`;
  await expect(call('setUserWords', `${row(0)}\n${row(0)},*`)).rejects.toThrow(
    'Line 2: There are 9 feature columns',
  );
  expect(await call('userWords')).toBe('');

  await call('setUserWords', row(9000));
  expect(await analysis('학교에')).toBe('학교/NNG 에/JKB');
  const rivals = (await call('lattice', '학교에')).filter(({ surface }) => surface === '학교');
  expect(rivals.at(0)).toMatchObject({ source: 'system', wordCost: expect.any(Number) });
  expect(rivals.at(-1)).toMatchObject({ source: 'user', wordCost: 9000 });
  await call('setUserWords', row(-9000));
  expect(await analysis('학교에')).toBe('학교/NNP 에/JKB');
  await call('setUserWords', '');
});

test('BPE merges overlapping pairs from the left, and says when pairs run out', async () => {
  const options = { model_type: 'bpe', normalization_rule_name: 'identity' };
  // Three special pieces, ▁, ㅋ and one merge.
  const name = await call('train', 'ㅋㅋㅋ', { ...options, vocab_size: 6 });
  const pieces = (await call('tokenize', 'ㅋㅋㅋ', name)).map(({ piece }) => piece);
  expect(pieces).toEqual(['▁', 'ㅋㅋ', 'ㅋ']);
  await expect(call('train', '가나', { ...options, vocab_size: 506 })).rejects.toThrow(
    /more than this corpus can give. It allows from 6 to 9/,
  );
});

test('5 million characters pass, and one more is refused, as is a corpus over 100 MB', async () => {
  const outcomes = await page.evaluate(async () => {
    const text = '가'.repeat(5_000_000);
    const refused = [
      madi.analyze(`${text}나`),
      madi.tokenize(`${text}나`, 'syllable'),
      madi.encode(`${text}나`, 'syllable'),
      madi.train(`${'가'.repeat(33_333_333)}ab`, { model_type: 'bpe', vocab_size: 100 }),
    ].map((pending) => pending.catch(({ message }) => /5 million|100 MB/.exec(message)?.[0]));
    return [(await madi.encode(text, 'syllable')).length, ...(await Promise.all(refused))];
  });
  expect(outcomes).toEqual([5_000_000, '5 million', '5 million', '5 million', '100 MB']);
});
