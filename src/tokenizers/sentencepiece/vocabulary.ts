import { byteLength } from '../../utf8';
import { NO_ID } from '../columns';
import { PieceTrie, ROOT } from '../pieceTrie';
import { matchesText, type Piece, PieceType, type SentencePieceModel } from './model';

export const UNKNOWN_PENALTY = 10;

/** A user-defined symbol outscores any other way to cover its characters. */
export const unigramScore = ({ piece, score, type }: Piece): number =>
  Math.fround(type === PieceType.USER_DEFINED ? 0.1 * (byteLength(piece) - 1) : score);

/** A model's pieces in the form that the encoders read. */
export class Vocabulary {
  /** By id, the pieces that text can match, and an empty string for each of the others. */
  readonly matchable: string[] = [];
  readonly trie: PieceTrie;
  readonly scores: Float32Array;
  readonly types: Uint8Array;
  /** What a unigram model gives a character that has no piece. */
  readonly unknownScore: number;
  /** No piece has more characters than this. */
  readonly longest: number = 0;

  constructor({ pieces, trainer_spec }: SentencePieceModel, allows: (piece: string) => boolean) {
    const isUnigram = trainer_spec.model_type === 'unigram';
    this.scores = new Float32Array(pieces.length);
    this.types = new Uint8Array(pieces.length);
    let lowest = Number.POSITIVE_INFINITY;
    for (let id = 0; id < pieces.length; id++) {
      const { piece, score, type } = pieces[id];
      // Only BPE makes anything of an unused piece.
      const matches = matchesText(type) && !(isUnigram && type === PieceType.UNUSED);
      this.matchable.push(matches && allows(piece) ? piece : '');
      this.scores[id] = isUnigram ? unigramScore(pieces[id]) : score;
      this.types[id] = type;
      if (type === PieceType.NORMAL) lowest = Math.min(lowest, this.scores[id]);
      this.longest = Math.max(this.longest, piece.length);
    }
    this.trie = new PieceTrie(this.matchable);
    this.unknownScore = Math.fround((Number.isFinite(lowest) ? lowest : 0) - UNKNOWN_PENALTY);
  }

  idOf(codes: Int32Array, from: number, to: number): number {
    const node = this.trie.walk(ROOT, codes, from, to);
    return this.trie.isPiece(node) && this.types[node] !== PieceType.UNUSED ? node : NO_ID;
  }
}
