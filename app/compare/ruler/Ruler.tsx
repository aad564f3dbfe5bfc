import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
} from 'react';
import { useT } from '../../i18n/language';
import { useView } from '../../state/view';
import { Problem } from '../../ui/Problem';
import { typeScale, useWidth } from '../../ui/useWidth';
import { FIRST_ROW_LANE, MORPHEME_LANE, point, usePointing } from '../pointing';
import type { RowName } from '../rowNames';
import { useText } from '../useText';
import { cellsOf } from './cells';
import { Highlight } from './Highlight';
import { LaneName } from './LaneName';
import { hit, move, staveHeight } from './lanes';
import { Readout } from './Readout';
import { StaveView } from './StaveView';
import { type RulerSource, useRulerPage } from './useRulerPage';

// Browsers cap an element's height, so past this the scrollbar moves the ruler faster.
const TALLEST = 8_000_000;
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const SHORT_TEXT = 40;
/** Room to add a word before the stave wraps. */
const SPARE = 60;

/**
 * A short text that is shown to a class is drawn as large as fits. This is the width that it needs,
 * taken once, so that the ruler holds still under typing.
 */
function useExhibitWidth(): number {
  const text = useText();
  const [first] = useState(text);
  const onShow = useView(({ playing, presenting }) => presenting || playing !== undefined);
  if (!onShow || first.length > SHORT_TEXT || text.length > SHORT_TEXT) return Infinity;
  return cellsOf(first, 0, first.length).reduce((sum, { width }) => sum + width, SPARE);
}

/** A window on the staves. Only those in view are tokenized and drawn. */
export function Ruler({ source, names }: { source: RulerSource; names: RowName[] }): ReactNode {
  const t = useT();
  const scroller = useRef<HTMLDivElement>(null);
  const [frame, pixels] = useWidth();
  const [scrollTop, setScrollTop] = useState(0);
  const [tallest, setTallest] = useState(1);
  const caret = usePointing((state) => state.caret);
  const presenting = useView((view) => view.presenting);
  const exhibit = useExhibitWidth();

  // The ruler is drawn in its own units, which grow with the page's type.
  // Reading the type's size makes the browser settle every style, which a keystroke cannot afford.
  // biome-ignore lint/correctness/useExhaustiveDependencies: the type changes along with these
  const rem = useMemo(() => 16 * typeScale(), [pixels, presenting]);
  const narrow = pixels < 36 * rem;
  const margin = narrow ? 66 : 140;
  const height = staveHeight(names.length);
  const room = innerHeight - (narrow ? 16 : 23.5) * rem;
  const usual = (rem / 16) * (narrow ? 0.85 : 1);
  const fitting = Math.min(narrow ? usual : 2 * usual, pixels / (margin + exhibit), room / height);
  const scale = Math.max(usual, fitting);
  const width = Math.max(300, pixels / scale);
  const limit = Math.max(height, room / scale);
  const view = Math.min(limit, tallest);
  const speed = tallest * scale > TALLEST ? (tallest - view) / (TALLEST - view * scale) : 1 / scale;
  const top = Math.min(scrollTop * speed, tallest - view);

  // One stave to spare on either side, for scrolling and the arrow keys.
  const from = Math.max(0, Math.floor(top / height) - 1);
  const { data, error, pending, retry } = useRulerPage({
    ...source,
    width: width - margin - 2,
    first: from,
    count: Math.ceil((top + limit) / height) + 1 - from,
    caret,
  });
  const { staves = [], first = 0, total = 0 } = data ?? {};
  if (tallest !== Math.max(1, total) * height) setTallest(Math.max(1, total) * height);

  function reveal(stave: number): void {
    const wanted = Math.min(stave * height, Math.max(top, (stave + 1) * height - view));
    if (wanted !== top) scroller.current?.scrollTo({ top: wanted / speed });
  }

  const followCaret = useEffectEvent(() => data && reveal(data.caretStave));
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a moved caret scrolls the ruler
  useEffect(() => void followCaret(), [data?.caret.at]);

  function pointAt(event: PointerEvent<SVGSVGElement>): void {
    const box = event.currentTarget.getBoundingClientRect();
    const y = (event.clientY - box.top) / scale + top;
    const stave = staves[Math.floor(y / height) - first];
    point(stave && hit(stave, (event.clientX - box.left) / scale - margin, y % height));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') point(undefined);
    const arrow = ARROWS[event.key];
    if (!arrow || staves.length === 0) return;
    event.preventDefault();
    const { at } = usePointing.getState();
    const opening = staves[Math.ceil(top / height) - first] ?? staves[0];
    const next = at && move(staves, at, ...arrow);
    if (!at) point(hit(opening, 0, 0));
    if (!next) return;
    point(next.at);
    reveal(first + next.stave);
  }

  const laneNames = [
    { lane: MORPHEME_LANE, full: t('형태소 분석', 'Analysis'), short: t('품사', 'Tags') },
    ...names.map((name, row) => ({ ...name, lane: FIRST_ROW_LANE + row })),
  ];

  return (
    <>
      <Problem error={error} retry={retry} />
      <div
        ref={scroller}
        className="ruler"
        role="application"
        aria-label={t(
          '눈금자. 화살표 키로 토큰 사이를 옮겨 다닙니다.',
          'Ruler. The arrow keys move between tokens.',
        )}
        aria-busy={pending}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
        tabIndex={0}
        style={{ height: Math.ceil(view * scale) }}
        onScroll={(event) => setScrollTop(event.currentTarget.scrollTop)}
        onKeyDown={onKeyDown}
        onBlur={() => point(undefined)}
      >
        <div ref={frame} style={{ height: Math.min(TALLEST, tallest * scale) }}>
          <svg
            data-picture
            aria-hidden
            width={width * scale}
            height={view * scale}
            viewBox={`0 0 ${width} ${view}`}
            onPointerMove={pointAt}
            onPointerDown={pointAt}
            onPointerLeave={(event) => event.pointerType === 'mouse' && point(undefined)}
          >
            {data?.staves.map((stave, index) => {
              const y = (first + index) * height - top;
              if (y <= -height || y >= view) return null;
              return (
                // biome-ignore lint/suspicious/noArrayIndexKey: a stave is its place in the text
                <g key={first + index} transform={`translate(${margin} ${y})`}>
                  {laneNames.map(({ lane, full, short }) => (
                    <LaneName key={lane} lane={lane} room={margin} name={narrow ? short : full} />
                  ))}
                  <StaveView stave={stave} caret={data.caret} />
                  <Highlight stave={stave} />
                </g>
              );
            })}
            {data?.total === 0 && (
              <text className="faint" x={width / 2} y={view / 2}>
                {t('위에 글을 쓰거나 붙여 넣으세요.', 'Type or paste some text above.')}
              </text>
            )}
          </svg>
        </div>
      </div>
      <Readout staves={staves} names={names.map(({ full }) => full)} />
    </>
  );
}
