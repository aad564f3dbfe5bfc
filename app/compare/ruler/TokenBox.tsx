import type { ReactNode } from 'react';
import { ems, visible } from '../../ui/glyphs';
import { Label } from './Label';
import { BOX } from './lanes';
import type { TokenLook } from './tokenLook';

/** Bytes are set small, and on two lines where one would crush them. */
function Bytes({ label, width }: { label: string; width: number }): ReactNode {
  const parts = visible(label).split(/[‹› ]/).filter(Boolean);
  const half = ems(parts.join(' ')) * 10 > width - 4 ? Math.ceil(parts.length / 2) : parts.length;
  const lines = [parts.slice(0, half), parts.slice(half)].filter((line) => line.length > 0);
  return lines.map((line, index) => (
    <Label
      // biome-ignore lint/suspicious/noArrayIndexKey: an upper and a lower line
      key={index}
      className="bytes"
      text={line.join(' ')}
      width={width}
      y={BOX / 2 + (index - (lines.length - 1) / 2) * 11}
      size={10}
    />
  ));
}

export function TokenBox(look: TokenLook): ReactNode {
  const { width, unknown, crosses, changed, cuts, parts, bytes } = look;
  const gap = width < 20 ? 1 : 2.5;
  const kind = [unknown && 'unknown', crosses && 'crosses', changed && 'changed'].filter(Boolean);
  return (
    <g className={['token', ...kind].join(' ')}>
      <rect x={gap} width={Math.max(1, width - 2 * gap)} height={BOX} rx={width < 20 ? 2.5 : 5} />
      {cuts.map((at) => (
        <path
          key={at}
          className="cut"
          d={`M${at - 4} 0h8l-4 5v${BOX - 10}l4 5h-8l4 -5v${10 - BOX}z`}
        />
      ))}
      {parts.map((part) => (
        <Label
          key={part.x}
          {...part}
          marked={!unknown}
          text={visible(part.text)}
          y={BOX / 2}
          size={15}
        />
      ))}
      {bytes && <Bytes label={bytes} width={width} />}
      {changed && <path className="wave" d={`M3 ${BOX - 3}H${width - 3}`} />}
    </g>
  );
}
