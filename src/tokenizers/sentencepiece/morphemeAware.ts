/** Cutting at morphemes first: `▁` then marks the edge of a morpheme, and `▃` is a real space. */
import type { Analyzer } from '../../morphology/types';
import { Cuts, type CutText, NO_ID, Points } from '../columns';
import { morphemeSplitter } from '../ranked/morpheme';
import { GAP_MARK_CODE, SPACE_MARK_CODE, spell } from '../text';
import type { Encoding } from '../types';
import type { Normalizer } from './normalizer';

/** The line to train a morpheme-aware model on: `나 랑 ▃ 쇼핑 하 자 .` */
export function spacedMorphemes(text: string, analyzer: Analyzer): string {
  const { points, cuts } = morphemeSplitter(analyzer).split(text);
  return Array.from({ length: cuts.length }, (_, index) =>
    spell(points, cuts.froms[index], cuts.tos[index]),
  ).join(' ');
}

const rewritten = { points: new Points(), cuts: new Cuts() };
const marked = new Points();

/** Applies the rules to each morpheme. One can make a space too, as NFKC does of U+00A0. */
function rewriteEach(input: CutText, normalizer: Normalizer): CutText {
  const points = rewritten.points.restart(input.points.end, input.points.length);
  const cuts = rewritten.cuts.restart(input.cuts.length);
  for (let index = 0; index < input.cuts.length; index++) {
    let from = points.length;
    normalizer.rewrite(input.points, input.cuts.froms[index], input.cuts.tos[index], points, false);
    for (let at = from; at < points.length; at++) {
      if (points.codes[at] !== normalizer.mark) continue;
      points.codes[at] = GAP_MARK_CODE;
      if (at > from) cuts.push(NO_ID, from, at);
      cuts.push(NO_ID, at, at + 1);
      from = at + 1;
    }
    if (points.length > from) cuts.push(NO_ID, from, points.length);
  }
  return rewritten;
}

/**
 * Normalizes each morpheme and marks it: `▁나▁랑▃▁쇼핑`. The paper reaches the same tokens by
 * encoding the spaced morphemes and then dropping the `▁` before each `▃`.
 */
export function markMorphemes(morphemes: CutText, normalizer: Normalizer): Points {
  const { points, cuts } = normalizer.rules ? rewriteEach(morphemes, normalizer) : morphemes;
  const { marksAfter, spec } = normalizer;
  const { codes, origins } = marked.restart(points.end, points.length + cuts.length);
  let length = 0;
  let gapAt = -1;
  for (let index = 0; index < cuts.length; index++) {
    const from = cuts.froms[index];
    const to = cuts.tos[index];
    if (points.codes[from] === GAP_MARK_CODE) {
      if (gapAt < 0 && length > 0) gapAt = points.origins[from];
      continue;
    }
    if (gapAt >= 0) {
      codes[length] = GAP_MARK_CODE;
      origins[length++] = gapAt;
      gapAt = -1;
    }
    if (!marksAfter && (length > 0 || spec.add_dummy_prefix)) {
      codes[length] = SPACE_MARK_CODE;
      origins[length++] = ~points.origins[from];
    }
    for (let at = from; at < to; at++) {
      codes[length] = points.codes[at];
      origins[length++] = points.origins[at];
    }
    if (marksAfter && (to < points.length || spec.add_dummy_prefix)) {
      codes[length] = SPACE_MARK_CODE;
      origins[length++] = ~points.originAt(to);
    }
  }
  marked.length = length;
  return marked;
}

/** A rule can delete a whole morpheme, whose text would then fall to the token before it. */
export function endAtMorphemes(encoding: Encoding, { points, cuts }: CutText): Encoding {
  const { starts, ends } = encoding;
  for (let index = 0, cut = 0; index < ends.length; index++) {
    while (cut < cuts.length - 1 && points.originAt(cuts.tos[cut]) <= starts[index]) cut++;
    ends[index] = Math.min(ends[index], points.originAt(cuts.tos[cut]));
  }
  return encoding;
}

/** Whether a piece stays within one morpheme, or is the space between two. */
export const staysInMorpheme = (piece: string, marksAfter: boolean): boolean =>
  piece === '▃' || !/[▁▃]/.test(piece.replace(marksAfter ? /▁$/ : /^▁/, ''));
