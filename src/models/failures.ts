/** The ways in which a model fails, in words. */
import { MadiError, type Wording } from '../errors';

export const missingFile = (path: string): MadiError =>
  new MadiError({
    ko: `모델에 ${path} 파일이 없습니다. config.json, tokenizer.json, ONNX 그래프가 모두 든 폴더가 필요합니다. 체크포인트는 python -m tools.export로 변환할 수 있습니다.`,
    en: `The model has no ${path}. Madi needs the whole folder: config.json, tokenizer.json and the ONNX graphs. "python -m tools.export" makes one from a checkpoint.`,
  });

export const lfsPointer = (path: string): MadiError =>
  new MadiError({
    ko: `${path} 파일에는 가중치 대신 Git LFS 포인터만 들어 있습니다. 그 폴더에서 git lfs pull을 실행하세요.`,
    en: `${path} is only a Git LFS pointer, without the weights. Run "git lfs pull" in that folder.`,
  });

export const unsupportedGraph = (path: string, detail: string, cause?: unknown): MadiError =>
  new MadiError(
    {
      ko: `${path} 그래프는 손상되었거나 마디가 실행할 수 없는 형태입니다(${detail}). 다른 정밀도를 고르거나, python -m tools.export로 인과 언어 모델이나 인코더-디코더 모델을 내보내 쓰세요.`,
      en: `The graph ${path} is damaged or of a kind that Madi cannot run (${detail}). Try another precision, or export a causal or encoder-decoder model with "python -m tools.export".`,
    },
    { cause },
  );

const OUT_OF_MEMORY: Wording = {
  ko: '모델을 실행하다 메모리가 모자랐습니다. 빔 수나 글의 길이를 줄이거나, 더 작은 모델을 고르세요.',
  en: 'The model ran out of memory. Use fewer beams or a shorter text, or choose a smaller model.',
};

const NO_RUNTIME: Wording = {
  ko: 'ONNX 런타임을 시작하지 못했습니다. 네트워크 연결을 확인하고 다시 시도하세요.',
  en: 'The ONNX runtime could not start. Check the connection and try again.',
};

/** After these the runtime stays broken, so only a new worker helps. */
export const spoilsRuntime = (error: unknown): boolean =>
  error instanceof MadiError && [OUT_OF_MEMORY.en, NO_RUNTIME.en].includes(error.message);

/** The reason comes last, after the runtime's own source paths and signatures. */
const gist = (detail: string) =>
  detail
    .replace(/^.*(ERROR_MESSAGE:|Status Message:|\[ONNXRuntimeError\] :)/s, '')
    .trim()
    .slice(0, 240);

/** Reads onnxruntime's message about the graph at `path`. */
export function explain(path: string, cause: unknown): MadiError {
  if (cause instanceof MadiError) return cause;
  const detail = cause instanceof Error ? cause.message : String(cause);
  if (
    /bad_alloc|out of memory|\bOOM\b|to allocate|allocation failed|Integer overflow|shape is too large/i.test(
      detail,
    )
  ) {
    return new MadiError(OUT_OF_MEMORY, { cause });
  }
  if (detail.includes('no available backend')) return new MadiError(NO_RUNTIME, { cause });
  const weights = /external data file "+([^"]+)"/i.exec(detail)?.[1];
  return weights ? missingFile(weights) : unsupportedGraph(path, gist(detail), cause);
}
