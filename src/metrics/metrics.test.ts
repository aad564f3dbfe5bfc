import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readAsset } from '../../tools/assets';
import { blocksOf, WHOLE } from '../files/blocks';
import { textSource } from '../files/read';
import { loadAnalyzer } from '../morphology/analyzer';
import { BUILDERS, createRegistry } from '../tokenizers/registry';
import { SPECIAL_TOKENS } from '../tokenizers/strategies';
import { exampleOf } from './examples';
import { LeaderCounter } from './leaders';
import { analyseLine } from './line';
import { measureBlocks } from './measure';
import { commonestIds, figuresOf, fractionsOf, lengthQuantile, summarize } from './measures';
import { mergeTallies } from './tally';

const analyzer = await loadAnalyzer(readAsset);
const registry = createRegistry({
  readAsset,
  analyzer: async () => analyzer,
  stored: async () => {},
});
const build = (strategy, pieces) => BUILDERS[strategy]([...SPECIAL_TOKENS, ...pieces], analyzer)();

async function tallyOf(corpus, tokenizer, shard = WHOLE) {
  const [tally] = await measureBlocks(blocksOf(corpus, shard), analyzer, [tokenizer]);
  return tally;
}

const fractions = (tally, thresholds = { seen: 0, limit: 6 }, training = undefined) =>
  Object.fromEntries(
    Object.entries(fractionsOf(summarize(tally, training), thresholds)).map(
      ([measure, { part, whole }]) => [measure, `${part}/${whole}`],
    ),
  );

// Morphemes:  나|랑 쇼핑|하|자|.          나|랑 놀|자|.
// Tokens:     ▁나랑 ▁쇼 핑하 자.          ▁나랑 ▁ 놀(unknown) 자.
const bpe = build('subword', ['▁나', '▁나랑', '▁쇼', '핑하', '자.', ...'▁나랑쇼핑하자.']);
const [SHOP, PLAY] = ['나랑 쇼핑하자.', '나랑 놀자.'];

describe('worked by hand', () => {
  test('the measures of two sentences', async () => {
    const tally = await tallyOf(`${SHOP}\r\n\n  ${PLAY} \n`, bpe);
    expect(fractions(tally, { seen: 0, limit: 3 })).toEqual({
      oovRate: '1/8',
      tokensPerSentence: '8/2',
      syllablesPerToken: '12/8',
      spanningRate: '5/8',
      underTrainedRate: '0/0',
      // 쇼|핑 is wrong; 하|자 and 놀|자 are right.
      cutPrecision: '2/3',
      cutRecall: '2/7',
      tokensPerWord: '8/4',
      vocabularyUsed: '5/20',
      restoredRate: '1/2',
      overLimitRate: '2/2',
    });
    expect(fractions(tally, { seen: 0, limit: 4 }).overLimitRate).toBe('0/2');
    expect(tally.unknown.list).toEqual([{ key: '놀', parts: ['놀'], count: 1 }]);
    expect(tally.split.list).toEqual([{ key: '쇼핑', parts: ['쇼핑'], count: 1 }]);
    expect(tally.spanning.list).toEqual([
      { key: '▁나랑', parts: ['▁나', '랑'], count: 2 },
      { key: '자.', parts: ['자', '.'], count: 2 },
      { key: '핑하', parts: ['핑', '하'], count: 1 },
    ]);
  });

  test('a cut inside a syllable is a miss', async () => {
    // ㄴ ㅏ | ㄹ ㅏ ㅇ: four cuts, one of them between 나 and 랑.
    const { cutPrecision, cutRecall, syllablesPerToken } = fractions(
      await tallyOf('나랑', await registry.get('jamo')),
    );
    expect([cutPrecision, cutRecall, syllablesPerToken]).toEqual(['1/4', '1/1', '2/5']);
  });

  test('under-trained tokens, of the fifth line and against another text', async () => {
    // The four training lines show ▁나랑 and 자. four times, and ▁ once.
    const tally = await tallyOf([SHOP, SHOP, SHOP, PLAY, PLAY].join('\n'), bpe);
    const curve = (summary) => summary.underTrained.slice(0, 5).map(({ part }) => part);
    expect(curve(summarize(tally))).toEqual([1, 2, 2, 2, 4]);
    expect(commonestIds(summarize(tally), 9, 1)).toEqual([{ id: 12, count: 1 }]);

    const crossed = summarize(await tallyOf(PLAY, bpe), await tallyOf(`${SHOP}\n${SHOP}`, bpe));
    expect(curve(crossed)).toEqual([2, 2, 4, 4, 4]);
  });

  test('the median length', () => {
    const lengths = new Map([
      [9, 1],
      [2, 3],
      [5, 1],
    ]);
    expect([0.5, 0.8, 1].map((share) => lengthQuantile(lengths, share))).toEqual([2, 5, 9]);
  });

  test('the sentences behind a figure', () => {
    const find = (sought, text) => exampleOf(sought, analyseLine(text, analyzer), bpe);
    const marked = (sought, text) =>
      find(sought, text)?.tokens.flatMap(({ parts, sought }) => (sought ? parts.join('|') : []));
    expect(marked({ kind: 'spanning', key: '핑하' }, SHOP)).toEqual(['핑|하']);
    expect(marked({ kind: 'spanning', key: '핑하' }, PLAY)).toBeUndefined();
    expect(marked({ kind: 'unknown', key: '놀' }, PLAY)).toEqual(['놀']);
    expect(marked({ kind: 'split', key: '쇼핑' }, SHOP)).toEqual(['▁쇼', '핑|하']);
    expect(marked({ kind: 'token', id: 8 }, SHOP)).toEqual(['▁나|랑']);
    expect(marked({ kind: 'longer', limit: 3 }, SHOP)).toEqual(['자|.']);
    expect(marked({ kind: 'longer', limit: 4 }, SHOP)).toBeUndefined();
    expect(marked({ kind: 'changed' }, SHOP)).toBeUndefined();
    expect(find({ kind: 'changed' }, PLAY).change).toEqual({ given: PLAY, back: '나랑 [UNK]자.' });
  });
});

