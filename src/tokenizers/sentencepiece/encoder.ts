/** From normalized text to ids, for all four model types. */
import { Cuts, NO_ID, type Points } from '../columns';
import { GAP_MARK_CODE, SPACE_MARK_CODE, withoutFlag } from '../text';
import { type BpeSettings, Kernel } from './kernel';
import { bytePiece, PieceType, type SentencePieceModel } from './model';
import { staysInMorpheme } from './morphemeAware';
import { Normalizer } from './normalizer';
import { Vocabulary } from './vocabulary';

const found = new Cuts();
const resolved = new Cuts();

export class Encoder {
  readonly normalizer: Normalizer;
  /** -1 in a model that has only byte pieces to fall back on. */
  readonly unknownId: number;
  readonly vocabulary: Vocabulary;
  private kernel: Kernel | undefined;
  private readonly byteIds: number[] | undefined;

  constructor(
    readonly model: SentencePieceModel,
    private readonly morphemeAware: boolean,
  ) {
    const { pieces, trainer_spec, normalizer_spec } = model;
    const { treat_whitespace_as_suffix } = trainer_spec;
    const user_defined_symbols = pieces
      .filter(({ type }) => type === PieceType.USER_DEFINED)
      .map(({ piece }) => piece);
    this.normalizer = new Normalizer(normalizer_spec, {
      user_defined_symbols,
      treat_whitespace_as_suffix,
    });
    this.vocabulary = new Vocabulary(
      model,
      (piece) => !morphemeAware || staysInMorpheme(piece, treat_whitespace_as_suffix),
    );
    this.unknownId = this.vocabulary.types.indexOf(PieceType.UNKNOWN);
    if (trainer_spec.byte_fallback) {
      const ids = new Map(
        pieces.flatMap(({ piece, type }, id) => (type === PieceType.BYTE ? [[piece, id]] : [])),
      );
      this.byteIds = Array.from({ length: 256 }, (_, byte) => ids.get(bytePiece(byte)) as number);
    }
  }

  /** The model's own segmentation. */
  cut(points: Points, settings: BpeSettings): Cuts {
    return this.cutWith(points, (cuts) => {
      const { model_type } = this.model.trainer_spec;
      if (model_type === 'char' || model_type === 'word') return this.cutWhole(points, cuts);
      this.kernel ??= new Kernel(this.vocabulary);
      if (model_type === 'bpe') this.kernel.cutBpe(points, cuts, settings);
      else this.kernel.cutUnigram(points, cuts);
      if (this.kernel.isBloated) this.kernel = undefined;
    });
  }

  /** The segmentation that `search` finds, with its unknown text resolved. */
  cutWith(points: Points, search: (cuts: Cuts) => void): Cuts {
    search(found.restart(points.length));
    if (this.byteIds) return unknownsAsBytes(points, found, this.byteIds);
    return joinUnknowns(found, this.unknownId);
  }

  /** The `char` and `word` models look up each character or word as it is. */
  private cutWhole({ codes, length }: Points, cuts: Cuts): void {
    const byWord = this.model.trainer_spec.model_type === 'word';
    const startsWord = (at: number) =>
      codes[at] === SPACE_MARK_CODE || (this.morphemeAware && codes[at] === GAP_MARK_CODE);
    for (let from = 0, to = 1; from < length; from = to++) {
      if (byWord) while (to < length && !startsWord(to)) to++;
      else to = Math.max(to, this.normalizer.symbols?.longest(codes, from, length) ?? 0);
      cuts.push(this.vocabulary.idOf(codes, from, to), from, to);
    }
  }
}

/** A run of unknown characters is one token. */
function joinUnknowns(cuts: Cuts, unknownId: number): Cuts {
  const { ids, froms, tos, length } = cuts;
  let kept = 0;
  for (let index = 0; index < length; ) {
    const known = index;
    while (index < length && ids[index] !== NO_ID) index++;
    if (kept < known) for (const column of [ids, froms, tos]) column.copyWithin(kept, known, index);
    kept += index - known;
    if (index === length) break;
    froms[kept] = froms[index];
    while (index < length && ids[index] === NO_ID) index++;
    tos[kept] = tos[index - 1];
    ids[kept++] = unknownId;
  }
  cuts.length = kept;
  return cuts;
}

function unknownsAsBytes(points: Points, cuts: Cuts, byteIds: readonly number[]): Cuts {
  const { ids, froms, tos, length } = cuts;
  resolved.restart(length);
  for (let index = 0; index < length; index++) {
    if (ids[index] !== NO_ID) {
      resolved.push(ids[index], froms[index], tos[index]);
      continue;
    }
    for (let at = froms[index]; at < tos[index]; at++) {
      for (const byte of bytesOf(withoutFlag(points.codes[at])))
        resolved.push(byteIds[byte], at, at + 1);
    }
  }
  return resolved;
}

const character = new Uint8Array(4);
const encoder = new TextEncoder();

/** Without a new array, since byte fallback may meet every character of a text. */
const bytesOf = (code: number) =>
  character.subarray(0, encoder.encodeInto(String.fromCodePoint(code), character).written);
