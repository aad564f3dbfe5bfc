import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { batchDrift } from '../../src/models/batchDrift';
import { loadOnnxModel } from '../../src/models/load';
import { diskFolder, loadFromDisk, nodeRuntime } from '../../src/models/testing/onDisk';
import { python } from './support';

let folders: Record<string, string>;
beforeAll(() => {
  folders = python('model_variants', null);
});

test.each([
  ['external', 'llama', 1e-3],
  ['unmerged', 'bart', 1e-3],
  ['half', 'llama', 0.1],
])('the %s export of %s equals transformers', async (variant, name, tolerance) => {
  const { source, paths, logits } = JSON.parse(
    readFileSync(`src/models/fixtures/${name}.json`, 'utf8'),
  );
  const model = await loadFromDisk(folders[variant]);
  for (const length of [1, 2, 3, 4, 5, 6, 3]) {
    const rows = await model.next(
      paths.map((path) => path.slice(0, length)),
      source,
    );
    const gaps = rows.flatMap((row, at) =>
      [...row].map((logit, id) => Math.abs(logit - logits[at][length - 1][id])),
    );
    expect(Math.max(...gaps)).toBeLessThan(tolerance);
  }
});

test('only dynamic quantisation makes rows depend on their batch', async () => {
  expect(await batchDrift(await loadFromDisk(folders.dynamic))).toBeGreaterThan(0);
  expect(await batchDrift(await loadFromDisk(folders.external))).toBe(0);
  expect(await batchDrift(await loadFromDisk('public/models/madi'))).toBe(0);
});

test('missing external weights are named', async () => {
  const disk = diskFolder(folders.external);
  const folder = {
    ...disk,
    size: async (path) => (path.endsWith('_data') ? undefined : disk.size(path)),
  };
  await expect(loadOnnxModel(folder, nodeRuntime)).rejects.toThrow(/has no .*model\.onnx_data/);
});
