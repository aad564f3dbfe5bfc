import { MadiError } from '../../src/errors';

const STALL_SECONDS = 30;

export interface DownloadOptions {
  readonly signal?: AbortSignal;
  onProgress?(loaded: number): void;
  /** Takes the place of `fetch`. */
  request?(url: string, init: RequestInit): Promise<Response>;
}

export class DownloadError extends MadiError {
  constructor(
    url: string,
    reason: { ko: string; en: string },
    readonly status?: number,
  ) {
    const [file] = url.split('?');
    super({
      ko: `${file} 파일을 내려받지 못했습니다. ${reason.ko}`,
      en: `Could not download ${file}. ${reason.en}`,
    });
  }
}

export const NO_CONNECTION = { ko: '네트워크 연결을 확인하세요.', en: 'Check the connection.' };

export const serverAnswered = (status: number) => ({
  ko: `서버 응답: ${status}.`,
  en: `The server answered ${status}.`,
});

/** Fetches a file with progress. It fails, naming the file, rather than wait for ever. */
export async function download(url: string, options: DownloadOptions = {}): Promise<Blob> {
  const stalled = new AbortController();
  const watch = (): number => self.setTimeout(() => stalled.abort(), STALL_SECONDS * 1000);
  let timer = watch();
  options.onProgress?.(0);
  try {
    const signal = AbortSignal.any([stalled.signal, options.signal ?? stalled.signal]);
    const response = await (options.request ?? fetch)(url, { signal });
    if (!response.ok || !response.body) {
      throw new DownloadError(url, serverAnswered(response.status), response.status);
    }
    if (response.headers.get('content-type')?.startsWith('text/html')) {
      throw new DownloadError(url, {
        ko: '서버가 파일 대신 웹 페이지를 보냈습니다.',
        en: 'The server sent a web page in its place.',
      });
    }
    let loaded = 0;
    const counted = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        clearTimeout(timer);
        timer = watch();
        loaded += chunk.length;
        options.onProgress?.(loaded);
        output.enqueue(chunk);
      },
    });
    // Streamed into the Blob, since copying a model's gigabyte at once would block the page.
    return await new Response(response.body.pipeThrough(counted), response).blob();
  } catch (error) {
    if (error instanceof MadiError || options.signal?.aborted) throw error;
    throw new DownloadError(
      url,
      stalled.signal.aborted
        ? {
            ko: `${STALL_SECONDS}초 동안 응답이 없습니다.`,
            en: `Nothing arrived for ${STALL_SECONDS} seconds.`,
          }
        : NO_CONNECTION,
    );
  } finally {
    clearTimeout(timer);
  }
}
