/** Brings a model into the library: from another host, from a folder or as a table. */
import { MadiError } from '../../src/errors';
import type { ModelFolder } from '../../src/models/folder';
import {
  findDescriptions,
  findLayouts,
  graphFiles,
  type ModelFile,
  type Precision,
  readModelConfig,
  totalSize,
} from '../../src/models/layout';
import type { TableModel } from '../../src/models/table';
import { toUtf8 } from '../../src/utf8';
import { addEntry } from '../library/library';
import { localName } from '../library/localNames';
import { explainRefusal, type Source, shortName } from '../library/sources';
import type { Watch } from '../library/useJob';
import { DownloadError } from '../network/download';
import { downloadRemote, remoteSize } from '../network/remote';
import { blobFolder, type ModelFiles } from './blobFolder';
import { modelWorker } from './client';
import { hubModelOf, modelName } from './names';

/** All that one precision of a model needs. */
export interface Variant {
  readonly precision: Precision;
  readonly files: readonly ModelFile[];
}

async function findVariants(folder: ModelFolder): Promise<Variant[]> {
  const descriptions = await findDescriptions(folder);
  const layouts = await findLayouts(folder, await readModelConfig(folder));
  return layouts.map((layout) => ({
    precision: layout.precision,
    files: [...descriptions, ...graphFiles(layout)],
  }));
}

/** Only a model that has run is kept. */
async function keep(name: string, title: string, format: string, files: ModelFiles, watch: Watch) {
  await modelWorker.call((api) => api.inspectModel(name, files));
  watch.signal?.throwIfAborted();
  await addEntry({ kind: 'model', name, title, format, files });
  return name;
}

const fileUrl = ({ url }: Source, path: string) => `${url.replace(/\/?$/, '/')}${path}`;

/** Learns the sizes, the best precision first. It downloads `config.json` and nothing else. */
export async function surveyModel(source: Source, { signal }: Watch = {}): Promise<Variant[]> {
  const folder: ModelFolder = {
    size: (path) =>
      remoteSize(fileUrl(source, path), signal).catch((error: unknown) => {
        // Object stores answer 403 for a file that is not there.
        const isForbidden = error instanceof DownloadError && error.status === 403;
        if (!isForbidden || path === 'config.json') throw error;
        return undefined;
      }),
    read: async (path) =>
      new Uint8Array(await (await downloadRemote(fileUrl(source, path), { signal })).arrayBuffer()),
  };
  try {
    if ((await folder.size('config.json')) !== undefined) return await findVariants(folder);
  } catch (error) {
    throw explainRefusal(source, error);
  }
  const url = fileUrl(source, 'config.json');
  throw new MadiError({
    ko: `“${source.name}”에 모델이 없습니다. ${url} 파일을 찾지 못했으니 철자를 확인하세요.`,
    en: `There is no model at “${source.name}”: ${url} is missing. Check the spelling.`,
  });
}

export async function downloadModel(source: Source, variant: Variant, watch: Watch = {}) {
  const { signal, onProgress } = watch;
  const total = totalSize(variant.files);
  const files: ModelFiles = {};
  let before = 0;
  for (const { path } of variant.files) {
    files[path] = await downloadRemote(fileUrl(source, path), {
      signal,
      onProgress: (loaded) => onProgress?.(before + loaded, total),
    }).catch((error: unknown) => Promise.reject(explainRefusal(source, error)));
    before += files[path].size;
  }
  onProgress?.(total, total);
  const title = hubModelOf(source.name)?.title ?? shortName(source.name);
  const { precision } = variant;
  return keep(modelName(source.name, precision), modelName(title, precision), 'onnx', files, watch);
}

/** The model is the shallowest folder with a `config.json`, so a parent folder will do too. */
export async function addModelFolder(picked: readonly File[], watch: Watch = {}): Promise<string> {
  const pathOf = (file: File) => file.webkitRelativePath || file.name;
  const [root = /^.*?\//.exec(picked.map(pathOf)[0] ?? '')?.[0] ?? ''] = picked
    .map(pathOf)
    .filter((path) => /(^|\/)config\.json$/.test(path))
    .map((path) => path.slice(0, -'config.json'.length))
    .sort((a, b) => a.length - b.length);
  const inside = picked.filter((file) => pathOf(file).startsWith(root));
  const all = Object.fromEntries(inside.map((file) => [pathOf(file).slice(root.length), file]));

  const [variant] = await findVariants(blobFolder(all));
  const files: ModelFiles = {};
  // Browsers store a File as a mere reference, which breaks once the folder is moved or rewritten.
  for (const { path } of variant.files) files[path] = await new Response(all[path].stream()).blob();
  const title = root.split('/').at(-2) ?? 'model';
  return keep(localName(title, await sampleOf(files)), title, 'onnx', files, watch);
}

const SAMPLES = 16;
const SAMPLE_BYTES = 16_384;

/** Stretches from all through each file: enough to tell two fine-tunings apart without a full read. */
async function sampleOf(files: ModelFiles): Promise<Uint8Array> {
  const parts = Object.values(files).flatMap((file) =>
    Array.from({ length: SAMPLES }, (_, index) => {
      const from = Math.floor((file.size * index) / SAMPLES);
      return file.slice(from, from + SAMPLE_BYTES);
    }),
  );
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

export function addTableModel(table: TableModel): Promise<string> {
  const json = toUtf8(JSON.stringify(table));
  return keep(localName('table', json), 'table', 'table', { 'table.json': new Blob([json]) }, {});
}
