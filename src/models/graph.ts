/** One ONNX graph in onnxruntime. */
import type { InferenceSession, Tensor } from 'onnxruntime-web';
import { fromUtf8 } from '../utf8';
import { explain, lfsPointer, unsupportedGraph } from './failures';
import type { ModelFolder } from './folder';
import type { GraphFiles } from './layout';

/** The caller picks the build of onnxruntime, and says where its WASM is. */
export interface Runtime {
  createSession(
    graph: Uint8Array,
    options: InferenceSession.SessionOptions,
  ): Promise<InferenceSession>;
  readonly Tensor: typeof Tensor;
}

export type Tensors = Record<string, Tensor>;

export interface Graph {
  readonly inputs: readonly InferenceSession.TensorValueMetadata[];
  readonly outputNames: readonly string[];
  /** Feeds exactly the inputs that the graph lists. */
  run(feed: (input: InferenceSession.TensorValueMetadata) => Tensor): Promise<Tensors>;
  release(): Promise<void>;
}

/** A repository cloned without Git LFS has a few lines of text in place of each large file. */
async function readWhole(folder: ModelFolder, path: string): Promise<Uint8Array> {
  const bytes = await folder.read(path);
  const opening = fromUtf8(bytes.subarray(0, 30));
  if (opening.startsWith('version https://git-lfs')) throw lfsPointer(path);
  return bytes;
}

/** A function of its own, so that no closure keeps the files' bytes alive. */
async function createSession(
  folder: ModelFolder,
  [graph, ...weights]: GraphFiles,
  runtime: Runtime,
) {
  const externalData = await Promise.all(
    weights.map(async ({ path }) => ({
      path: path.slice(path.lastIndexOf('/') + 1),
      data: await readWhole(folder, path),
    })),
  );
  return runtime.createSession(await readWhole(folder, graph.path), {
    logSeverityLevel: 4,
    externalData,
  });
}

export async function loadGraph(
  folder: ModelFolder,
  files: GraphFiles,
  runtime: Runtime,
  accepts: RegExp,
): Promise<Graph> {
  const [{ path }] = files;
  const session = await createSession(folder, files, runtime).catch((cause: unknown) => {
    throw explain(path, cause);
  });
  const unknown = session.inputNames.filter((name) => !accepts.test(name));
  if (unknown.length > 0) {
    await session.release();
    throw unsupportedGraph(path, `inputs: ${unknown.slice(0, 3).join(', ')}`);
  }
  const inputs = session.inputMetadata.filter((input) => input.isTensor);
  return {
    inputs,
    outputNames: session.outputNames,
    run: (feed) =>
      session.run(Object.fromEntries(inputs.map((input) => [input.name, feed(input)]))),
    release: () => session.release(),
  };
}
