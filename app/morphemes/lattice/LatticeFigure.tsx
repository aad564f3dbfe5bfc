import { group, least } from 'd3-array';
import { PinOff } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { useT } from '../../i18n/language';
import { updatePart, usePart } from '../../state/store';
import { Button } from '../../ui/Button';
import { Figure } from '../../ui/Figure';
import { Transport } from '../../ui/Transport';
import { typeScale, useWidth } from '../../ui/useWidth';
import { showReading } from '../actions';
import type { Explained } from '../useExplanation';
import { LatticePicture } from './LatticePicture';
import { LatticeTable } from './LatticeTable';
import { layOut } from './layout';
import { CandidateReadout, PathsReadout } from './Readout';
import { selectCandidates } from './selection';

export function LatticeFigure({
  explained,
  busy,
}: {
  explained: Explained;
  busy: boolean;
}): ReactNode {
  const t = useT();
  const { at, slack, unfolded, reading, step } = usePart('morphemes');
  const [measure, room] = useWidth();
  const scroller = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<number>();
  const { best, pinned, forced, contenders, line, lineText, passage } = explained;
  const other = pinned.length > 0 ? forced : reading > 0 ? explained.readings[reading] : undefined;

  const selection = useMemo(
    () => selectCandidates(explained, other, { slack, unfolded }),
    [explained, other, slack, unfolded],
  );
  const layout = useMemo(
    () => layOut(lineText, passage, selection.shown, best.nodes, room, typeScale()),
    [lineText, passage, selection, best, room],
  );

  // A step prices the candidates that start at one place. After the last comes the way back.
  const steps = [
    ...group(
      selection.shown.filter(({ index }) => index > 0),
      ({ start }) => start,
    ).values(),
  ];
  const current = step === null ? undefined : steps[step];
  const reached = current ? current[current.length - 1].index + 1 : Number.POSITIVE_INFINITY;
  const stepFocus = current && least(current, ({ margin }) => margin)?.index;
  const isPointing =
    pointed !== undefined && pointed > 0 && pointed < reached && layout.boxes.has(pointed);
  const focus = isPointing ? pointed : stepFocus;
  const firstWords = best.nodes.filter((node) => node > 0 && layout.boxes.has(node)).slice(0, 2);
  const inReadout = contenders.get(focus ?? pinned.at(-1) ?? firstWords.at(-1) ?? -1);

  // The picture scrolls to the step, to where a chosen reading turns off, or to the caret.
  const turnOff = other?.nodes.find((node) => layout.boxes.has(node) && !best.nodes.includes(node));
  const news = stepFocus ?? (reading > 0 ? turnOff : undefined);
  const wanted = contenders.get(news ?? -1)?.start ?? at - line.start;
  const place = Math.min(Math.max(wanted, passage.start), passage.end - 1);
  const reveal = useEffectEvent((offset: number) => {
    const letter = layout.letters.find(({ end }) => end > offset);
    const view = scroller.current;
    if (!letter || !view) return;
    const [left, right] = [letter.left * layout.scale, letter.right * layout.scale];
    const isInView = left >= view.scrollLeft && right <= view.scrollLeft + room;
    if (!isInView) view.scrollTo({ left: left - room / 2 });
  });
  const isMeasured = room > 0;
  useEffect(() => {
    if (isMeasured) reveal(place);
  }, [place, isMeasured]);

  return (
    <Figure
      name="lattice"
      title={t('격자', 'The lattice')}
      busy={busy}
      tools={
        <>
          {(other || pinned.length > 0) && (
            <Button kind="quiet" icon={PinOff} onClick={() => showReading(0)}>
              {t('최적 경로만 보기', 'Best path only')}
            </Button>
          )}
          <Transport
            label={t('비터비 단계', 'Viterbi step')}
            value={current ? (step ?? 0) : steps.length}
            max={steps.length}
            onChange={(next) =>
              updatePart('morphemes', { step: next < steps.length ? next : null })
            }
          />
        </>
      }
      table={<LatticeTable explanation={explained} selection={selection} />}
      caption={
        current
          ? t(
              '후보마다 가장 싸게 오는 길 하나만 남기고, 그 합(Σ)을 적어 둡니다. 끝에 닿은 뒤 남은 길을 거꾸로 따라가면 최적 경로입니다.',
              'Each candidate keeps only its cheapest way in, and notes the sum (Σ). From the end, following the kept ways back gives the best path.',
            )
          : t(
              '상자 안의 수는 낱말 비용, 선 위의 수는 연결 비용, ␣+는 공백 벌점입니다. 합이 가장 작은 경로(굵은 선)가 뽑힙니다. 후보를 가리키면 그 합의 내역을, 누르면 그 후보를 지나는 경로(점선)를 보여 줍니다. 글자를 누르면 접힌 후보(+n)가 펼쳐집니다.',
              'Boxes give word costs, lines connection costs, and ␣+ the space penalty. The path with the least sum (heavy line) wins. Point at a candidate to see its sum, or press it to force a path through it (dashed). Press a letter to unfold its other candidates (+n).',
            )
      }
    >
      <div ref={measure}>
        <div ref={scroller} className="lattice-scroll">
          <LatticePicture
            layout={layout}
            selection={selection}
            best={current ? undefined : best}
            other={current ? undefined : other}
            pinned={pinned}
            reached={reached}
            focus={focus}
            onPoint={setPointed}
          />
        </div>
      </div>
      {pinned.length > 0 && !forced && (
        <p className="notice" role="status">
          {t(
            '고른 후보를 모두 지나는 경로는 없습니다. 하나를 다시 눌러 풀어 보세요.',
            'No path goes through all the chosen candidates. Press one again to let it go.',
          )}
        </p>
      )}
      <div className="lattice-readout">
        <div role="status">
          {!current && (
            <PathsReadout
              best={best}
              other={other}
              otherName={
                pinned.length > 0
                  ? t('강제한 경로', 'The forced path')
                  : t(`${reading + 1}위 경로`, `Reading ${reading + 1}`)
              }
            />
          )}
        </div>
        <div>{inReadout && <CandidateReadout candidate={inReadout} contenders={contenders} />}</div>
      </div>
    </Figure>
  );
}
