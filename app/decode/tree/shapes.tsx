/** How each kind of item is drawn. Its origin is the middle of its left side. */
import { linkHorizontal } from 'd3-shape';
import type { ReactNode } from 'react';
import { type Item, type Pill, SIZES, type Stretch } from './items';
import { flagWidth } from './place';

/** Below the middle of a line. `dominant-baseline` would do, but misplaces underlines. */
const BASELINE = 5;

const link = linkHorizontal();

export function Edge({ from, to, gap }: { from: Item; to: Item; gap: number }): ReactNode {
  const start = from.x + from.width;
  // It runs straight to the end of its column, so that it never cuts through a wider neighbour.
  const curve = link({ source: [to.x - gap, from.y], target: [to.x, to.y] })?.replace('M', 'L');
  const fate = to.kind === 'pill' ? to.candidate.fate : '';
  return <path className={`edge lead-${to.lead} ${fate}`} d={`M${start},${from.y}${curve}`} />;
}

export function PillShape({ pill, marked }: { pill: Pill; marked: boolean }): ReactNode {
  const { width, height, candidate, label, tag, figure } = pill;
  const [, spaces, rest] = /^(␣*)(.*)$/s.exec(label) ?? [];
  const box = { y: -height / 2, height, rx: 4 };
  return (
    <>
      <rect className="ground" width={width} {...box} />
      <rect className="share" width={Math.max(1.5, width * candidate.probability)} {...box} />
      <rect className="frame" width={width} {...box} />
      <text x={SIZES.padding} y={BASELINE} className={marked ? 'label marked' : 'label'}>
        <tspan className="space">{spaces}</tspan>
        {rest}
      </text>
      <text className="figures" y={BASELINE - 1} x={width - SIZES.padding + 1}>
        {tag && <tspan className="tag">{`${tag}  `}</tspan>}
        {figure}
      </text>
    </>
  );
}

export const lineY = ({ lines }: Stretch, line: number): number =>
  (line - (lines.length - 1) / 2) * SIZES.line;

interface StretchProps {
  stretch: Stretch;
  marked: ReadonlySet<string>;
  /** A click then opens the last step of a line, not that of a word. */
  crowded: boolean;
}

export function StretchShape({ stretch, marked, crowded }: StretchProps): ReactNode {
  const { width, height, lines, whiskers } = stretch;
  const whiskerPath = whiskers.map(({ along, steps }) => {
    const x = 4 + along * (width - 16);
    const drop = Math.min(10, 4 + steps);
    return `M${x},${height / 2}q0,${drop} ${drop},${drop}h${Math.min(steps * 2, width - x - drop)}`;
  });
  return (
    <>
      {whiskers.length > 0 && <path className="whiskers" d={whiskerPath.join('')} />}
      <rect className="frame" y={-height / 2} width={width} height={height} rx={5} />
      {[...lines.entries()].map(([line, { words }]) => (
        <text
          key={line}
          x={SIZES.padding}
          y={lineY(stretch, line) + BASELINE}
          data-step={words.findLast(({ depth }) => depth)?.depth}
        >
          {crowded && !words.some(({ key }) => marked.has(key))
            ? words.map(({ text }) => text).join('')
            : [...words.entries()].map(([place, { key, text, depth }]) => (
                <tspan
                  key={place}
                  className={marked.has(key) ? 'marked' : undefined}
                  data-step={depth || undefined}
                >
                  {text}
                </tspan>
              ))}
        </text>
      ))}
    </>
  );
}

export function Flag({ x, text }: { x: number; text: string }): ReactNode {
  const width = flagWidth(text);
  return (
    <g className="flag">
      <rect x={x + 4} y={-9} width={width} height={18} rx={9} />
      <text x={x + 4 + width / 2} y={BASELINE - 1}>
        {text}
      </text>
    </g>
  );
}
