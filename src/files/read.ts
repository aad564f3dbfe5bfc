/** Streams any sources as lines of text, in batches, holding only one batch at a time. */
import { MadiError } from '../errors';
import { LIMITS } from '../limits';
import { byteChunks, isGzipped } from './bytes';
import { recordTexts } from './records';
import { tableTexts } from './table';
import { linesOf, textBlocks } from './text';
import type { Limit, NamedBlob, Source } from './types';

export interface ReadOptions {
  readonly limit: Limit;
  /** Keeps blank lines and the spaces around a line, so that line n stays line n. */
  readonly verbatim?: boolean;
  /** `share` is of the stored files, and `bytes` counts them unpacked. */
  onProgress?(share: number, bytes: number): void;
}

export const textSource = (text: BlobPart, name = 'text'): Source => ({
  name,
  blob: new Blob([text]),
  encoding: 'utf-8',
  layout: { kind: 'lines' },
});

export const storedSize = (files: readonly NamedBlob[]): number =>
  files.reduce((sum, { blob }) => sum + blob.size, 0);

const TOO_LONG = {
  ko: '글이 한도인 500만 자를 넘습니다. 더 큰 파일은 말뭉치 방에서 잴 수 있습니다.',
  en: 'The text is over the limit of 5 million characters. The Corpus room measures larger files.',
};

/** An editor's text may be one column of a large table, so its file may be as large as a corpus. */
export function checkSize(bytes: number, limit: Limit): void {
  const most = limit === 'train' ? LIMITS.trainBytes : LIMITS.measureBytes;
  if (bytes <= most) return;
  if (limit === 'text') throw new MadiError(TOO_LONG);
  throw new MadiError({
    ko: `말뭉치가 한도인 ${most / 1e6} MB(압축을 푼 크기)를 넘습니다. 일부만 넣어 주세요.`,
    en: `The corpus is over the limit of ${most / 1e6} MB (unpacked). Use a part of it.`,
  });
}

/** Unpacking alone is far quicker than reading lines, so a file past the limit is refused at once. */
export async function checkUnpackedSize(files: readonly NamedBlob[], limit: Limit): Promise<void> {
  let size = 0;
  for (const file of files) {
    if (await isGzipped(file)) {
      for await (const { bytes } of byteChunks(file)) {
        size += bytes.length;
        checkSize(size, limit);
      }
    } else {
      size += file.blob.size;
      checkSize(size, limit);
    }
  }
}

async function* textsOf(
  { name, layout }: Source,
  blocks: AsyncIterable<string>,
): AsyncGenerator<string[]> {
  if (layout.kind === 'lines') {
    for await (const block of blocks) yield linesOf(block);
    return;
  }
  const batches =
    layout.kind === 'table' ? tableTexts(name, blocks, layout) : recordTexts(name, blocks, layout);
  // One row is one line, and a line break counts as a space.
  for await (const texts of batches)
    yield texts.map((text) => text.replace(/[\r\n]+/g, ' ').trim());
}

export async function* readLines(
  sources: readonly Source[],
  { limit, verbatim, onProgress }: ReadOptions,
): AsyncGenerator<string[]> {
  const total = storedSize(sources);
  checkSize(total, limit);
  let [done, unpacked, characters] = [0, 0, -1];
  for (const source of sources) {
    const blocks = textBlocks(source, source.encoding, ({ bytes, position }) => {
      unpacked += bytes.length;
      checkSize(unpacked, limit);
      onProgress?.((done + position) / total, unpacked);
    });
    for await (const texts of textsOf(source, blocks)) {
      if (limit === 'text') {
        for (const text of texts) characters += text.length + 1;
        if (characters > LIMITS.textCharacters) throw new MadiError(TOO_LONG);
      }
      const lines = verbatim ? texts : texts.map((text) => text.trim()).filter(Boolean);
      if (lines.length > 0) yield lines;
    }
    done += source.blob.size;
  }
}

/** All of it as one text, for an editor. */
export async function readText(sources: readonly Source[]): Promise<string> {
  const blocks: string[] = [];
  for await (const lines of readLines(sources, { limit: 'text', verbatim: true })) {
    blocks.push(lines.join('\n'));
  }
  return blocks.join('\n');
}
