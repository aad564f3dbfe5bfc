import type { ReactNode } from 'react';
import { typeScale, useWidth } from '../ui/useWidth';

interface Props {
  title: string;
  height: number;
  /** Left out where the chart holds controls. */
  role?: 'img';
  /** Draws in units that grow with the page's type. */
  children(width: number): ReactNode;
}

/** An SVG as wide as its place. */
export function ChartFrame({ title, height, role, children }: Props): ReactNode {
  const [measure, pixels] = useWidth();
  const scale = typeScale();
  const width = pixels / scale;
  return (
    <div ref={measure}>
      <svg
        className="decode-chart"
        data-picture
        width={pixels}
        height={height * scale}
        viewBox={`0 0 ${width} ${height}`}
        role={role}
      >
        <title>{title}</title>
        {width > 0 && children(width)}
      </svg>
    </div>
  );
}
