/** Streams a file's bytes, unpacked if it is gzipped. */
import { MadiError } from '../errors';
import { FileError } from './FileError';
import type { NamedBlob } from './types';

const PLAIN_SLICE = 2 ** 18;
// A slice is inflated all at once, and can grow a thousandfold.
const PACKED_SLICE = 2 ** 15;

export interface Chunk {
  readonly bytes: Uint8Array;
  /** How far into the stored file the reading has come. */
  readonly position: number;
}

async function slice(
  file: NamedBlob,
  start: number,
  size: number,
): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return new Uint8Array(await file.blob.slice(start, start + size).arrayBuffer());
  } catch {
    throw new FileError(file.name, {
      ko: '파일을 읽을 수 없습니다. 폴더이거나, 고른 뒤에 바뀌거나 옮겨졌을 수 있습니다. 파일을 다시 골라 주세요.',
      en: 'It cannot be read: it may be a folder, or have been changed or moved since. Choose the file again.',
    });
  }
}

export async function isGzipped(file: NamedBlob): Promise<boolean> {
  const [first, second] = await slice(file, 0, 2);
  return first === 0x1f && second === 0x8b;
}

export async function* byteChunks(file: NamedBlob): AsyncGenerator<Chunk> {
  const packed = await isGzipped(file);
  let position = 0;
  const stored = new ReadableStream<Uint8Array<ArrayBuffer>>({
    async pull(controller) {
      const bytes = await slice(file, position, packed ? PACKED_SLICE : PLAIN_SLICE);
      position += bytes.length;
      if (bytes.length > 0) controller.enqueue(bytes);
      else controller.close();
    },
  });
  const reader = (
    packed ? stored.pipeThrough(new DecompressionStream('gzip')) : stored
  ).getReader();
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      yield { bytes: read.value, position };
    }
  } catch (error) {
    if (error instanceof MadiError) throw error;
    throw new FileError(file.name, {
      ko: 'gzip 파일이 손상되었거나, 잘렸거나, 여러 개를 이어 붙인 것입니다. 압축을 풀어서 넣어 보세요.',
      en: 'The gzip file is damaged, cut short, or several joined into one. Try it unpacked.',
    });
  } finally {
    reader.cancel().catch(() => {});
  }
}
