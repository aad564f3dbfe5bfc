/** A model behind a cache of its logits. */
import { MadiError } from '../errors';
import type { Meter } from '../models/types';
import { type Opening, promptCache } from './promptCache';
import { logSumExp } from './scores';

export interface Prediction {
  logits: Float32Array;
  /** A logit less this is a log-probability. */
  readonly logTotal: number;
}

/** The first bounds a small vocabulary (32 MB for the bundled model's), and the second a large one. */
export const CACHE = { rows: 1024, bytes: 96 * 2 ** 20 } as const;

const shelfOf = promptCache<Prediction>({
  max: CACHE.rows,
  maxSize: CACHE.bytes,
  sizeCalculation: ({ logits }) => logits.byteLength,
});

/** Each history begins with the opening. Those that are not in the cache run as one batch. */
export async function predict(
  opening: Opening,
  histories: readonly (readonly number[])[],
  meter?: Meter,
): Promise<Prediction[]> {
  const { model, start, source } = opening;
  const shelf = shelfOf(opening);
  const keys = histories.map((history) => history.slice(start.length).join());
  const cached = keys.map(shelf.get);
  for (const known of cached) {
    // A row that is used again outlives its batch, and must not keep the whole batch in memory.
    if (known && known.logits.byteLength < known.logits.buffer.byteLength) {
      known.logits = known.logits.slice();
    }
  }
  const unseen = histories.filter((_, row) => !cached[row]);
  const fresh = unseen.length > 0 ? await model.next(unseen, source, meter) : [];
  let next = 0;
  return keys.map((key, row) => {
    const prediction = cached[row] ?? predictionOf(fresh[next++]);
    if (!cached[row]) shelf.set(key, prediction);
    return prediction;
  });
}

function predictionOf(logits: Float32Array): Prediction {
  const logTotal = logSumExp(logits);
  if (Number.isFinite(logTotal)) return { logits, logTotal };
  throw new MadiError({
    ko: '모델이 숫자가 아닌 점수(NaN)를 내놓았습니다. fp32처럼 정밀도가 더 높은 파일을 쓰거나 WebGPU를 꺼 보세요.',
    en: 'The model gave scores that are not numbers. Try a more precise file, such as fp32, or switch WebGPU off.',
  });
}
