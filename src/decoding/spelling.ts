/** Shows tokens as text, though one syllable may take several of them. Never gives U+FFFD. */
import type { ModelVocabulary } from '../models/types';
import { bytePiece } from '../tokenizers/sentencepiece/model';
import { fromUtf8 } from '../utf8';
import type { Spelling } from './types';

export const REPLACEMENT = '\uFFFD';

const asBytes = (bytes: Iterable<number>) => Array.from(bytes, bytePiece).join('');

const bytesOf = (shown: string) => (shown.match(/0x../g) ?? []).map(Number);

const letterLength = (lead: number) => (lead < 0xc2 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4);

function read(bytes: Uint8Array): Pick<Spelling, 'text' | 'unfinished'> {
  const whole = fromUtf8(bytes);
  if (!whole.includes(REPLACEMENT)) return { text: whole, unfinished: '' };
  let text = '';
  for (let at = 0; at < bytes.length; ) {
    const length = letterLength(bytes[at]);
    const letter = bytes.subarray(at, at + length);
    if (letter.length < length && letter.subarray(1).every((byte) => byte >> 6 === 0b10)) {
      return { text, unfinished: asBytes(letter) };
    }
    const decoded = fromUtf8(letter);
    const broken = decoded.includes(REPLACEMENT);
    text += broken ? asBytes([bytes[at]]) : decoded;
    at += broken ? 1 : length;
  }
  return { text, unfinished: '' };
}

function spellAfter(vocabulary: ModelVocabulary, token: number, waiting: string): Spelling {
  const name = vocabulary.special(token);
  if (name !== undefined)
    return { token, piece: name, text: waiting, unfinished: '', special: true };
  const bytes = vocabulary.bytes(token);
  const alone = read(bytes);
  const { text, unfinished } = waiting ? read(Uint8Array.of(...bytesOf(waiting), ...bytes)) : alone;
  // Logits may be wider than the tokenizer, so some ids have no text at all.
  const piece = alone.text + alone.unfinished || `<#${token}>`;
  return { token, piece, text, unfinished, special: false };
}

/** A search names the same few tokens at every step, and a tokenizer is slow to spell one. */
const spelled = new WeakMap<ModelVocabulary, Map<number, Spelling>>();

/** `waiting` is what the token before left unfinished. */
export function spell(vocabulary: ModelVocabulary, token: number, waiting = ''): Spelling {
  if (waiting) return spellAfter(vocabulary, token, waiting);
  const known = spelled.get(vocabulary) ?? new Map<number, Spelling>();
  const spelling = known.get(token) ?? spellAfter(vocabulary, token, '');
  spelled.set(vocabulary, known.set(token, spelling));
  return spelling;
}

export function spellAll(vocabulary: ModelVocabulary, tokens: readonly number[]): Spelling[] {
  let last: Spelling | undefined;
  return tokens.map((token) => {
    last = spell(vocabulary, token, last?.unfinished);
    return last;
  });
}

export const textOf = (path: readonly Spelling[]): string =>
  path.map(({ text }) => text).join('') + (path.at(-1)?.unfinished ?? '');
