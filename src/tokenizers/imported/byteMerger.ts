/**
 * tiktoken merges the neighbours that spell the token of lowest rank, the leftmost first. So does
 * SentencePiece's BPE, whose encoder serves here with bytes for its characters.
 */

import { toUtf8 } from '../../utf8';
import { NO_ID, Points } from '../columns';
import { Encoder } from '../sentencepiece/encoder';
import { DEFAULT_TRAINER_SPEC, IDENTITY_NORMALIZER, PieceType } from '../sentencepiece/model';
import { unitsAt } from '../text';
import type { Emit } from './types';

/** Stands between words. It is no byte, so no token holds it. */
const BETWEEN = 256;
/** Bytes merged in one go, which bounds the working space. */
const BATCH = 16_384;

const points = new Points();

const utf8Length = (code: number) => (code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4);

/** `ranked` spells each token with a letter for each byte. No token crosses a match of `words`. */
export function byteMerger(
  ranked: readonly string[],
  words: RegExp,
): (text: string, emit: Emit) => void {
  const encoder = new Encoder(
    {
      pieces: ranked.map((piece, rank) => ({ piece, score: -rank, type: PieceType.NORMAL })),
      trainer_spec: { ...DEFAULT_TRAINER_SPEC, model_type: 'bpe' },
      normalizer_spec: IDENTITY_NORMALIZER,
    },
    false,
  );
  const settings = { mergeLimit: ranked.length };

  function merge(text: string, emit: Emit): void {
    const { ids, froms, tos, length } = encoder.cut(points, settings);
    for (let index = 0; index < length; index++) {
      if (ids[index] === NO_ID) continue;
      const last = points.origins[tos[index] - 1];
      const end = last + unitsAt(text, last);
      emit(ids[index], points.origins[froms[index]], end);
    }
    points.restart(0, BATCH);
  }

  return (text, emit) => {
    const bytes = toUtf8(text);
    let [at, byte] = [0, 0];
    points.restart(0, BATCH);
    for (const { 0: word } of text.matchAll(words)) {
      for (const end = at + word.length; at < end; ) {
        const code = text.codePointAt(at) as number;
        for (let left = utf8Length(code); left > 0; left--) points.push(bytes[byte++], at);
        at += unitsAt(text, at);
      }
      points.push(BETWEEN, at);
      if (points.length > BATCH) merge(text, emit);
    }
    merge(text, emit);
  };
}
