import { sum } from 'd3-array';
import { type KeyboardEvent, memo, type ReactNode } from 'react';
import type { Path } from '../../../src/morphology/paths';
import { useT } from '../../i18n/language';
import { visible } from '../../ui/glyphs';
import { togglePin, toggleUnfolded } from '../actions';
import { moveWithArrows } from '../arrowKeys';
import { formatCost, formatMargin } from '../costs';
import { isGap } from '../line';
import { tagColour } from '../Tags';
import { Edges } from './Edges';
import {
  BOX_HEIGHT,
  type Box,
  costLabel,
  type Layout,
  LETTER_HEIGHT,
  surfaceLabel,
} from './layout';
import { isBoundary, type Selection } from './selection';

interface Props {
  layout: Layout;
  selection: Selection;
  /** Both are left out while the pass is being stepped through, since it has not found them yet. */
  best?: Path;
  other?: Path;
  pinned: readonly number[];
  reached: number;
  focus?: number;
  onPoint(node: number | undefined): void;
}

const asButton = (label: string, pressed: boolean, press: () => void, isFirst = false) => ({
  role: 'button',
  tabIndex: isFirst ? 0 : -1,
  'aria-label': label,
  'aria-pressed': pressed,
  onClick: press,
  onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    press();
  },
});

function Word({ box: { candidate, width } }: { box: Box }): ReactNode {
  const [cost, penalty] = costLabel(candidate);
  return (
    <>
      <rect width={width} height={BOX_HEIGHT} rx={6} />
      <text className="node-surface" x={width / 2} y={16.5}>
        {surfaceLabel(candidate)}
      </text>
      <text className="node-tag" x={width / 2} y={30.5}>
        {candidate.tag}
      </text>
      <text className="node-cost" x={width / 2} y={44}>
        {cost}
        <tspan>{penalty}</tspan>
      </text>
    </>
  );
}

interface LetterProps extends Pick<Selection, 'folded'> {
  letter: Layout['letters'][number];
  isLit: boolean;
}

/** A letter of the text, which also unfolds the candidates that start at it. */
function Letter({
  letter: { text, start, end, left, right },
  folded,
  isLit,
}: LetterProps): ReactNode {
  const t = useT();
  const places = [...folded.keys()].filter((place) => place >= start && place < end);
  const hidden = sum(places, (place) => folded.get(place));
  const label = t(`${text}에서 시작하는 후보 모두 보기`, `All candidates that start at ${text}`);
  return (
    <g
      className={`letter ${isGap(text) ? 'gap' : ''} ${isLit ? 'lit' : ''}`}
      {...(places.length > 0 &&
        asButton(label, hidden === 0, () => toggleUnfolded(places, hidden > 0)))}
    >
      <rect x={left + 1} y={1} width={right - left - 2} height={LETTER_HEIGHT} rx={4} />
      <text x={(left + right) / 2} y={25}>
        {visible(isGap(text) ? text[0] : text)}
      </text>
      {places.length > 0 && (
        <text className="letter-folded" x={(left + right) / 2} y={40}>
          {hidden > 0 ? `+${hidden}` : '−'}
        </text>
      )}
    </g>
  );
}

export const LatticePicture = memo(function LatticePicture(props: Props): ReactNode {
  const t = useT();
  const { layout, selection, best, other, pinned, reached, focus, onPoint } = props;
  const firstWord = selection.shown.find((candidate) => !isBoundary(candidate));
  const focused = layout.boxes.get(focus ?? -1)?.candidate;

  function drawNode(box: Box): ReactNode {
    const { candidate, x, y, width } = box;
    const { index, surface, tag, wordCost, margin, total } = candidate;
    const path = best?.nodes.includes(index) ? 'best' : other?.nodes.includes(index) ? 'other' : '';
    const label = t(
      `${surface} ${tag}, 낱말 비용 ${formatCost(wordCost)}, 최적 경로보다 ${formatMargin(margin)}`,
      `${surface} ${tag}, word cost ${formatCost(wordCost)}, ${formatMargin(margin)} against the best path`,
    );
    return (
      <g
        key={index}
        className={`node ${path} ${index === focus ? 'focus' : ''} ${index >= reached ? 'unreached' : ''}`}
        style={{ color: tagColour(tag) }}
        transform={`translate(${x} ${y})`}
        onPointerEnter={() => onPoint(index)}
        onPointerLeave={() => onPoint(undefined)}
        {...(!isBoundary(candidate) && {
          ...asButton(
            label,
            pinned.includes(index),
            () => togglePin(candidate),
            candidate === firstWord,
          ),
          onFocus: () => onPoint(index),
          onBlur: () => onPoint(undefined),
        })}
      >
        {isBoundary(candidate) ? (
          <>
            <circle cx={width / 2} cy={BOX_HEIGHT / 2} r={width / 2 - 1} />
            <text className="node-boundary" x={width / 2} y={BOX_HEIGHT / 2 + 3.5}>
              {index === 0 ? t('처음', 'start') : t('끝', 'end')}
            </text>
          </>
        ) : (
          <Word box={box} />
        )}
        {!best && index < reached && !isBoundary(candidate) && (
          <text className="node-total" x={width / 2} y={-4}>
            Σ {formatCost(total)}
          </text>
        )}
      </g>
    );
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: no HTML element can group the buttons of a drawing
    <svg
      data-picture
      className="word-lattice"
      role="group"
      aria-label={t('격자', 'The lattice')}
      width={Math.floor(layout.width * layout.scale)}
      height={Math.ceil(layout.height * layout.scale)}
      viewBox={`0 0 ${layout.width} ${layout.height}`}
      onKeyDown={moveWithArrows}
    >
      {layout.letters.map((letter) => (
        <Letter
          key={letter.start}
          letter={letter}
          folded={selection.folded}
          isLit={focused !== undefined && letter.start < focused.end && letter.end > focused.start}
        />
      ))}
      <Edges boxes={layout.boxes} best={best} other={other} reached={reached} focus={focus} />
      {selection.shown.map(({ index }) => drawNode(layout.boxes.get(index) as Box))}
    </svg>
  );
});
