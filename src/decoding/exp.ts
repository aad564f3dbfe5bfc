const STEPS_PER_UNIT = 32;

/** Below this a float32 probability is 0, as it is in transformers. */
const LOWEST = -104;

const POWERS = Float64Array.from({ length: 1 - LOWEST * STEPS_PER_UNIT }, (_, step) =>
  Math.exp(-step / STEPS_PER_UNIT),
);

/**
 * e^x for x ≤ 0, to eight digits: a table entry times a short series. Sampling takes one for every
 * token of the vocabulary, and `Math.exp` would then be most of its cost.
 */
export function exp(x: number): number {
  if (x < LOWEST) return 0;
  const step = (0.5 - x * STEPS_PER_UNIT) | 0;
  const rest = x + step * (1 / STEPS_PER_UNIT);
  return POWERS[step] * (1 + rest * (1 + rest * (0.5 + rest * (1 / 6))));
}
