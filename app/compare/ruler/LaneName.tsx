import { memo, type ReactNode } from 'react';
import { ems } from '../../ui/glyphs';
import { BOX, laneTop } from './lanes';

const SIZE = 12.5;

/** A lane's name in the margin: a little narrower if that makes it fit, and otherwise cut short. */
export const LaneName = memo(
  ({ name, lane, room }: { name: string; lane: number; room: number }): ReactNode => {
    const fits = (text: string, squeeze: number): boolean => ems(text) * SIZE * squeeze <= room - 4;
    const letters = Array.from(name.slice(0, 60));
    while (letters.length > 1 && !fits(letters.join(''), 0.7)) letters.splice(-2, 2, '…');
    const shown = letters.join('');
    return (
      <text
        className="lane-name"
        x={-room}
        y={laneTop(lane) + BOX / 2}
        fontSize={SIZE}
        {...(!fits(shown, 0.88) && { textLength: room - 6, lengthAdjust: 'spacingAndGlyphs' })}
      >
        {shown}
      </text>
    );
  },
);
