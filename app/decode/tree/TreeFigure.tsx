import './tree.css';
import { LocateFixed, PinOff, ZoomIn, ZoomOut } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react';
import { useT } from '../../i18n/language';
import { Button, IconButton } from '../../ui/Button';
import { Figure } from '../../ui/Figure';
import { Checkbox } from '../../ui/fields';
import { TransportBar } from '../../ui/Transport';
import { usePlayback } from '../../ui/usePlayback';
import { typeScale, useWidth } from '../../ui/useWidth';
import { update } from '../actions';
import { CandidateTable } from '../step/CandidateTable';
import { type Pill, SIZES } from './items';
import { Details, Legend } from './Legend';
import { layOut } from './layout';
import type { Tree } from './nodes';
import { HEAD_HEIGHT, TreePicture } from './TreePicture';
import { usePanZoom } from './usePanZoom';

interface Props {
  tree: Tree;
  side: number;
  step: number;
  fork: number;
  hideLater: boolean;
  forcedCount: number;
  /** How many rows the settings call for. The trace must not decide it, or the page would jump. */
  rows: number;
  busy: boolean;
}

const PAN = 80;
const ZOOM = 1.25;
const STEP_MS = 700;

export function TreeFigure(props: Props): ReactNode {
  const t = useT();
  const { tree, side, step, fork, hideLater, forcedCount, rows, busy } = props;
  const { traces } = tree;
  const [measure, pixels] = useWidth();
  const scale = typeScale();
  const width = pixels / scale;
  const [pointedKey, setPointedKey] = useState<string>();
  const height = rows * SIZES.row;
  const layout = useMemo(
    () => layOut(tree, { step, horizon: hideLater ? step : tree.depth, side, width, height, t }),
    [tree, step, hideLater, side, width, height, t],
  );
  const scene = useMemo(() => {
    const current = layout.columns.findLast(({ first }) => first <= step) ?? layout.columns[0];
    return {
      width: layout.width,
      height: layout.height + HEAD_HEIGHT + 4,
      focus: current.x + current.width / 2,
    };
  }, [layout, step]);
  const frame = { width: pixels, height: (height + HEAD_HEIGHT + 4) * scale };
  const camera = usePanZoom(scene, frame);
  const playback = usePlayback({
    value: step,
    min: 1,
    max: tree.depth,
    stepMs: STEP_MS,
    // Playing hides the steps that are still to come, so that the tree grows.
    onChange: (step, playing) => update({ step, hideLater: hideLater || playing }),
  });
  const pointed = layout.columns
    .flatMap(({ items }) => items)
    .find((item): item is Pill => item.kind === 'pill' && item.key === pointedKey);

  function focusCandidate(offset: number): void {
    const pills = [...(camera.svg?.querySelectorAll<SVGElement>(`[data-depth="${step}"]`) ?? [])];
    const index = pills.indexOf(document.activeElement as SVGElement);
    pills
      .at(index < 0 ? Math.min(0, offset) : (index + offset) % pills.length)
      ?.focus({ preventScroll: true });
  }

  function onKeyDown(event: KeyboardEvent<SVGSVGElement>): void {
    const { shiftKey, currentTarget } = event;
    const goTo = (target: number) => {
      currentTarget.focus();
      playback.goTo(target);
    };
    const keys: Record<string, () => void> = {
      ArrowLeft: () => (shiftKey ? camera.panBy(PAN, 0) : goTo(step - 1)),
      ArrowRight: () => (shiftKey ? camera.panBy(-PAN, 0) : goTo(step + 1)),
      ArrowUp: () => (shiftKey ? camera.panBy(0, PAN) : focusCandidate(-1)),
      ArrowDown: () => (shiftKey ? camera.panBy(0, -PAN) : focusCandidate(1)),
      Home: () => goTo(1),
      End: () => goTo(tree.depth),
      ' ': playback.toggle,
      '+': () => camera.zoomBy(ZOOM),
      '=': () => camera.zoomBy(ZOOM),
      '-': () => camera.zoomBy(1 / ZOOM),
      '0': camera.follow,
    };
    if (event.ctrlKey || event.metaKey || event.altKey || !keys[event.key]) return;
    event.preventDefault();
    keys[event.key]();
  }

  const keyHelp = t(
    '← → 단계, ↑ ↓ 후보, Enter 그 길로 가기, Space 재생, + − 확대, Shift+화살표 이동, 0 제자리',
    '← → steps, ↑ ↓ candidates, Enter goes that way, Space plays, + − zoom, Shift+arrows pan, 0 returns',
  );

  return (
    <Figure
      name="tree"
      title={t('생성 나무', 'Decoding tree')}
      busy={busy}
      table={<CandidateTable trace={traces[side]} step={step} />}
      tools={
        <>
          <TransportBar
            label={t('단계', 'Step')}
            playback={playback}
            replayLabel={t('같은 시드로 다시 재생', 'Replay with the same seed')}
          />
          <div className="row decode-view">
            <Checkbox
              label={t('뒤 단계 가리기', 'Hide later steps')}
              checked={hideLater}
              onChange={(hideLater) => update({ hideLater })}
            />
            <IconButton
              icon={ZoomOut}
              label={t('축소', 'Zoom out')}
              onClick={() => camera.zoomBy(1 / ZOOM)}
            />
            <IconButton
              icon={ZoomIn}
              label={t('확대', 'Zoom in')}
              onClick={() => camera.zoomBy(ZOOM)}
            />
            <IconButton
              icon={LocateFixed}
              label={t('지금 단계로', 'Back to the step')}
              onClick={camera.follow}
            />
          </div>
        </>
      }
      caption={
        <div className="decode-caption">
          {pointed ? <Details node={pointed.node} traces={traces} /> : <Legend traces={traces} />}
        </div>
      }
    >
      <div ref={measure} className="decode-stage">
        <svg
          ref={camera.attach}
          className="decode-tree"
          data-picture
          {...frame}
          role="application"
          aria-label={`${t('생성 나무', 'Decoding tree')}: ${keyHelp}`}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it is driven by the keys above
          tabIndex={0}
          onKeyDown={onKeyDown}
        >
          <g className="camera">
            {width > 0 && (
              <TreePicture
                {...{ layout, step, side, fork }}
                promptLength={traces[0].prompt.length}
                pointed={pointed?.candidate.removal?.earlier && pointed}
                onPoint={setPointedKey}
              />
            )}
          </g>
        </svg>
        <small className="decode-keys" aria-hidden>
          {keyHelp}
        </small>
        {forcedCount > 0 && (
          <Button className="decode-release" icon={PinOff} onClick={() => update({ forced: [] })}>
            {t(`고정한 ${forcedCount}토큰 풀기`, `Release the forced branch (${forcedCount})`)}
          </Button>
        )}
      </div>
    </Figure>
  );
}
