import { ChevronLeft, ChevronRight, Pause, Play, RotateCcw, SkipBack } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../i18n/language';
import { IconButton } from './Button';
import './transport.css';
import { type Playback, type Steps, usePlayback } from './usePlayback';

/** Steps, plays and scrubs through a range of whole numbers. */
export function Transport({ label, ...steps }: Steps & { label: string }): ReactNode {
  return <TransportBar label={label} playback={usePlayback(steps)} />;
}

interface Props {
  label: string;
  playback: Playback;
  /** With this name, the first button also starts playing. */
  replayLabel?: string;
}

/** The controls alone, for a view whose keys drive the same playback. */
export function TransportBar({ label, playback, replayLabel }: Props): ReactNode {
  const t = useT();
  const { value, min, max, playing, goTo, playFrom, toggle } = playback;
  return (
    <div className="transport">
      <IconButton
        icon={replayLabel ? RotateCcw : SkipBack}
        label={replayLabel ?? t('처음으로', 'To the start')}
        onClick={() => (replayLabel ? playFrom : goTo)(min)}
      />
      <IconButton
        icon={ChevronLeft}
        data-step="previous"
        label={t('뒤로', 'Back')}
        onClick={() => goTo(value - 1)}
      />
      <IconButton
        kind="primary"
        icon={playing ? Pause : Play}
        label={playing ? t('멈춤', 'Pause') : t('재생', 'Play')}
        onClick={toggle}
      />
      <IconButton
        icon={ChevronRight}
        data-step="next"
        label={t('앞으로', 'Forward')}
        onClick={() => goTo(value + 1)}
      />
      <input
        type="range"
        aria-label={label}
        {...{ min, max, value }}
        onChange={({ target }) => goTo(target.valueAsNumber)}
      />
      <span className="transport-position">
        {label} <b>{value}</b> / {max}
      </span>
    </div>
  );
}
