/** All that is drawn of a token, measured from its own left edge. */
import { overlaps } from '../pointing';
import type { Character, PlacedToken, Stave } from './staves';

interface Part {
  readonly text: string;
  readonly x: number;
  readonly width: number;
}

export interface TokenLook {
  readonly width: number;
  readonly unknown: boolean;
  readonly crosses: boolean;
  readonly changed: boolean;
  /** The morpheme boundaries inside it. */
  readonly cuts: number[];
  readonly parts: Part[];
  /** Takes the place of `parts` where the label holds bytes. */
  readonly bytes?: string;
}

/** Where a piece spells its characters, each goes right under its own; otherwise undefined. */
function spelledOut(token: PlacedToken, characters: Character[]): Part[] | undefined {
  if (token.end - token.start < 2) return undefined;
  const covered = characters.filter((character) => overlaps(character, token));
  const width = covered.reduce((sum, character) => sum + character.width, 0);
  if (covered.length < 2 || Math.abs(width - token.width) > 0.5) return undefined;
  const [head, ...rest] = covered;
  const tail = rest
    .map(({ text }) => text)
    .join('')
    .normalize('NFC');
  if (!token.label.endsWith(tail)) return undefined;
  const opening = token.label.slice(0, -tail.length);
  if (!opening || opening.length > head.text.length + 2) return undefined;
  return covered.map((cell) => ({
    text: cell === head ? opening : cell.text,
    x: cell.x - head.x,
    width: cell.width,
  }));
}

export function tokenLook(token: PlacedToken, { characters, boundaries }: Stave): TokenLook {
  const { x, width, unknown, crosses, changed, label } = token;
  const cuts = crosses ? boundaries.map((at) => at - x).filter((at) => at > 0 && at < width) : [];
  const box = { width, unknown, crosses, changed, cuts, parts: [] };
  // A token that starts with this stave's line break is spelled out in the next stave.
  const last = characters[characters.length - 1];
  if (token.end > last.end && last.text.trim() === '') return box;
  if (!unknown && /‹[0-9A-F]{2}( [0-9A-F]{2})*›/.test(label)) return { ...box, bytes: label };
  return { ...box, parts: spelledOut(token, characters) ?? [{ text: label, x: 0, width }] };
}
