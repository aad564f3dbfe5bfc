import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadOnnxModel } from './load';
import { diskFolder, loadFromDisk, nodeRuntime } from './testing/onDisk';

const FIXTURES = 'src/models/fixtures';
const expectedOf = (name) => JSON.parse(readFileSync(`${FIXTURES}/${name}.json`, 'utf8'));
const gap = (a, b) => Math.max(...Array.from(a, (value, index) => Math.abs(value - b[index])));

/** A runtime that notes the shape of `input_ids` in every pass. */
function watchedRuntime(shapes) {
  const createSession = async (...args) => {
    const session = await nodeRuntime.createSession(...args);
    const run = session.run.bind(session);
    session.run = (feeds) => shapes.push(feeds.input_ids.dims) && run(feeds);
    return session;
  };
  return { Tensor: nodeRuntime.Tensor, createSession };
}

describe.each(['llama', 'bart'])('%s', (name) => {
  const root = `${FIXTURES}/${name}`;
  const { prompt, source, paths, logits } = expectedOf(name);

  test.each([1e6, 3000, 0])(
    'equals transformers in any order of calls, in %d bytes',
    async (cacheBytes) => {
      const model = await loadFromDisk(root, { cacheBytes });
      const rows = fc.array(fc.nat(paths.length - 1), { minLength: 1, maxLength: 5 });
      const call = fc.tuple(rows, fc.integer({ min: 1, max: paths[0].length }));
      for (const [picked, length] of fc.sample(call, { seed: 1, numRuns: 60 })) {
        const given = await model.next(
          picked.map((row) => paths[row].slice(0, length)),
          source,
        );
        expect(given).toHaveLength(picked.length);
        for (const [index, row] of picked.entries()) {
          expect(gap(given[index], logits[row][length - 1])).toBeLessThan(1e-3);
        }
      }
    },
  );

  test('extends old and new prefixes by one token, in one batch', async () => {
    const shapes = [];
    const model = await loadOnnxModel(diskFolder(root), watchedRuntime(shapes));
    for (const path of paths) await model.next([path.slice(0, 5)], source);
    const meter = { modelCalls: 0 };
    await model.next(paths, source, meter);
    expect(shapes.at(-1)).toEqual([3, 1]);
    expect(meter.modelCalls).toBe(1);
  });

  test('scores each token given those before it', async () => {
    const model = await loadFromDisk(root);
    const expected = paths[1].slice(1).map((id, position) => {
      const row = logits[1][position];
      return row[id] - Math.log(row.reduce((sum, logit) => sum + Math.exp(logit), 0));
    });
    expect(gap(await model.score(paths[1], source), expected)).toBeLessThan(1e-3);
  });

  test('overlapping calls with other sources do not disturb each other', async () => {
    const model = await loadFromDisk(root);
    const results = await Promise.all(
      [source, [0, 9, 2], source].map((given, at) =>
        model.next([paths[0].slice(0, 3 + at)], given),
      ),
    );
    expect(gap(results[2][0], logits[0][4])).toBeLessThan(1e-3);
  });

  test('reads and writes text, and refuses more than its context', async () => {
    const model = await loadFromDisk(root);
    expect(model.vocabulary.encode(prompt, { specialTokens: true })).toEqual(source);
    expect(model.vocabulary.decode(source)).toBe(prompt);
    expect(model.vocabulary.special(2)).toBe('</s>');
    expect([...model.vocabulary.bytes(4)]).toEqual([0x20]);
    await expect(model.next([Array(65).fill(5)], source)).rejects.toThrow(/1 to 64 tokens.*65/);
    expect(await model.next([[2]], source)).toHaveLength(1);
  });
});

test('the bundled model’s beams share one past, and each gets the logits that it gets alone', async () => {
  const shapes = [];
  const model = await loadOnnxModel(diskFolder('public/models/madi'), watchedRuntime(shapes));
  const alone = await loadFromDisk('public/models/madi');
  let beams = [model.vocabulary.encode('오늘은', { specialTokens: true })];
  await model.next(beams);
  const move = fc.tuple(fc.nat(), fc.integer({ min: 300, max: 8000 }));
  const step = fc.array(move, { minLength: 1, maxLength: 6 });
  for (const moves of fc.sample(step, { seed: 1, numRuns: 20, unbiased: true })) {
    beams = moves.map(([parent, token]) => [...beams[parent % beams.length], token]);
    const rows = await model.next(beams);
    expect(shapes.at(-1)).toEqual([1, beams.length]);
    for (const [row, beam] of beams.entries()) {
      expect(gap(rows[row], (await alone.next([beam]))[0])).toBeLessThan(1e-4);
    }
  }
});

