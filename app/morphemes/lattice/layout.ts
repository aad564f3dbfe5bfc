/** Puts each candidate under its characters, with the best path along the top. */
import { sum } from 'd3-array';
import type { Contender, Span } from '../../../src/morphology/explain';
import { ems, visible } from '../../ui/glyphs';
import { formatCost } from '../costs';
import { graphemes } from '../line';
import { isBoundary } from './selection';

export const BOX_HEIGHT = 50;
export const LETTER_HEIGHT = 44;
const FIRST_LANE = LETTER_HEIGHT + 20;
const LANE_HEIGHT = 66;
/** Room between two boxes for a connection and its cost. */
const GUTTER = 44;
const BOUNDARY_WIDTH = 30;
const LEAST_COLUMN = 26;
const MOST_STRETCH = 1.5;
/** A lattice that would have to shrink more than this to fit scrolls instead. */
const LEAST_SCALE = 0.82;

export interface Box {
  readonly candidate: Contender;
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

export interface Layout {
  readonly boxes: ReadonlyMap<number, Box>;
  readonly letters: readonly (Span & { text: string; left: number; right: number })[];
  readonly width: number;
  readonly height: number;
  readonly scale: number;
}

export const costLabel = ({ wordCost, spacePenalty }: Contender): [string, string] => [
  formatCost(wordCost),
  spacePenalty ? ` ␣+${formatCost(spacePenalty)}` : '',
];

export const surfaceLabel = ({ surface, source }: Contender): string =>
  (source === 'user' ? '★' : '') + visible(surface);

const widthNeeded = (candidate: Contender): number =>
  GUTTER +
  6 +
  Math.max(
    15 * ems(surfaceLabel(candidate)) + 4,
    12.8 * ems(candidate.tag),
    11.5 * ems(costLabel(candidate).join('')),
  );

/** The x of each offset at which a letter or a candidate starts or ends. */
function placeColumns(words: readonly Contender[], letters: readonly Span[], room: number) {
  const last = letters.at(-1)?.end ?? 0;
  const ends = [...letters, ...words].flatMap(({ start, end }) => [start, Math.min(end, last)]);
  const offsets = [...new Set(ends)].sort((a, b) => a - b);
  const widths = offsets.slice(1).map(() => LEAST_COLUMN);
  for (const word of words.toSorted((a, b) => a.end - a.start - (b.end - b.start))) {
    const [from, to] = [word.start, Math.min(word.end, last)].map((at) => offsets.indexOf(at));
    const lacking = Math.max(0, widthNeeded(word) - sum(widths.slice(from, to)));
    for (let column = from; column < to; column++) widths[column] += lacking / (to - from);
  }
  const margin = BOUNDARY_WIDTH + GUTTER / 2;
  const stretch = Math.min(MOST_STRETCH, Math.max(1, (room - 2 * margin) / sum(widths)));
  const xOf = (offset: number) =>
    margin + stretch * sum(widths.slice(0, offsets.indexOf(Math.min(offset, last))));
  return { xOf, width: xOf(last) + margin };
}

/**
 * `leading` is the best path. The rest fill the lanes below it, nearest to winning first. The picture
 * grows by `zoom` with the page's type, as far as `pixels` allow.
 */
export function layOut(
  line: string,
  passage: Span,
  shown: readonly Contender[],
  leading: readonly number[],
  pixels: number,
  zoom: number,
): Layout {
  const room = pixels / zoom;
  const letters = graphemes(line, passage);
  const words = shown.filter((candidate) => !isBoundary(candidate));
  const { xOf, width } = placeColumns(words, letters, room);
  const yOf = (lane: number) => FIRST_LANE + lane * LANE_HEIGHT;

  const boxes = new Map<number, Box>();
  const lanes: Contender[][] = [[]];
  for (const candidate of words.toSorted((a, b) => a.margin - b.margin)) {
    const { start, end, index } = candidate;
    const isFree = (taken: Contender[], lane: number) =>
      lane > 0 && taken.every((other) => other.end <= start || other.start >= end);
    let lane = leading.includes(index) ? 0 : lanes.findIndex(isFree);
    if (lane < 0) lane = lanes.push([]) - 1;
    lanes[lane].push(candidate);
    const x = xOf(start) + GUTTER / 2;
    boxes.set(index, { candidate, x, y: yOf(lane), width: xOf(end) - GUTTER / 2 - x });
  }
  for (const candidate of shown.filter(isBoundary)) {
    const x = candidate.index === 0 ? 0 : width - BOUNDARY_WIDTH;
    boxes.set(candidate.index, { candidate, x, y: yOf(0), width: BOUNDARY_WIDTH });
  }

  return {
    boxes,
    letters: letters.map((letter) => ({
      ...letter,
      left: xOf(letter.start),
      right: xOf(letter.end),
    })),
    width,
    height: yOf(lanes.length - 1) + BOX_HEIGHT + 4,
    scale: pixels / width >= LEAST_SCALE ? Math.min(zoom, pixels / width) : zoom,
  };
}
