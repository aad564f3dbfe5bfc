import { toUtf8 } from '../../../../utf8';
import { bytePiece } from '../../../sentencepiece/model';
import type { ModelConfig } from '../file';

/** Three numbers for each token of a word: its id, and where in the word it starts and ends. */
export type WordTokens = number[];

export type CutWord = (word: string) => WordTokens;

export class Vocabulary {
  /** By id. A vocabulary may skip some. */
  readonly pieces: string[] = [];
  readonly ids = new Map<string, number>();
  readonly unknownId: number | undefined;

  constructor({ vocab, unk_id, unk_token }: ModelConfig) {
    const add = (piece: string, id: number): void => {
      this.pieces[id] = piece;
      this.ids.set(piece, id);
    };
    if (Array.isArray(vocab)) for (const [id, [piece]] of vocab.entries()) add(piece, id);
    else for (const piece of Object.keys(vocab)) add(piece, vocab[piece]);
    this.unknownId =
      unk_id ?? (typeof unk_token === 'string' ? this.ids.get(unk_token) : undefined);
    if ((unk_id ?? -1) >= this.pieces.length) throw new Error('model.unk_id is out of range');
  }

  /** Undefined unless every byte of the text has a piece. */
  byteIds(text: string): number[] | undefined {
    const ids = Array.from(toUtf8(text), (byte) => this.ids.get(bytePiece(byte)));
    return ids.every((id) => id !== undefined) ? ids : undefined;
  }

  /** A stretch as the unknown token, or as nothing where there is none. */
  unknown(from: number, to: number): WordTokens {
    return this.unknownId === undefined ? [] : [this.unknownId, from, to];
  }
}
