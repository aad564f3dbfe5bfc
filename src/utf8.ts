const encoder = new TextEncoder();
// A piece may begin with U+FEFF, which is then text like any other.
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export const toUtf8 = (text: string): Uint8Array<ArrayBuffer> => encoder.encode(text);
export const fromUtf8 = (bytes: Uint8Array): string => decoder.decode(bytes);

export const byteLength = (text: string): number => toUtf8(text).length;

/** Undefined unless the bytes are whole characters. */
export function exactUtf8(bytes: Uint8Array): string | undefined {
  const text = fromUtf8(bytes);
  return text.includes('\ufffd') && toUtf8(text).join() !== bytes.join() ? undefined : text;
}
