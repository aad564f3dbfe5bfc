import { useEffect, useEffectEvent, useState } from 'react';

export interface Steps {
  value: number;
  /** 0 unless given. */
  min?: number;
  max: number;
  /** The usual pace is slow enough to see what a step changed. */
  stepMs?: number;
  /** `playing` says that the player moved, not the visitor. */
  onChange(value: number, playing: boolean): void;
}

export interface Playback {
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly playing: boolean;
  goTo(value: number): void;
  playFrom(value: number): void;
  toggle(): void;
}

export function usePlayback({ value, min = 0, max, stepMs = 1300, onChange }: Steps): Playback {
  const [playing, setPlaying] = useState(false);
  const advance = useEffectEvent(() => {
    if (value < max) onChange(value + 1, true);
    if (value + 1 >= max) setPlaying(false);
  });
  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(advance, stepMs);
    return () => clearInterval(timer);
  }, [playing, stepMs]);

  function move(target: number, goesOn: boolean): void {
    setPlaying(goesOn);
    onChange(Math.max(min, Math.min(max, target)), goesOn);
  }

  return {
    ...{ value, min, max, playing },
    goTo: (target) => move(target, false),
    playFrom: (target) => move(target, true),
    toggle: () => (playing ? setPlaying(false) : move(value < max ? value + 1 : min, true)),
  };
}
