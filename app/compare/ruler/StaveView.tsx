import { memo, type ReactNode } from 'react';
import { tagFamily } from '../../../src/morphology/tags';
import { visible } from '../../ui/glyphs';
import { FIRST_ROW_LANE, MORPHEME_LANE } from '../pointing';
import { Label } from './Label';
import { type Caret, Lane } from './Lane';
import { laneTop, TEXT_HEIGHT } from './lanes';
import type { Stave } from './staves';
import { TokenBox } from './TokenBox';
import { tokenLook } from './tokenLook';

function Letter({ text, width }: { text: string; width: number }): ReactNode {
  return (
    <Label
      className={/^[\p{C}\p{Z}]+$/u.test(text) ? 'faint' : 'character'}
      text={visible(text)}
      width={width}
      y={TEXT_HEIGHT / 2}
      size={text.trim() ? 25 : 15}
    />
  );
}

function Tag({ tag, width }: { tag: string; width: number }): ReactNode {
  return (
    <g className="morpheme" color={`var(--pos-${tagFamily(tag)})`}>
      <path d={`M3 1h${width - 6}`} />
      <Label text={tag} width={width} y={13} size={11.5} />
    </g>
  );
}

const downTo = (lane: number): string => `translate(0 ${laneTop(lane)})`;

/** One line of the score: the text, its morphemes, and a row of tokens for each tokenizer. */
export const StaveView = memo(({ stave, caret }: { stave: Stave; caret: Caret }): ReactNode => {
  const bottom = laneTop(FIRST_ROW_LANE + stave.rows.length);
  return (
    <>
      {stave.boundaries.map((x, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the lines are all alike
        <path key={index} className="boundary" d={`M${x} 6V${bottom}`} />
      ))}
      <g data-lane="text">
        <Lane
          items={stave.characters}
          caret={caret}
          lookOf={({ text, width }) => ({ text, width })}
          Drawing={Letter}
        />
      </g>
      <g data-lane="morphemes" transform={downTo(MORPHEME_LANE)}>
        <Lane
          items={stave.morphemes}
          caret={caret}
          lookOf={({ tag, width }) => ({ tag, width })}
          Drawing={Tag}
        />
      </g>
      {stave.rows.map((tokens, row) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row is its position
        <g key={row} data-row={row} transform={downTo(FIRST_ROW_LANE + row)}>
          <Lane
            items={tokens}
            caret={caret}
            lookOf={(token) => tokenLook(token, stave)}
            Drawing={TokenBox}
          />
        </g>
      ))}
    </>
  );
});
