import type { Tensor } from 'onnxruntime-web';
import type { Runtime } from './graph';

export function bytesOf(tensor: Tensor): Uint8Array {
  const { buffer, byteOffset, byteLength } = tensor.data as Float32Array;
  return new Uint8Array(buffer, byteOffset, byteLength);
}

/** float32 or float16. Only bytes are moved, so the cache never has to know which. */
export function floatTensor(
  runtime: Runtime,
  type: Tensor.Type,
  bytes: Uint8Array,
  dims: readonly number[],
): Tensor {
  return type === 'float16'
    ? new runtime.Tensor(type, new Uint16Array(bytes.buffer), dims)
    : new runtime.Tensor('float32', new Float32Array(bytes.buffer), dims);
}

export function integerTensor(
  runtime: Runtime,
  type: Tensor.Type,
  values: readonly number[],
  dims: readonly number[],
): Tensor {
  return type === 'int32'
    ? new runtime.Tensor(type, Int32Array.from(values), dims)
    : new runtime.Tensor('int64', BigInt64Array.from(values, BigInt), dims);
}

export function onesTensor(runtime: Runtime, type: Tensor.Type, dims: [number, number]): Tensor {
  const size = dims[0] * dims[1];
  return type === 'int32'
    ? new runtime.Tensor(type, new Int32Array(size).fill(1), dims)
    : new runtime.Tensor('int64', new BigInt64Array(size).fill(1n), dims);
}

/** A new batch made of these rows of `tensor`, which may repeat. */
export function pickRows(runtime: Runtime, tensor: Tensor, rows: readonly number[]): Tensor {
  const [count, ...rest] = tensor.dims;
  if (rows.length === count && rows.every((row, index) => row === index)) return tensor;
  const source = bytesOf(tensor);
  const size = source.length / count;
  const picked = new Uint8Array(rows.length * size);
  for (const [index, row] of rows.entries()) {
    picked.set(source.subarray(row * size, (row + 1) * size), index * size);
  }
  return floatTensor(runtime, tensor.type, picked, [rows.length, ...rest]);
}

function fromHalf(bits: number): number {
  const sign = bits & 0x8000 ? -1 : 1;
  const exponent = (bits >> 10) & 0x1f;
  const fraction = (bits & 0x3ff) / 0x400;
  if (exponent === 0x1f) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return sign * (exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14);
}

/** The logits of one row at one position of an output, counted over all its rows. May be a view. */
export function logitsAt(logits: Tensor, index: number): Float32Array {
  const size = logits.dims[2];
  const all = logits.data as Float32Array | Uint16Array;
  const values = all.subarray(index * size, (index + 1) * size);
  if (values instanceof Float32Array) return values;
  // Without Float16Array, half floats arrive as raw bits.
  return values instanceof Uint16Array
    ? Float32Array.from(values, fromHalf)
    : new Float32Array(values);
}

/**
 * Frees an array's buffer now. Left to the collector, a step's garbage piles up to many megabytes,
 * and every step then writes to fresh memory, which is slow. Node 20 has no `transfer`.
 */
export function discard({ buffer }: { buffer: ArrayBuffer }): void {
  if (!buffer.detached) buffer.transfer?.(0);
}
