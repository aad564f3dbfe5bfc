import type { ReactNode } from 'react';
import { formatShare } from '../i18n/format';
import { Bar } from './Bar';
import type { Rival } from './bestCuts';
import { Pieces, tokenPiece } from './Piece';

/** Never rounds a share to nothing or to everything. */
function percent(share: number, digits: number): string {
  const least = 0.01 / 10 ** digits;
  if (share < least) return `<${formatShare(least, digits)}`;
  return share > 1 - least && share < 1
    ? `>${formatShare(1 - least, digits)}`
    : formatShare(share, digits);
}

/** A sentence's best segmentations, each with its probability. */
export function Rivals({ rivals }: { rivals: readonly Rival[] }): ReactNode {
  return (
    <ol className="train-rivals">
      {rivals.map(({ pieces, probability }, rank) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the rank is the identity
        <li key={rank}>
          <Pieces
            pieces={pieces.map((piece) => ({
              ...tokenPiece(piece),
              ...(piece.probability && { figure: percent(piece.probability, 1) }),
            }))}
          />
          <Bar share={probability} lit={rank === 0}>
            {percent(probability, 2)}
          </Bar>
        </li>
      ))}
    </ol>
  );
}
