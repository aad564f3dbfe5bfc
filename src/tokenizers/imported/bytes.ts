/** Tokens as bytes: GPT-2's printable spelling of them, and a spelling for people. */
import { fromUtf8, toUtf8 } from '../../utf8';

const isPrintable = (byte: number) => (byte > 32 && byte < 127) || (byte > 160 && byte !== 173);

const ALL_BYTES = Array.from({ length: 256 }, (_, byte) => byte);
const UNPRINTABLE = ALL_BYTES.filter((byte) => !isPrintable(byte));
const LETTERS = ALL_BYTES.map((byte) =>
  String.fromCharCode(isPrintable(byte) ? byte : 256 + UNPRINTABLE.indexOf(byte)),
);
const BYTES = new Map(LETTERS.map((letter, byte) => [letter, byte]));

const spelled = new Map<string, string>();

/** One character as a byte-level vocabulary spells it: `가` is `ê°Ģ`. */
export function toByteLetters(character: string): string {
  let letters = spelled.get(character);
  if (letters === undefined) {
    letters = Array.from(toUtf8(character), (byte) => LETTERS[byte]).join('');
    spelled.set(character, letters);
  }
  return letters;
}

/** Undefined for a piece that is not spelt in byte letters, as an added token may be. */
export function fromByteLetters(piece: string): Uint8Array | undefined {
  const bytes = Array.from(piece, (letter) => BYTES.get(letter) ?? -1);
  return bytes.includes(-1) ? undefined : Uint8Array.from(bytes);
}

const hex = (byte: number) => byte.toString(16).toUpperCase().padStart(2, '0');

const isContinuation = (byte: number) => byte >> 6 === 2;

/** Whole characters as text, and the bytes of a cut one in hex: ` 뷁` less a byte is ` ‹EB B7›`. */
export function labelBytes(bytes: Uint8Array): string {
  const whole = fromUtf8(bytes);
  if (!whole.includes('\ufffd')) return whole;
  let label = '';
  for (let from = 0; from < bytes.length; ) {
    const limit = isContinuation(bytes[from])
      ? bytes.length
      : from + Math.clz32(~bytes[from] << 24);
    let to = from + 1;
    while (to < limit && isContinuation(bytes[to])) to++;
    const part = bytes.subarray(from, to);
    const character = fromUtf8(part);
    label += character.includes('\ufffd') ? `‹${Array.from(part, hex).join(' ')}›` : character;
    from = to;
  }
  return label;
}