test('beams with little in common go back to an ordinary batch, and then share again', async () => {
  const shapes = [];
  const model = await loadOnnxModel(diskFolder('public/models/madi'), watchedRuntime(shapes));
  const alone = await loadFromDisk('public/models/madi');
  let beams = Array.from({ length: 32 }, () => [1]);
  await model.next([[1]]);
  for (const count of [32, 32, 32, 32, 3]) {
    beams = beams.slice(-count).map((beam, row) => [...beam, 300 + row]);
    const rows = await model.next(beams);
    expect(gap(rows.at(-1), (await alone.next([beams.at(-1)]))[0])).toBeLessThan(1e-4);
  }
  expect(shapes.slice(-3).join(' ')).toBe('32,1 32,1 1,3');
});

test('only a chat model has a template, and it equals transformers', async () => {
  const { prompt, chat } = expectedOf('llama');
  expect((await loadFromDisk(`${FIXTURES}/llama`)).vocabulary.chat(prompt)).toEqual(chat);
  expect((await loadFromDisk(`${FIXTURES}/bart`)).vocabulary.chat).toBeUndefined();
});

describe('a folder with a fault', () => {
  /** Files given as undefined are missing. */
  function load(name, changes, runtime = nodeRuntime) {
    const disk = diskFolder(`${FIXTURES}/${name}`);
    const folder = {
      size: async (path) => (path in changes ? changes[path]?.length : disk.size(path)),
      read: async (path) => changes[path] ?? disk.read(path),
    };
    return loadOnnxModel(folder, runtime);
  }
  const encoder = readFileSync(`${FIXTURES}/bart/onnx/encoder_model.onnx`);
  const decoder = readFileSync(`${FIXTURES}/bart/onnx/decoder_model_merged.onnx`);

  test.each([
    ['llama', 'config.json'],
    ['llama', 'tokenizer.json'],
    ['llama', 'onnx/model.onnx'],
    ['bart', 'onnx/encoder_model.onnx'],
    ['bart', 'onnx/decoder_model_merged.onnx'],
  ])('%s names its missing %s', async (name, path) => {
    await expect(load(name, { [path]: undefined })).rejects.toThrow(`has no ${path}`);
  });

  test.each([
    ['a cut graph', { 'onnx/model.onnx': decoder.subarray(0, 5000) }, /model\.onnx is damaged/],
    ['a graph with no logits', { 'onnx/model.onnx': encoder }, /outputs: last_hidden_state/],
    ["another model's decoder", { 'onnx/model.onnx': decoder }, /inputs: encoder_/],
    [
      'a Git LFS pointer',
      { 'onnx/model.onnx': Buffer.from('version https://git-lfs.github.com/spec/v1\n') },
      /git lfs pull/,
    ],
    ['a cut config', { 'config.json': Buffer.from('{"a"') }, /config\.json is not valid/],
    ['a graph too large', { 'onnx/model.onnx': { length: 3e9 } }, /3\.0 GB/],
  ])('%s', async (_, changes, message) => {
    await expect(load('llama', changes)).rejects.toThrow(message);
  });

  test('without generation_config.json, the fields come from config.json', async () => {
    const { generationConfig } = await load('bart', { 'generation_config.json': undefined });
    expect(generationConfig).toMatchObject({ decoder_start_token_id: 2, eos_token_id: 2 });
    expect(generationConfig).not.toHaveProperty('d_model');
  });

  test('a token that only tokenizer_config.json calls special is special', async () => {
    const file = JSON.parse(readFileSync(`${FIXTURES}/bart/tokenizer.json`, 'utf8'));
    const bare = Buffer.from(JSON.stringify({ ...file, added_tokens: [] }));
    const { vocabulary } = await load('bart', { 'tokenizer.json': bare });
    expect(vocabulary.encode('나</s>', { specialTokens: false })).toEqual([5, 2]);
    expect(vocabulary.decode([5, 2])).toBe('나');
  });

  test('running out of memory is named, and the next run works', async () => {
    const shapes = [];
    const model = await load('llama', {}, watchedRuntime(shapes));
    shapes.push = () => {
      delete shapes.push;
      throw new Error('failed to call OrtRun(). ERROR_CODE: 6, ERROR_MESSAGE: std::bad_alloc');
    };
    await expect(model.next([[2]])).rejects.toThrow(/ran out of memory.*fewer beams/);
    expect(gap((await model.next([[2]]))[0], expectedOf('llama').logits[0][0])).toBeLessThan(1e-3);
  });
});
