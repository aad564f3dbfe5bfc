import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomOptions } from '../../../src/decoding/testing/cases';
import { CLASSIC, steady, traceOf } from '../../../src/decoding/testing/models';
import { tableModel } from '../../../src/models/table';
import { loadFromDisk } from '../../../src/models/testing/onDisk';
import { layOut } from './layout';
import { treeGrower } from './nodes';

const t = (first, english) => english ?? first.en;
const treeOf = (traces) => treeGrower()(traces);
const frame = { side: 0, width: 1000, height: 432, t };
const model = await loadFromDisk('src/models/fixtures/llama');

test('items never overlap, each hangs from a drawn parent, and every result is reached', async () => {
  const settings = fc.array(randomOptions, { minLength: 1, maxLength: 2 });
  const property = fc.asyncProperty(settings, fc.nat(), fc.boolean(), async (sides, at, hide) => {
    const tree = treeOf(await Promise.all(sides.map((options) => traceOf(model, '나는', options))));
    const step = 1 + (at % tree.depth);
    const { columns, itemOf, flags, height } = layOut(tree, {
      ...frame,
      step,
      horizon: hide ? step : tree.depth,
    });
    for (const { items } of columns) {
      let edge = 0;
      for (const item of items) {
        expect(item.y - item.height / 2).toBeGreaterThanOrEqual(edge - 1e-6);
        edge = item.y + item.height / 2;
        if (item.from) expect(itemOf.get(item.from).x).toBeLessThan(item.x);
      }
      expect(edge).toBeLessThanOrEqual(height + 1e-6);
    }
    expect(columns.find(({ first }) => first === step).items[0].kind).toBe('pill');
    if (!hide) expect([...flags.keys()].filter((node) => !itemOf.has(node))).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('eight beams over sixty steps fold into a picture of bounded size', async () => {
  const trace = await traceOf(model, '나는', {
    num_beams: 8,
    max_new_tokens: 60,
    min_new_tokens: 60,
  });
  const tree = treeOf([trace]);
  for (const step of [1, 30, 60]) {
    const { columns, height } = layOut(tree, { ...frame, step, horizon: 60 });
    expect(height).toBe(frame.height);
    expect(columns.flatMap(({ items }) => items).length).toBeLessThan(120);
  }
});

test('32 beams over 1,024 steps make a bounded picture that still reaches every result', async () => {
  const options = { num_beams: 32, num_return_sequences: 32, max_new_tokens: 1024 };
  const trace = await traceOf(steady([9, 8.9, 8.7, 8.4]), 'w0', options);
  const tree = treeOf([trace]);
  for (const step of [1, 500, 1024]) {
    const { columns, flags, itemOf } = layOut(tree, { ...frame, step, horizon: 1024 });
    const items = columns.flatMap(({ items }) => items);
    expect(items.length).toBeLessThan(400);
    expect(new Set(items.map(({ key }) => key)).size).toBe(items.length);
    expect(items.filter(({ from }) => from && !itemOf.has(from))).toHaveLength(0);
    expect([...flags.keys()].filter((node) => itemOf.has(node))).toHaveLength(32);
  }
});

test('a tree that grew in parts is the tree built at once', async () => {
  const sides = [{ num_beams: 4 }, { num_beams: 2, no_repeat_ngram_size: 1 }];
  const traces = await Promise.all(sides.map((options) => traceOf(model, '나는', options)));
  const grow = treeGrower();
  for (const [side, trace] of traces.entries()) {
    for (let length = 1; length < trace.steps.length + 3; length += 3) {
      grow([...traces.slice(0, side), { ...trace, steps: trace.steps.slice(0, length) }]);
    }
  }
  expect(grow(traces).root).toEqual(treeOf(traces).root);
});

test('two settings share their common nodes, and part where their best results do', async () => {
  const table = tableModel(CLASSIC);
  const sides = [{ max_new_tokens: 2 }, { max_new_tokens: 2, num_beams: 2 }];
  const tree = treeOf(await Promise.all(sides.map((options) => traceOf(table, '나는', options))));
  const { columns, flags, parting } = layOut(tree, { ...frame, step: 2, horizon: 2 });
  expect(columns[1].items.map(({ label, lead }) => `${label} ${lead}`)).toEqual([
    '␣밥을 1',
    '␣책을 2',
    '␣잠을 0',
  ]);
  expect([...flags.values()]).toEqual(['A1 · 0.20', 'B1 · 0.36']);
  expect(parting).toBe(tree.root);
});

test('a result that the other setting writes on from keeps its flag in folded text', async () => {
  const sides = [3, 20].map((length) => ({ max_new_tokens: length, min_new_tokens: length }));
  const tree = treeOf(await Promise.all(sides.map((options) => traceOf(model, '나는', options))));
  const { itemOf, flags } = layOut(tree, { ...frame, step: 20, horizon: 20 });
  expect([...flags.keys()].map((node) => itemOf.get(node)?.lead)).toEqual([0b11, 0b10]);
});

test('folded text that holds only the first bytes of a syllable shows them', async () => {
  const table = tableModel({ table: { a: { b: 1 }, b: { c: 1 }, c: { d: 1 }, d: { d: 1 } } });
  const bytes = (id) => Uint8Array.of([0xeb, 0xb7, 0x81][id - 4]);
  const spelled = { ...table, vocabulary: { ...table.vocabulary, bytes } };
  const tree = treeOf([await traceOf(spelled, 'a', { max_new_tokens: 9 })]);
  const { columns } = layOut(tree, { ...frame, width: 390, step: 4, horizon: 9 });
  const [{ words }] = columns[1].items[0].lines;
  expect(words.map(({ text }) => text)).toEqual(['<0xEB>', '<0xB7>']);
});
