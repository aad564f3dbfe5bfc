/** From ids back to the normalized text. */
import { exactUtf8 } from '../../utf8';
import type { Points } from '../columns';
import { checkedIds } from '../encoding';
import { GAP_MARK, GAP_MARK_CODE, SPACE_MARK_CODE, spell, strip } from '../text';
import { PieceType, type SentencePieceModel, SPACE_MARK } from './model';
import { Normalizer } from './normalizer';

/** SentencePiece gives U+FFFD for each byte of a broken character, where `TextDecoder` gives one. */
function textOfBytes(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; ) {
    const length = Math.clz32(~bytes[at] << 24) || 1;
    const character = exactUtf8(bytes.subarray(at, at + length));
    text += character ?? '\ufffd';
    at += character ? length : 1;
  }
  return text;
}

export class Decoder {
  private readonly denormalizer: Normalizer | undefined;

  constructor(
    private readonly model: SentencePieceModel,
    private readonly morphemeAware: boolean,
  ) {
    const spec = model.denormalizer_spec;
    if (spec?.precompiled_charsmap.length) this.denormalizer = new Normalizer(spec, {});
  }

  decode(ids: ArrayLike<number>): string {
    const { pieces, trainer_spec, normalizer_spec } = this.model;
    const { add_dummy_prefix, remove_extra_whitespaces } = normalizer_spec;
    let dropsMark = add_dummy_prefix || remove_extra_whitespaces;
    let text = '';
    const bytes: number[] = [];
    const takeBytes = () => (bytes.length > 0 ? textOfBytes(Uint8Array.from(bytes.splice(0))) : '');

    for (const id of checkedIds(ids, pieces.length)) {
      const { piece, type } = pieces[id];
      if (type === PieceType.BYTE) {
        bytes.push(Number(piece.slice(1, -1)));
        continue;
      }
      text += takeBytes();
      if (type === PieceType.UNKNOWN) text += trainer_spec.unk_surface;
      else if (type === PieceType.CONTROL) continue;
      else if (this.morphemeAware)
        text += piece.replaceAll(SPACE_MARK, '').replaceAll(GAP_MARK, ' ');
      else {
        const isLeading: boolean = dropsMark && !text && piece.startsWith(SPACE_MARK);
        text += piece.slice(isLeading ? 1 : 0).replaceAll(SPACE_MARK, ' ');
        dropsMark = isLeading && remove_extra_whitespaces;
      }
    }
    return this.finish(text + takeBytes());
  }

  /** What any segmentation of these normalized points decodes to, if none of it is unknown. */
  textOf(points: Points): string {
    const { add_dummy_prefix, remove_extra_whitespaces } = this.model.normalizer_spec;
    let text: string;
    if (this.morphemeAware) {
      const { codes, length } = points;
      points.length = 0;
      for (let at = 0; at < length; at++) {
        if (codes[at] !== SPACE_MARK_CODE) codes[points.length++] = codes[at];
      }
      text = spell(points, 0, points.length, GAP_MARK_CODE);
    } else {
      const droppable = remove_extra_whitespaces ? points.length : Number(add_dummy_prefix);
      let from = 0;
      while (from < droppable && points.codes[from] === SPACE_MARK_CODE) from++;
      text = spell(points, from, points.length, SPACE_MARK_CODE);
    }
    // UTF-8 has no bytes for a lone surrogate.
    return this.finish(this.model.trainer_spec.byte_fallback ? text.toWellFormed() : text);
  }

  private finish(text: string): string {
    const stripped = this.morphemeAware ? strip(text).text : text;
    return this.denormalizer?.normalize(stripped) ?? stripped;
  }
}
