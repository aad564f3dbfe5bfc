import { type MouseEvent, memo, type ReactNode } from 'react';
import { useT } from '../../i18n/language';
import { force, update } from '../actions';
import { fateOf } from '../wording';
import type { Item, Pill } from './items';
import type { Layout } from './layout';
import { tokensTo } from './nodes';
import type { Column } from './place';
import { earlierOccurrence } from './repeat';
import { Edge, Flag, PillShape, StretchShape } from './shapes';
import { textWidth } from './text';

/** The band above the tree that holds the step numbers. */
export const HEAD_HEIGHT = 26;

interface Props {
  layout: Layout;
  step: number;
  side: number;
  /** The path whose distribution is shown. */
  fork: number;
  promptLength: number;
  /** An n-gram ban under the pointer. Other candidates change nothing here. */
  pointed?: Pill;
  onPoint(key: string | undefined): void;
}

/** A picture with a longer column has too many elements to glide, or to have one for each word. */
const CROWD = 24;

const at = (x: number, y: number) => ({ transform: `translate(${x}px, ${y}px)` });

export const TreePicture = memo(function TreePicture(props: Props): ReactNode {
  const t = useT();
  const { layout, step, side, fork, promptLength, pointed, onPoint } = props;
  const { columns, itemOf, flags, gap, height } = layout;
  const parting = layout.parting && layout.parting.depth + 1;
  const lastShared = layout.parting && itemOf.get(layout.parting);
  const items = columns.flatMap((column) => column.items);
  const crowded = columns.some((column) => column.items.length > CROWD);
  const current = columns.find(({ first, last }) => first <= step && step <= last);
  const repeats = (item?: Item): item is Pill =>
    item?.kind === 'pill' && item.candidate.removal?.earlier !== undefined;
  const ban = [pointed, ...(current?.items ?? [])].find(repeats);
  const { marked, arrow } = earlierOccurrence(layout, ban, promptLength);

  function heading({ first, last, width }: Column): string {
    if (first === 0) return t('시작', 'start');
    const steps = first === last ? `${first}` : `${first}–${last}`;
    if (first === parting) {
      const whole = `${steps} ◆ ${t('갈림', 'they part')}`;
      return textWidth(whole, 12) < width + gap ? whole : `${steps} ◆`;
    }
    return first === step ? t(`${steps}단계`, `step ${steps}`) : steps;
  }

  function goToStep({ target }: MouseEvent): void {
    const { dataset } = target as SVGElement;
    if (dataset.step) update({ step: Number(dataset.step), fork: Number(dataset.fork ?? 0) });
  }

  const drawn = (item: Item) => {
    const index = item.node.forks[side]?.index;
    const flag = item.kind !== 'note' && flags.get(item.node);
    return (
      <>
        {item.kind === 'pill' && <PillShape pill={item} marked={marked.has(item.key)} />}
        {item.kind === 'stretch' && <StretchShape stretch={item} {...{ marked, crowded }} />}
        {item.kind === 'note' && (
          <text
            x={7}
            y={2}
            className={item.node.depth + 1 === step && index === fork ? 'shown' : undefined}
            data-step={item.node.depth + 1}
            data-fork={index}
          >
            {item.text}
          </text>
        )}
        {flag && <Flag x={item.width} text={flag} />}
      </>
    );
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the arrow keys and the scrubber also choose the step
    <g onClick={goToStep} className={crowded ? undefined : 'gliding'}>
      {current && (
        <rect
          className="cursor"
          style={at(current.x - 7, 0)}
          width={current.width + 14}
          height={height + HEAD_HEIGHT + 4}
          rx={7}
        />
      )}
      {columns.map((column) => (
        <text
          key={column.first}
          className={column === current || column.first === parting ? 'heading current' : 'heading'}
          style={at(column.x + 7, HEAD_HEIGHT - 9)}
          data-step={column.first || undefined}
        >
          {heading(column)}
        </text>
      ))}
      <g style={at(0, HEAD_HEIGHT)}>
        {items
          .toSorted((a, b) => a.lead - b.lead)
          .map((item) => {
            const from = item.from && itemOf.get(item.from);
            return from && <Edge key={item.key} from={from} to={item} gap={gap} />;
          })}
        {items.map((item) =>
          item.kind === 'pill' ? (
            // biome-ignore lint/a11y/useSemanticElements: SVG has no button
            <g
              key={item.key}
              className={`item pill lead-${item.lead} ${item.candidate.fate}`}
              style={at(item.x, item.y)}
              role="button"
              tabIndex={-1}
              aria-label={`${item.label} ${item.figure}, ${t(fateOf(item.candidate))}`}
              data-depth={item.node.depth}
              onClick={() => force(tokensTo(item.node))}
              onKeyDown={({ key }) => key === 'Enter' && force(tokensTo(item.node))}
              onPointerEnter={() => onPoint(item.key)}
              onPointerLeave={() => onPoint(undefined)}
              onFocus={() => onPoint(item.key)}
              onBlur={() => onPoint(undefined)}
            >
              {drawn(item)}
            </g>
          ) : (
            <g
              key={item.key}
              className={`item ${item.kind} lead-${item.lead}`}
              style={at(item.x, item.y)}
            >
              {drawn(item)}
            </g>
          ),
        )}
        {lastShared && !flags.has(lastShared.node) && (
          <path
            className="parting"
            d="M0,0l7,-7l7,7l-7,7z"
            style={at(lastShared.x + lastShared.width, lastShared.y)}
          />
        )}
        {arrow && <path className="earlier" d={arrow} />}
      </g>
    </g>
  );
});
