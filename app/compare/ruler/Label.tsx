import type { ReactNode } from 'react';
import { ems } from '../../ui/glyphs';

interface Props {
  text: string;
  x?: number;
  width: number;
  y: number;
  size: number;
  className?: string;
  /** It may open with a tokenizer's mark, which recedes. */
  marked?: boolean;
}

/** Centred in its box, and smaller and then narrower until it fits. */
export function Label({ text, x = 0, width, y, size, className, marked }: Props): ReactNode {
  const room = Math.max(2, width - (width < 20 ? 3 : 6));
  const marker = (marked && /^(▁|▃|␣|##)/.exec(text)?.[0]) || '';
  const fitted = Math.min(size, room / ems(text));
  const smallest = Math.min(size, 10);
  return (
    <text
      className={className}
      x={x + width / 2}
      y={y}
      fontSize={Math.max(smallest, fitted)}
      {...(fitted < smallest && { textLength: room, lengthAdjust: 'spacingAndGlyphs' })}
    >
      {marker && <tspan className="marker">{marker}</tspan>}
      {text.slice(marker.length)}
    </text>
  );
}
