/** Keeps a chart's words off each other and off its lines. */
import { bisectRight, cumsum, least, pairs, range, sum } from 'd3-array';
import { ems } from '../../ui/glyphs';
import type { Position } from './types';

const FONT_SIZE = 13;
const LINE_HEIGHT = 16;

export const textWidth = (text: string): number => ems(text) * FONT_SIZE;

export function shortened(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  const characters = [...text];
  const fitting = bisectRight(cumsum(characters, textWidth), width - textWidth('…'));
  return `${characters.slice(0, Math.max(1, fitting)).join('')}…`;
}

/** Moves heights apart, in their order, as little as keeps them a line apart and above `bottom`. */
export function spread(heights: readonly number[], bottom: number): number[] {
  const order = range(heights.length).sort((a, b) => heights[a] - heights[b]);
  const moved = [...heights];
  for (const [above, below] of pairs(order)) {
    moved[below] = Math.max(moved[below], moved[above] + LINE_HEIGHT);
  }
  order.reverse().forEach((index, fromBottom) => {
    moved[index] = Math.min(moved[index], bottom - fromBottom * LINE_HEIGHT);
  });
  return moved;
}

/** Points a few pixels apart along a line, for labels to avoid. */
export const along = (path: readonly Position[]): Position[] => [
  ...path,
  ...pairs(path).flatMap(([from, to]) =>
    range(0, 1, 8 / Math.max(8, Math.hypot(to.x - from.x, to.y - from.y))).map((share) => ({
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    })),
  ),
];

export interface Frame {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** Above if that is clear, then below, beside and at the corners. */
const SIDES = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** What it costs a label to cover a marker or another label, against 1 for a bit of line. */
const CLASH = 100;
/** The cost from which an optional label is better left out. */
const CROWDED = 4;

export interface Label extends Position {
  readonly text: string;
  /** Left out where it would cover something. */
  readonly optional?: boolean;
}

/** Gives each label in turn the centre, next to its point, at which it covers least. */
export function placeLabels<Kind extends Label>(
  labels: readonly Kind[],
  obstacles: { lines: readonly Position[]; markers: readonly Position[] },
  frame: Frame,
): Kind[] {
  const placed: Kind[] = [];
  for (const label of labels) {
    const half = textWidth(label.text) / 2;
    const covers = (at: Position, { x, y }: Position, reachX: number, reachY: number): number =>
      Number(Math.abs(x - at.x) < half + reachX && Math.abs(y - at.y) < reachY);
    const clashes = (at: Position): number =>
      sum(obstacles.markers, (marker) => covers(at, marker, 6, 13)) +
      sum(placed, (other) => covers(at, other, textWidth(other.text) / 2 + 8, 14)) +
      Number(at.y < frame.top - 20 || at.y > frame.bottom - 8);
    const cost = (at: Position): number =>
      CLASH * clashes(at) + sum(obstacles.lines, (bit) => covers(at, bit, 3, 8));
    const centres = SIDES.map(([across, down]) => {
      const x = label.x + across * (half + (down ? 6 : 14));
      return {
        x: Math.max(frame.left + half, Math.min(frame.right + 6 - half, x)),
        y: label.y + down * (LINE_HEIGHT + 3),
      };
    });
    const best = least(centres, cost) ?? label;
    if (!label.optional || cost(best) < CROWDED) placed.push({ ...label, ...best });
  }
  return placed;
}
