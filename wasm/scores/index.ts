/**
 * Passes over a vocabulary's scores, four at a time. The scores are float32 from address 0 up to
 * `end`, which is a multiple of 16.
 */

export function highest(end: usize): f32 {
  let most = f32x4.splat(-Infinity);
  for (let at: usize = 0; at < end; at += 16) most = f32x4.pmax(most, v128.load(at));
  return max(
    max(f32x4.extract_lane(most, 0), f32x4.extract_lane(most, 1)),
    max(f32x4.extract_lane(most, 2), f32x4.extract_lane(most, 3)),
  );
}

/** The index of the first score above `bar`, from the index `from` on, or -1. */
export function firstAbove(end: usize, from: i32, bar: f32): i32 {
  const bars = f32x4.splat(bar);
  let wanted = 0b1111 << (from & 3);
  for (let at: usize = (from & ~3) << 2; at < end; at += 16) {
    const found = i32x4.bitmask(f32x4.gt(v128.load(at), bars)) & wanted;
    if (found) return <i32>(at >> 2) + ctz(found);
    wanted = 0b1111;
  }
  return -1;
}

export function subtract(end: usize, amount: f32): void {
  const amounts = f32x4.splat(amount);
  for (let at: usize = 0; at < end; at += 16) v128.store(at, f32x4.sub(v128.load(at), amounts));
}

/** The sum of e^(score - most). Each term is as exact as float32 allows, and the sum is float64. */
export function sumOfPowers(end: usize, most: f32): f64 {
  let sum = f64x2.splat(0);
  for (let at: usize = 0; at < end; at += 16) {
    const depth = f32x4.sub(v128.load(at), f32x4.splat(most));
    const exponent = f32x4.pmax(f32x4.mul(depth, f32x4.splat(Mathf.LOG2E)), f32x4.splat(-100));
    const whole = f32x4.nearest(exponent);
    const x = f32x4.mul(f32x4.sub(exponent, whole), f32x4.splat(Mathf.LN2));
    // e^x by its series, times 2^whole written straight into a float's exponent.
    let power = f32x4.add(f32x4.splat(1.0 / 120), f32x4.mul(x, f32x4.splat(1.0 / 720)));
    power = f32x4.add(f32x4.splat(1.0 / 24), f32x4.mul(x, power));
    power = f32x4.add(f32x4.splat(1.0 / 6), f32x4.mul(x, power));
    power = f32x4.add(f32x4.splat(1.0 / 2), f32x4.mul(x, power));
    power = f32x4.add(f32x4.splat(1), f32x4.mul(x, power));
    power = f32x4.add(f32x4.splat(1), f32x4.mul(x, power));
    power = f32x4.mul(power, i32x4.shl(f32x4.add(whole, f32x4.splat(8388608 + 127)), 23));
    const upper = v128.shuffle<f32>(power, power, 2, 3, 2, 3);
    sum = f64x2.add(sum, f64x2.add(f64x2.promote_low_f32x4(power), f64x2.promote_low_f32x4(upper)));
  }
  return f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1);
}
