import { PieceType } from '../../src/tokenizers/sentencepiece/model';
import type { SentencePieceTokenizer } from '../../src/tokenizers/sentencepiece/tokenizer';
import type { Tokenizer } from '../../src/tokenizers/types';

const SHOWN = 5;

export interface CutPiece {
  readonly piece: string;
  readonly unknown: boolean;
  /** For a piece of bytes, the text that they are part of. */
  readonly bytesOf?: string;
}

export interface Rival {
  /** Each with its own probability. */
  readonly pieces: readonly (CutPiece & { readonly probability?: number })[];
  /** Among all segmentations of the sentence. */
  readonly probability: number;
}

/** As SentencePiece spells a byte, and as a label shows those that are no whole character. */
const BYTES = /^<0x[0-9A-F]{2}>$|‹[0-9A-F ]+›/;

export const piecesOf = (
  text: string,
  tokenizer: Tokenizer,
  encoding = tokenizer.align(text),
): CutPiece[] =>
  Array.from(encoding.ids, (id, index) => {
    const unknown = id === tokenizer.unknownId;
    const piece = (!unknown && tokenizer.label?.(id)) || encoding.piece(index);
    const covered = text.slice(encoding.starts[index], encoding.ends[index]);
    const isBytes = BYTES.test(piece) && !BYTES.test(covered);
    return { piece, unknown, ...(isBytes && { bytesOf: covered }) };
  });

export const bestCuts = (tokenizer: SentencePieceTokenizer, sentence: string): Rival[] =>
  tokenizer.nbest(sentence, SHOWN).map((encoding) => ({
    pieces: piecesOf(sentence, tokenizer, encoding).map((piece, index) => {
      const { type, score } = tokenizer.model.pieces[encoding.ids[index]];
      return type === PieceType.NORMAL ? { ...piece, probability: Math.exp(score) } : piece;
    }),
    probability: encoding.probability,
  }));
