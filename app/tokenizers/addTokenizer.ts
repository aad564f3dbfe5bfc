/** Brings a tokenizer into the library, from another host or from files. */
import { MadiError } from '../../src/errors';
import { formatBytes } from '../i18n/format';
import { findEntry } from '../library/library';
import { explainRefusal, type Source, shortName } from '../library/sources';
import type { Watch } from '../library/useJob';
import { downloadRemote, remoteSize } from '../network/remote';
import { textWorker } from '../workers/text';
import { hubTokenizer, knownSize, paperVocabulary } from './names';

/** Where a repository keeps its tokenizer, the most telling first. */
const FILE_NAMES = [
  'tokenizer.json',
  'tokenizer.model',
  'spiece.model',
  'sentencepiece.bpe.model',
  'sentencepiece.model',
  'source.spm',
];

/** Three times the largest tokenizer.json in use. */
const MOST_BYTES = 100_000_000;

function checkSize(name: string, bytes: number): void {
  if (bytes <= MOST_BYTES) return;
  throw new MadiError({
    ko: `“${name}” 파일은 ${formatBytes(bytes)}입니다. 토크나이저 파일은 100 MB까지 열 수 있습니다.`,
    en: `“${name}” is ${formatBytes(bytes)}; a tokenizer's file may be at most 100 MB.`,
  });
}

const noTokenizerIn = (place: string) =>
  new MadiError({
    ko: `${place}에서 토크나이저를 찾지 못했습니다. tokenizer.json이나 SentencePiece .model 파일이 필요합니다.`,
    en: `There is no tokenizer in ${place}. Madi needs a tokenizer.json or a SentencePiece .model.`,
  });

async function findFile({ name, url }: Source, signal?: AbortSignal) {
  const isFile = !url.endsWith('/');
  if (isFile) return { url, size: knownSize(name) ?? 0 };
  for (const file of FILE_NAMES) {
    const size = await remoteSize(url + file, signal);
    if (size !== undefined) return { url: url + file, size };
  }
  throw noTokenizerIn(`“${name}”`);
}

export async function downloadTokenizer(source: Source, watch: Watch = {}): Promise<string> {
  const { name } = source;
  if (await findEntry('tokenizer', name)) return name;
  const { signal, onProgress } = watch;
  try {
    const { url, size } = await findFile(source, signal);
    checkSize(name, size);
    const tooLarge = new AbortController();
    const file = await downloadRemote(url, {
      signal: AbortSignal.any([tooLarge.signal, signal ?? tooLarge.signal]),
      onProgress(loaded) {
        if (loaded > MOST_BYTES) tooLarge.abort(loaded);
        onProgress?.(loaded, size);
      },
    }).finally(() => checkSize(name, tooLarge.signal.reason ?? 0));
    const format = paperVocabulary(name)?.strategy;
    const title = format ? name : (hubTokenizer(name)?.title ?? shortName(name));
    return await textWorker.call((api) => api.saveImported(file, { name, title, format }));
  } catch (error) {
    throw explainRefusal(source, error);
  }
}

/** Takes one file of any name, or finds the tokenizer among a model's files. */
export async function addTokenizerFiles(files: readonly File[]): Promise<string> {
  const patterns = [
    /^tokenizer\.json$/i,
    /tokenizer.*(?<!config)\.json$/i,
    /\.(model|spm)$/i,
    /codes/i,
  ];
  const found = patterns.flatMap((pattern) => files.filter(({ name }) => pattern.test(name)));
  const file = files.length === 1 ? files[0] : found.at(0);
  if (!file) {
    const names = files.slice(0, 5).map(({ name }) => name);
    throw noTokenizerIn(`[${names.join(', ')}]`);
  }
  checkSize(file.name, file.size);
  return textWorker.call((api) => api.saveImported(file, { title: file.name }));
}
