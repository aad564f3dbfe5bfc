/** Chooses which of a passage's hundreds of candidates are drawn. */
import { group } from 'd3-array';
import type { Contender, Explanation } from '../../../src/morphology/explain';
import type { Path } from '../../../src/morphology/paths';

/** Besides those that a path or the visitor asks for. */
const MOST_AT_ONE_PLACE = 3;

export interface Selection {
  /** In the order made. */
  readonly shown: readonly Contender[];
  /** How many more start at each place that has any. An unfolded place has 0. */
  readonly folded: ReadonlyMap<number, number>;
}

export const isBoundary = ({ start, end }: Contender): boolean => start === end;

/** The best path's morphemes in the passage. */
export const morphemesIn = ({ best, contenders, passage }: Explanation): Contender[] =>
  best.nodes
    .slice(1, -1)
    .flatMap((node) => contenders.get(node) ?? [])
    .filter(({ start }) => start >= passage.start);

/** The nearest to winning, without entries that look the same as a better one. */
function competitive(rivals: readonly Contender[], slack: number): Contender[] {
  const ranked = rivals.filter(({ margin }) => margin <= slack).sort((a, b) => a.margin - b.margin);
  const looks = group(ranked, ({ end, tag }) => `${end} ${tag}`);
  return Array.from(looks.values(), ([first]) => first).slice(0, MOST_AT_ONE_PLACE);
}

export function selectCandidates(
  explanation: Explanation,
  other: Path | undefined,
  { slack, unfolded }: { slack: number; unfolded: readonly number[] },
): Selection {
  const all = explanation.inPassage.flatMap((node) => explanation.contenders.get(node) ?? []);
  const places = group(
    all.filter((candidate) => !isBoundary(candidate)),
    ({ start }) => start,
  );
  const wanted = new Set([
    ...explanation.best.nodes,
    ...(other?.nodes ?? []),
    ...explanation.pinned,
    ...all.filter(({ source }) => source === 'user').map(({ index }) => index),
  ]);
  for (const [start, rivals] of places) {
    const picked = unfolded.includes(start) ? rivals : competitive(rivals, slack);
    for (const { index } of picked) wanted.add(index);
  }
  // A candidate comes with its best way in and out, so that it shows as a whole detour.
  for (const node of wanted) {
    const candidate = explanation.contenders.get(node);
    if (candidate) wanted.add(candidate.previous).add(candidate.next);
  }

  const folded = new Map<number, number>();
  for (const [start, rivals] of places) {
    const hidden = rivals.filter(({ index }) => !wanted.has(index)).length;
    if (hidden > 0 || unfolded.includes(start)) folded.set(start, hidden);
  }
  return { shown: all.filter(({ index }) => wanted.has(index)), folded };
}
