import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import * as ort from 'onnxruntime-web';
import type { ModelFolder } from '../folder';
import type { Runtime } from '../graph';
import { loadOnnxModel } from '../load';

ort.env.wasm.numThreads = 1;

export const nodeRuntime: Runtime = {
  Tensor: ort.Tensor,
  createSession: (graph, options) => ort.InferenceSession.create(graph, options),
};

export const diskFolder = (root: string): ModelFolder => ({
  size: async (path) => (await stat(join(root, path)).catch(() => undefined))?.size,
  read: async (path) => new Uint8Array(await readFile(join(root, path))),
});

/** Loads a model folder, such as `public/models/madi`, in Node. */
export const loadFromDisk = (root: string, options = {}) =>
  loadOnnxModel(diskFolder(root), nodeRuntime, options);
