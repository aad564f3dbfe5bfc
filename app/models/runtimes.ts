/** The two builds of onnxruntime. Each loads only when a model first needs it. */

import webGpuGlue from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.mjs?url';
import wasmGlue from 'onnxruntime-web/ort-wasm-simd-threaded.mjs?url';
import type { Runtime } from '../../src/models/graph';
import { discard } from '../../src/models/tensors';
import { once } from '../../src/once';
import { readAsset } from '../network/assets';

type Build = typeof import('onnxruntime-web/wasm');

async function start(build: Promise<Build>, glue: string, provider: string): Promise<Runtime> {
  const [ort, wasmBinary] = await Promise.all([build, readAsset(`runtime/${provider}.pack`)]);
  // Without this address, threads would start from this worker's own script, and hang.
  ort.env.wasm.wasmPaths = { mjs: new URL(glue, self.location.href).href };
  ort.env.wasm.wasmBinary = wasmBinary;
  if (!self.crossOriginIsolated) ort.env.wasm.numThreads = 1;
  return {
    Tensor: ort.Tensor,
    createSession: (graph, options) =>
      ort.InferenceSession.create(graph, { ...options, executionProviders: [provider] })
        // The first session compiles the 15 MB binary, and the runtime would hold it for ever.
        .finally(() => discard(wasmBinary)),
  };
}

export const wasmRuntime = once(() => start(import('onnxruntime-web/wasm'), wasmGlue, 'wasm'));

export const webGpuRuntime = once(async () => {
  const { gpu } = navigator as { gpu?: { requestAdapter(): Promise<unknown> } };
  if (!(await gpu?.requestAdapter())) throw new Error('no WebGPU adapter');
  return start(import('onnxruntime-web/webgpu'), webGpuGlue, 'webgpu');
});
