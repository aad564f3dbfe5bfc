/**
 * Lays the tree out in columns. The steps around the current one are open: a column each, with
 * their candidates. Before and after them only the leading paths are drawn, folded into text, with
 * a new column wherever one of them branches. A column is never taller than its own items, so the
 * picture does not grow with the number of dead branches as a tidy tree would. Where the leading
 * paths branch very often, the last column of a fold takes each of them whole.
 */
import { max, sum } from 'd3-array';
import { partingOf } from '../../../src/decoding/paths';
import type { Translate } from '../../i18n/language';
import { formatTotal, SIDES } from '../wording';
import { lanesToEnd, lanesToFork } from './folding';
import { type Item, noteOf, pillOf, promptOf, SIZES, stretchOf } from './items';
import {
  candidateOf,
  type Leading,
  leadingNodes,
  lineage,
  type Tree,
  type TreeNode,
} from './nodes';
import { type Column, placeAcross, placeDown } from './place';

export interface View {
  readonly step: number;
  /** The last step that is drawn. */
  readonly horizon: number;
  readonly side: number;
  readonly width: number;
  readonly height: number;
  readonly t: Translate;
}

export interface Layout {
  readonly columns: readonly Column[];
  /** The item at whose right end a node stands. */
  readonly itemOf: ReadonlyMap<TreeNode, Item>;
  /** The label at the end of each result. */
  readonly flags: ReadonlyMap<TreeNode, string>;
  /** The last node that the best results of two settings share. */
  readonly parting?: TreeNode;
  readonly gap: number;
  readonly width: number;
  readonly height: number;
}

const MAGNIFIED = 1.5;
const OPEN_WIDTH = 140;
const FOLDED_WIDTH = 420;
const RIVALS = { current: 8, other: 5 };

/** Away from the current step, pruned beams are left out of a column that has more than this. */
const CALM = 8;

/** Roughly the most items of each fold, and of the open steps. More could not be read, or drawn in time. */
const MOST = { folded: 24, open: 64 };

export function layOut(tree: Tree, view: View): Layout {
  const { step, horizon } = view;
  const leading = leadingNodes(tree, step, horizon);
  const count = Math.max(2, Math.floor((view.width - FOLDED_WIDTH) / OPEN_WIDTH));
  const paths = sum(tree.traces, ({ steps }) => max(steps, ({ forks }) => forks.length));
  const fitting = tree.depth <= count + 1 ? tree.depth : count;
  const openCount = Math.min(fitting, Math.max(2, Math.floor(MOST.open / paths)));
  const lastOpen = Math.min(horizon, Math.max(openCount, step + Math.floor((openCount - 1) / 2)));
  const firstOpen = lastOpen - openCount + 1;

  const prompt = promptOf(tree.root, tree.traces[0].prompt);
  const columns: Column[] = [{ first: 0, last: 0, items: [prompt], x: 0, width: 0 }];
  const flags = flagsOf(tree, horizon);
  let folded = 0;

  function foldedItems(parents: readonly TreeNode[], until: number): Item[] {
    const whole = folded >= MOST.folded;
    const lanes = whole
      ? lanesToEnd(parents, leading, until, (node) => flags.has(node))
      : lanesToFork(parents, leading, until);
    const room = Math.floor((view.height / lanes.length - 18) / SIZES.line);
    const lines = Math.max(1, Math.min(9, room));
    const keep = whole || until < step ? 'end' : 'start';
    const items = lanes.map((lane) => stretchOf(lane, leading, { lines, keep, horizon }));
    // Whole paths may begin alike, so they are told apart by their places.
    return whole
      ? items.map((item, index) => ({ ...item, key: `whole:${until < step}:${index}` }))
      : items;
  }

  for (let first = 1; first <= horizon; ) {
    const ends = columns[columns.length - 1].items.filter(({ kind }) => kind !== 'note');
    const parents = ends.map(({ node }) => node).filter(({ depth }) => depth === first - 1);
    const isOpen = first >= firstOpen && first <= lastOpen;
    const items = isOpen
      ? openItems(tree, parents, leading, view)
      : foldedItems(parents, first < firstOpen ? firstOpen - 1 : horizon);
    folded = isOpen ? 0 : folded + items.length;
    if (items.length === 0) break;
    const last = Math.max(...items.map(({ node }) => node.depth));
    columns.push({ first, last, items, x: 0, width: 0 });
    first = last + 1;
  }
  // A tree of a few steps is laid out small, and so is magnified to fill the figure.
  const magnified = tree.depth < count ? MAGNIFIED : 1;
  const { gap, width } = placeAcross(
    columns,
    flags,
    horizon < tree.depth ? undefined : view.width / magnified,
  );
  const { itemOf, height } = placeDown(columns, view.height / magnified);
  return { columns, itemOf, flags, parting: partingNode(tree), gap, width, height };
}

function partingNode({ root, traces, at }: Tree): TreeNode | undefined {
  const shared = partingOf(traces);
  const best = traces[0].outcome?.outputs[0];
  return shared === undefined || !best ? undefined : [root, ...lineage(at(0, best.place))][shared];
}

function openItems(
  tree: Tree,
  nodes: readonly TreeNode[],
  leading: Leading,
  { step, side, height, t }: View,
): Item[] {
  const parents = nodes.filter(({ children }) => children.length > 0);
  const current = parents[0]?.depth === step - 1;
  const rows = Math.floor(height / SIZES.row / parents.length);
  const offered = parents.flatMap(({ children }) => children).length;

  return parents.flatMap((parent) => {
    const survivors = parent.forks[side]?.survivors;
    const noted = survivors !== undefined && rows >= 3;
    const rivals = Math.min(rows - (noted ? 1 : 0), current ? RIVALS.current : RIVALS.other);
    const ranked = parent.children.toSorted(
      (a, b) => candidateOf(b, side).probability - candidateOf(a, side).probability,
    );
    let spare = rivals - ranked.filter(({ reach }) => reach > 0).length;
    const shown = ranked.filter((node) => {
      if (node.reach > 0) return true;
      const inBeams = tree.traces.some(
        ({ strategy }, at) => node.sides[at] && strategy.startsWith('beam'),
      );
      if (!inBeams) return spare-- > 0;
      return current || offered <= CALM || candidateOf(node, side).removal !== undefined;
    });
    const pills = shown.map((node, index) => {
      const outOfOrder = (candidateOf(node, side).rank ?? 0) > index;
      return pillOf(node, leading(node), { side, current, outOfOrder, t });
    });
    return noted && pills.length > 0 ? [...pills, noteOf(parent, survivors, t)] : pills;
  });
}

function flagsOf({ traces, at }: Tree, horizon: number): Map<TreeNode, string> {
  const names = new Map<TreeNode, string[]>();
  for (const [side, { outcome, steps, strategy }] of traces.entries()) {
    if (!outcome || (strategy.startsWith('beam') && horizon < steps.length)) continue;
    for (const [index, { place }] of outcome.outputs.entries()) {
      const node = at(side, place);
      names.set(node, [...(names.get(node) ?? []), resultName(traces.length, side, index)]);
    }
  }
  return new Map(
    [...names].map(([node, list]) => {
      const { logProbability } = candidateOf(node, 0);
      const total = logProbability > Math.log(0.001) ? ` · ${formatTotal(logProbability)}` : '';
      return [node, (list.length > 2 ? `${list[0]} ×${list.length}` : list.join(', ')) + total];
    }),
  );
}

export const resultName = (sides: number, side: number, index: number): string =>
  `${sides > 1 ? SIDES[side] : '#'}${index + 1}`;
