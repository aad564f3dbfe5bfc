/**
 * Draws cells so that an edit costs little: those after it slide along whole, and only those that
 * look different are drawn again. Setting SVG text is what takes a browser's time.
 */
import { type ComponentType, memo, type ReactNode } from 'react';
import type { Cell } from './cells';

export interface Caret {
  readonly at: number;
  readonly textLength: number;
}

interface Props<Item, Look> {
  items: readonly Item[];
  caret: Caret;
  lookOf(item: Item): Look;
  Drawing: ComponentType<Look>;
}

const Still = memo(
  ({ children }: { look: string; children: ReactNode }) => children,
  (before, after) => before.look === after.look,
);

export function Lane<Item extends Cell, Look extends object>({
  items,
  caret,
  lookOf,
  Drawing,
}: Props<Item, Look>): ReactNode {
  let sharers = 0;
  return items.map((item, index) => {
    const { start, x } = item;
    sharers = start === items[index - 1]?.start ? sharers + 1 : 0;
    // Typing keeps the offsets before the caret, and the distance to the end of those after it.
    const place = start < caret.at ? start : `-${caret.textLength - start}`;
    const look = lookOf(item);
    return (
      <g key={`${place} ${sharers}`} transform={`translate(${x})`}>
        <Still look={JSON.stringify(look)}>
          <Drawing {...look} />
        </Still>
      </g>
    );
  });
}
