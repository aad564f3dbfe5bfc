import { cluster, hierarchy } from 'd3-hierarchy';
import type { ReactNode } from 'react';
import type { MergeTree } from '../../../src/training/traces/bpeSteps';
import { useT } from '../../i18n/language';
import { DataTable } from '../../ui/DataTable';
import { Figure } from '../../ui/Figure';
import { ems, visible } from '../../ui/glyphs';

const LEAF = 52;
const LEVEL = 48;
const BOX = 28;
const LETTER = 16;
const MARGIN = 30;

export function MergeTreeFigure({ tree }: { tree: MergeTree }): ReactNode {
  const t = useT();
  const nodes = hierarchy(tree, (node) => node.parts);
  const [width, height] = [nodes.leaves().length * LEAF, nodes.height * LEVEL];
  const root = cluster<MergeTree>()
    .size([width, height])
    .separation(() => 1)(nodes);
  const merges = root
    .descendants()
    .flatMap(({ data: { merge, parts, piece } }) =>
      merge && parts ? [{ merge, parts, piece }] : [],
    )
    .sort((a, b) => a.merge - b.merge);
  const title = t('병합 나무', 'Tree of merges');

  return (
    <Figure
      name="merge-tree"
      title={title}
      caption={t(
        '숫자는 몇 번째 병합인지를 뜻합니다.',
        'A number says which merge made the piece.',
      )}
      table={
        <DataTable
          label={title}
          head={['#', t('쌍', 'Pair'), t('조각', 'Piece')]}
          rows={merges.map(({ merge, parts, piece }) => [
            merge,
            parts.map((part) => visible(part.piece)).join(' + '),
            visible(piece),
          ])}
        />
      }
    >
      <svg
        data-picture
        className="train-tree"
        role="img"
        aria-label={`${title}: ${tree.piece}`}
        viewBox={`${-MARGIN} ${-BOX / 2 - 2} ${width + 2 * MARGIN} ${height + BOX + 4}`}
        style={{ width: `${(width + 2 * MARGIN) / LETTER}rem` }}
      >
        {root.links().map(({ source, target }) => (
          <path
            key={`${target.x} ${target.y}`}
            d={`M${source.x},${source.y}v${LEVEL / 2}H${target.x}V${target.y}`}
          />
        ))}
        {root.descendants().map(({ x, y, data }) => {
          const label = visible(data.piece);
          const boxWidth = ems(label) * LETTER + 20;
          const tone = data.merge ? 'merged' : undefined;
          return (
            <g key={`${x} ${y}`} className={tone} transform={`translate(${x},${y})`}>
              <rect x={-boxWidth / 2} y={-BOX / 2} width={boxWidth} height={BOX} rx={5} />
              <text lang="ko">{label}</text>
              {data.merge && (
                <text className="merge" x={boxWidth / 2 + 4}>
                  {data.merge}
                </text>
              )}
            </g>
          );
        })}
      </svg>
    </Figure>
  );
}
