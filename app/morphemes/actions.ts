/** The changes that the room's views make to its state. */
import { isPinned, pinOf } from '../../src/morphology/explain';
import type { Candidate } from '../../src/morphology/types';
import { updatePart, useWork } from '../state/store';
import { pieceAround } from './line';
import { MAX_MARKS } from './state';

const current = () => useWork.getState().morphemes;

/** These point into one lattice, and mean nothing in another. */
const UNMARKED = { pins: [], unfolded: [], reading: 0, step: null };

export const setText = (text: string, at = current().at): void =>
  updatePart('morphemes', { text, at: Math.min(at, text.length), ...UNMARKED });

export function moveTo(at: number): void {
  const { text, at: from } = current();
  const leavesLine = pieceAround(text, at).start !== pieceAround(text, from).start;
  updatePart('morphemes', { at, step: null, ...(leavesLine && UNMARKED) });
}

/** Forces the path through a candidate in place of any that it overlaps, or lets it go again. */
export function togglePin(candidate: Candidate): void {
  const { pins } = current();
  const apart = pins.filter(({ start, end }) => end <= candidate.start || start >= candidate.end);
  const added = pins.some((pin) => isPinned(candidate, pin)) ? [] : [pinOf(candidate)];
  updatePart('morphemes', { pins: [...apart, ...added].slice(-MAX_MARKS), reading: 0, step: null });
}

export function toggleUnfolded(places: readonly number[], unfold: boolean): void {
  const others = current().unfolded.filter((place) => !places.includes(place));
  updatePart('morphemes', { unfolded: [...others, ...(unfold ? places : [])].slice(-MAX_MARKS) });
}

export const showReading = (reading: number): void =>
  updatePart('morphemes', { reading, pins: [], step: null });
