import { MadiError } from './errors';

/**
 * Gives the bytes of a file under `public/`, such as `dictionary/words.pack`.
 * A `.pack` file is stored gzipped and arrives unpacked. (Hosts treat `.gz` in different ways.)
 */
export type ReadAsset = (path: string) => Promise<Uint8Array<ArrayBuffer>>;

export const damagedAsset = (path: string, cause?: unknown): MadiError =>
  new MadiError(
    {
      ko: `${path} 파일이 손상되었습니다. 페이지를 새로 고쳐 다시 받아 주세요.`,
      en: `The file ${path} is damaged. Reload the page to fetch it again.`,
    },
    { cause },
  );

/** Gzip's checksum refuses a changed cost or piece, which no reader of the content could notice. */
export async function unpackAsset(path: string, stored: Blob): Promise<Uint8Array<ArrayBuffer>> {
  const body = path.endsWith('.pack')
    ? stored.stream().pipeThrough(new DecompressionStream('gzip'))
    : stored;
  try {
    return new Uint8Array(await new Response(body).arrayBuffer());
  } catch (cause) {
    throw damagedAsset(path, cause);
  }
}
