/**
 * What a link or a file carries, and its two forms. In a link it is
 * `<version>.<zlib-compressed JSON in base64url>`; in a file, JSON with the version under `madi`.
 */
import { base64urlnopad } from '@scure/base';
import * as v from 'valibot';
import { MadiError } from '../../src/errors';
import { LIMITS } from '../../src/limits';
import { type Lesson, readLesson } from './lesson';
import { checkVersion, FORMAT_VERSION, readParts, type Work } from './schema';

export interface Parcel {
  readonly room: string;
  readonly parts: Partial<Work>;
  readonly lesson?: Lesson;
  /** The version of each folder of `public/` that its results came from. */
  readonly data: Record<string, string>;
}

const SLICE_BYTES = 2048;

const envelope = v.object({
  room: v.string(),
  parts: v.record(v.string(), v.unknown()),
  lesson: v.optional(v.unknown()),
  data: v.record(v.string(), v.string()),
});

function open({ room, parts, lesson, data }: v.InferOutput<typeof envelope>): Parcel {
  return { room, parts: readParts(parts), data, ...(lesson ? { lesson: readLesson(lesson) } : {}) };
}

function checkSize(bytes: number): void {
  if (bytes <= LIMITS.linkBytes) return;
  throw new MadiError({
    ko: '링크와 파일에는 2 MB까지 담을 수 있는데 이것은 그보다 큽니다.',
    en: 'A link or a file holds at most 2 MB of work, and this is more.',
  });
}

function asJson(content: object): Blob {
  const json = new Blob([JSON.stringify(content)]);
  checkSize(json.size);
  return json;
}

export async function writePayload(parcel: Parcel): Promise<string> {
  const packed = new Response(
    asJson(parcel).stream().pipeThrough(new CompressionStream('deflate')),
  );
  return `${FORMAT_VERSION}.${base64urlnopad.encode(new Uint8Array(await packed.arrayBuffer()))}`;
}

/** Browsers unpack each chunk whole, and it may grow a thousandfold, so the chunks are small. */
function inSlices(bytes: Uint8Array): ReadableStream<Uint8Array<ArrayBuffer>> {
  let at = 0;
  return new ReadableStream({
    pull(output) {
      if (at >= bytes.length) return output.close();
      output.enqueue(bytes.slice(at, at + SLICE_BYTES));
      at += SLICE_BYTES;
    },
  });
}

async function unpack(encoded: string): Promise<unknown> {
  let size = 0;
  // A small link can unpack to something huge, so count on the way.
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      checkSize(size);
      controller.enqueue(chunk);
    },
  });
  try {
    const packed = inSlices(base64urlnopad.decode(encoded));
    const json = packed.pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit);
    return await new Response(json).json();
  } catch {
    checkSize(size);
    return undefined;
  }
}

/** Mail and chat programs percent-encode a link's marks, even twice, and append queries of their own. */
export const pathIn = (fragment: string): string =>
  fragment
    .replace(/%(?:25)*([2-7][\da-f])/gi, (_, code) =>
      String.fromCharCode(Number.parseInt(code, 16)),
    )
    .replace(/^#\/?|[?&].*/g, '');

export async function readPayload(payload: string): Promise<Parcel> {
  const [, version, encoded = ''] = /^(\d+)\.([\w-]*)/.exec(payload) ?? [];
  checkVersion(Number(version));
  const content = await unpack(encoded);
  if (v.is(envelope, content)) return open(content);
  throw new MadiError({
    ko: '링크가 중간에 잘렸거나 손상되었습니다. 링크 전체를 다시 복사해 보세요.',
    en: 'The link is cut short or damaged. Copy the whole link again.',
  });
}

export const writeFile = (parcel: Parcel): Blob => asJson({ madi: FORMAT_VERSION, ...parcel });

function textOf(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new MadiError({
      ko: 'UTF-8로 쓴 파일이 아닙니다. 편집기에서 고쳤다면 UTF-8로 다시 저장하세요.',
      en: 'It is not text in UTF-8. If it was changed in an editor, save it again as UTF-8.',
    });
  }
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The browser's own words say where, which helps whoever has edited the file by hand.
    const { message } = error as SyntaxError;
    throw new MadiError({
      ko: `올바른 JSON이 아닙니다. 잘렸거나, 고치다가 틀렸거나, 다른 종류의 파일입니다(${message}).`,
      en: `It is not valid JSON: it is cut short, mistyped or another kind of file (${message}).`,
    });
  }
}

export async function readFile(file: Blob): Promise<Parcel> {
  checkSize(file.size);
  const content = jsonOf(textOf(await file.arrayBuffer()));
  if (v.is(v.object({ madi: v.number() }), content)) {
    checkVersion(content.madi);
    if (v.is(envelope, content)) return open(content);
  }
  throw new MadiError({
    ko: '마디의 공유 단추로 저장한 파일이 아닙니다.',
    en: "It is not a file saved by Madi's Share button.",
  });
}
