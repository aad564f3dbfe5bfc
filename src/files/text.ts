/** Streams a file as blocks of whole lines. Bytes that are not valid stop it: nothing is guessed. */
import { LIMITS } from '../limits';
import { byteChunks, type Chunk } from './bytes';
import { FileError } from './FileError';
import { refuseForeign } from './foreign';
import type { Encoding, NamedBlob } from './types';

const MARKS = [
  { bytes: [0xef, 0xbb, 0xbf], encoding: 'utf-8', label: 'utf-8' },
  { bytes: [0xff, 0xfe], encoding: 'utf-16', label: 'utf-16le' },
  { bytes: [0xfe, 0xff], encoding: 'utf-16', label: 'utf-16be' },
] as const;

async function readMark(file: NamedBlob): Promise<(typeof MARKS)[number] | undefined> {
  for await (const { bytes: head } of byteChunks(file)) {
    refuseForeign(file.name, head);
    return MARKS.find(({ bytes }) => bytes.every((byte, index) => head[index] === byte));
  }
}

/** The encoding that a byte-order mark declares. It outranks any choice. */
export const markedEncoding = async (file: NamedBlob): Promise<Encoding | undefined> =>
  (await readMark(file))?.encoding;

function invalidBytes(name: string, encoding: Encoding, marked: boolean): FileError {
  const label = encoding.toUpperCase();
  if (encoding === 'utf-8' && !marked) {
    return new FileError(
      name,
      {
        ko: 'UTF-8로 읽을 수 없는 바이트가 있습니다. 한국어 엑셀과 메모장은 흔히 CP949로 저장합니다.',
        en: 'Some bytes are not valid UTF-8. Korean Excel and Notepad often save as CP949.',
      },
      { label: { ko: 'CP949로 읽기', en: 'Read as CP949' }, choices: { encoding: 'cp949' } },
    );
  }
  return new FileError(name, {
    ko: `${label} 인코딩으로 읽을 수 없습니다. 파일을 UTF-8로 다시 저장해 주세요.`,
    en: `It is not valid ${label}. Save the file again as UTF-8.`,
  });
}

async function decoderFor(
  file: NamedBlob,
  encoding: Encoding,
): Promise<(bytes?: Uint8Array) => string> {
  const mark = await readMark(file);
  // Nearly any bytes pass for UTF-16, so without its mark the result would be garbled text.
  if (!mark && encoding === 'utf-16') {
    throw new FileError(file.name, {
      ko: 'UTF-16 파일의 바이트 순서 표시(BOM)가 없습니다. 다른 인코딩을 고르거나 UTF-8로 다시 저장해 주세요.',
      en: 'It lacks the byte-order mark of UTF-16. Choose another encoding, or save it again as UTF-8.',
    });
  }
  // On the web, "euc-kr" means all of CP949.
  const label = mark?.label ?? (encoding === 'cp949' ? 'euc-kr' : encoding);
  const decoder = new TextDecoder(label, { fatal: true });
  return (bytes) => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw invalidBytes(file.name, mark?.encoding ?? encoding, mark !== undefined);
    }
  };
}

export function checkLineLength(name: string, length: number): void {
  if (length <= LIMITS.textCharacters) return;
  throw new FileError(name, {
    ko: '한 줄이 500만 자를 넘습니다. 한 줄에 한 문장씩 저장해 주세요.',
    en: 'One line has more than 5 million characters. Save it with one sentence on each line.',
  });
}

/** Each block ends with a line end, and every line end is LF. */
export async function* textBlocks(
  file: NamedBlob,
  encoding: Encoding,
  onChunk?: (chunk: Chunk) => void,
): AsyncGenerator<string> {
  const decode = await decoderFor(file, encoding);
  let unfinished = '';
  let afterReturn = false;
  for await (const chunk of byteChunks(file)) {
    onChunk?.(chunk);
    const given = decode(chunk.bytes);
    if (!given) continue;
    const text = given.slice(afterReturn && given[0] === '\n' ? 1 : 0).replace(/\r\n?/g, '\n');
    afterReturn = given.endsWith('\r');
    const end = text.lastIndexOf('\n') + 1;
    checkLineLength(file.name, unfinished.length + (end ? text.indexOf('\n') : text.length));
    if (end) yield unfinished + text.slice(0, end);
    unfinished = end ? text.slice(end) : unfinished + text;
  }
  unfinished += decode();
  if (unfinished) yield `${unfinished}\n`;
}

/** Opens or closes what was copied from a chat or a Markdown page. */
export const isCodeFence = (line: string): boolean => /^```\w*\s*$/.test(line);

export const linesOf = (block: string): string[] => block.split('\n').slice(0, -1);
