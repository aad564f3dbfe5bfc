/** The models that the worker has in memory. */
import { LRUCache } from 'lru-cache';
import { MadiError } from '../../src/errors';
import { batchDrift } from '../../src/models/batchDrift';
import { loadOnnxModel } from '../../src/models/load';
import { tableModel } from '../../src/models/table';
import type { LanguageModel } from '../../src/models/types';
import { library } from '../library/fromWorker';
import { readAsset } from '../network/assets';
import { blobFolder, type ModelFiles } from './blobFolder';
import { BUNDLED_MODEL } from './choice';
import { wasmRuntime, webGpuRuntime } from './runtimes';

export interface Loaded {
  readonly model: LanguageModel;
  /** How far batching moves its logits; 0 if it does not. */
  readonly drift: number;
  /** Why WebGPU was asked for but is not in use. */
  readonly fallback?: string;
}

const BUNDLED_FILES = [
  'config.json',
  'generation_config.json',
  'tokenizer.json',
  'tokenizer_config.json',
  'onnx/model.onnx',
];

let wantsWebGpu = false;

const holding = (max: number) =>
  new LRUCache<string, Promise<Loaded>>({
    max,
    dispose: (pending) => pending.then(({ model }) => model.dispose()).catch(() => {}),
  });

/** Each of these may be a gigabyte. */
const others = holding(3);
/** Small, and most likely in the middle of a search, so no other model pushes it out. */
const bundled = holding(1);

export function setWebGpu(wanted: boolean): void {
  if (wanted !== wantsWebGpu) for (const loaded of [bundled, others]) loaded.clear();
  wantsWebGpu = wanted;
}

async function filesOf(name: string): Promise<ModelFiles> {
  if (name === BUNDLED_MODEL) {
    const read = async (path: string) => [
      path,
      new Blob([await readAsset(`models/${name}/${path}`)]),
    ];
    // The runtime downloads alongside. If that fails, loading the model says so.
    if (!wantsWebGpu) wasmRuntime().catch(() => {});
    return Object.fromEntries(await Promise.all(BUNDLED_FILES.map(read)));
  }
  const entry = await library().findEntry('model', name);
  if (entry) return entry.files;
  throw new MadiError({
    ko: `model: 이 브라우저에 “${name}” 모델이 없습니다. 먼저 불러오거나 기본 모델(${BUNDLED_MODEL})을 고르세요.`,
    en: `model: There is no model “${name}” in this browser. Load it first, or choose the bundled “${BUNDLED_MODEL}”.`,
  });
}

/** The probe also shows that the graph runs, which loading it does not. */
async function probed(model: LanguageModel): Promise<Loaded> {
  try {
    return { model, drift: await batchDrift(model) };
  } catch (error) {
    await model.dispose();
    throw error;
  }
}

async function open(name: string, given?: ModelFiles): Promise<Loaded> {
  const files = given ?? (await filesOf(name));
  const table = await files['table.json']?.text();
  if (table) return { model: tableModel(JSON.parse(table)), drift: 0 };

  const folder = blobFolder(files);
  const options = { composesHangul: name === BUNDLED_MODEL };
  let fallback: string | undefined;
  if (wantsWebGpu) {
    try {
      return await probed(await loadOnnxModel(folder, await webGpuRuntime(), options));
    } catch (error) {
      const { cause = error } = error as Error;
      fallback = String(cause instanceof Error ? cause.message : cause).slice(0, 200);
    }
  }
  const model = await loadOnnxModel(folder, await wasmRuntime(), options);
  return { ...(name === BUNDLED_MODEL ? { model, drift: 0 } : await probed(model)), fallback };
}

/** `files` are those of a model that is not in the library yet. */
export function load(name: string, files?: ModelFiles): Promise<Loaded> {
  const loaded = name === BUNDLED_MODEL ? bundled : others;
  const held = loaded.get(name);
  if (held) return held;
  const pending = open(name, files);
  loaded.set(name, pending);
  const forget = () => loaded.peek(name) === pending && loaded.delete(name);
  const whenRemoved = async () =>
    name !== BUNDLED_MODEL && library().whenRemoved('model', name).then(forget);
  pending.then(whenRemoved, forget);
  return pending;
}
