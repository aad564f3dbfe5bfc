import { useWork } from '../state/store';

/** Only the views that show the text ask for it, so that a keystroke draws no other again. */
export const useText = (): string => useWork((work) => work.compare.text);
