import type { ReactNode } from 'react';
import { SPACE_MARK } from '../../src/tokenizers/sentencepiece/model';

import { useT } from '../i18n/language';
import { visible } from '../ui/glyphs';
import type { CutPiece } from './bestCuts';
import './piece.css';

/** Each has its own outline or lettering as well as its colour. */
export type Tone =
  'plain' | 'letter' | 'byte' | 'lit' | 'fresh' | 'crossing' | 'pruned' | 'gone' | 'unknown';

export interface PieceProps {
  text: string;
  tone?: Tone;
  /** Indices of the characters before which a morpheme boundary is drawn. */
  boundaries?: readonly number[];
  /** Makes it a button. */
  onOpen?(piece: string): void;
  /** False where the same button is within the keyboard's reach elsewhere. */
  tabbable?: boolean;
  pressed?: boolean;
  /** A figure written small beneath it. */
  figure?: string;
}

function Lettering({ text, tone, boundaries = [] }: PieceProps): ReactNode {
  const characters = [...text];
  // An unknown ▁ is one that was typed.
  const marks = Number(characters[0] === SPACE_MARK && tone !== 'unknown');
  const cuts = [marks, ...boundaries, characters.length];
  return (
    <>
      {marks > 0 && <span className="train-space">{SPACE_MARK}</span>}
      {cuts.slice(1).map((end, index) => (
        <span key={end} className={index > 0 ? 'train-boundary' : undefined}>
          {visible(characters.slice(cuts[index], end).join(''))}
        </span>
      ))}
    </>
  );
}

export function Piece(props: PieceProps): ReactNode {
  const { text, tone = 'plain', onOpen, tabbable = true } = props;
  const t = useT();
  const className = `train-piece ${tone}`;
  const note = {
    unknown: t('(모르는 토큰)', '(unknown)'),
    crossing: t('(형태소 경계를 넘음)', '(crosses a boundary)'),
    pruned: t('(버림)', '(pruned)'),
    gone: t('(앞서 버림)', '(pruned earlier)'),
  }[tone as string];
  const content = (
    <>
      <Lettering {...props} />
      {props.figure && <small>{props.figure}</small>}
      {note && <span className="visually-hidden">{note}</span>}
    </>
  );
  return onOpen ? (
    <button
      type="button"
      className={className}
      aria-pressed={props.pressed}
      tabIndex={tabbable ? 0 : -1}
      onClick={() => onOpen(text)}
    >
      {content}
    </button>
  ) : (
    <span className={className}>{content}</span>
  );
}

/** A row of pieces, which may repeat. */
export function Pieces({ pieces }: { pieces: readonly (string | PieceProps)[] }): ReactNode {
  return (
    <span className="train-pieces" lang="ko">
      {pieces.map((piece, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a piece has no identity but its place
        <Piece key={index} {...(typeof piece === 'string' ? { text: piece } : piece)} />
      ))}
    </span>
  );
}

/** A single character is drawn lighter than a piece that was learned. */
export const tokenPiece = ({ piece, unknown, bytesOf }: CutPiece): PieceProps => ({
  text: piece,
  tone: unknown
    ? 'unknown'
    : bytesOf !== undefined
      ? 'byte'
      : [...piece].length === 1
        ? 'letter'
        : 'plain',
  figure: bytesOf && visible(bytesOf),
});

/** `학 + 교` */
export function PairOf({ left, right, tone }: { left: string; right: string; tone?: Tone }) {
  return (
    <span className="train-pair" lang="ko">
      <Piece text={left} tone={tone} />
      <span className="train-plus">+</span>
      <Piece text={right} tone={tone} />
    </span>
  );
}

export function Legend({ items }: { items: readonly [PieceProps, string][] }): ReactNode {
  return (
    <span className="train-legend">
      {items.map(([piece, meaning]) => (
        <span key={meaning}>
          <span aria-hidden>
            <Piece {...piece} />
          </span>
          {meaning}
        </span>
      ))}
    </span>
  );
}