describe('hard inputs', () => {
  test('nothing to count gives null, never NaN', async () => {
    const figures = figuresOf(summarize(await tallyOf(' \n\t\n', bpe)), { seen: 5, limit: 64 });
    expect(figures).toMatchObject({ tokens: 0, oovRate: null, cutPrecision: null });
  });

  test('a line longer than any text is refused in a string, as in a file', async () => {
    const line = 'a'.repeat(5_000_001);
    for (const corpus of [line, [textSource(line)]]) {
      await expect(tallyOf(corpus, bpe)).rejects.toThrow('One line has more than 5 million');
    }
  });

  test('decomposed Hangul measures as composed, though it does not come back so', async () => {
    const composed = fractions(await tallyOf(SHOP, bpe));
    const decomposed = fractions(await tallyOf(SHOP.normalize('NFD'), bpe));
    expect(decomposed).toEqual({ ...composed, restoredRate: '0/1' });
  });

  test('an emoji is one syllable, and any space ends a word', async () => {
    const { sums } = await tallyOf('🍎사과를\u00a0샀다\u3000__proto__', bpe);
    expect(sums).toMatchObject({ words: 3, syllables: 15 });
  });
});

describe('on the Constitution', () => {
  const text = readFileSync('public/samples/constitution.txt', 'utf8');

  test('morpheme strategies find every boundary and span none', async () => {
    for (const name of ['morpheme', 'morpheme-subword:4000']) {
      const { sums } = await tallyOf(text, await registry.get(name));
      expect(sums).toMatchObject({ spanning: 0, cutsOnBoundary: sums.boundaries });
    }
  });

  test('three workers reading a file count what one reading a string does', async () => {
    const tokenizer = await registry.get('subword:8000');
    const long = text.repeat(4);
    const whole = await tallyOf(long, tokenizer);
    const shards = await Promise.all(
      [0, 1, 2].map((index) => tallyOf([textSource(long)], tokenizer, { index, count: 3 })),
    );
    expect(shards.every(({ sums }) => sums.lines > 0)).toBe(true);
    const comparable = ({ unknown, spanning, split, ...rest }) => ({
      ...rest,
      top: [unknown, spanning, split].map(({ list }) => list.slice(0, 12)),
    });
    expect(comparable(mergeTallies(shards))).toEqual(comparable(whole));
  });
});

test('common strings outlast a flood of rare ones in bounded memory', () => {
  const counter = new LeaderCounter(10);
  for (let step = 0; step < 1000; step++) {
    for (const key of ['common', 'common', `rare ${step}`]) counter.add(key, () => [key]);
  }
  const { list, exact } = counter.leaders();
  expect(list[0]).toMatchObject({ key: 'common', count: 2000 });
  expect(list.length).toBeLessThanOrEqual(10);
  expect(exact).toBe(false);
});
