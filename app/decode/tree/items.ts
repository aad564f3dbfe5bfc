/** The things that stand in the tree's columns, and their sizes. */
import { range } from 'd3-array';
import type { Candidate, Spelling } from '../../../src/decoding/types';
import { formatCount, formatFixed } from '../../i18n/format';
import type { Translate } from '../../i18n/language';
import { formatChance, labelOf, placeOf, RULE_TAGS, runningText } from '../wording';
import { candidateOf, type Leading, type TreeNode } from './nodes';
import { type Line, shorten, textWidth, wrap } from './text';

export const SIZES = { text: 14, small: 11, row: 24, pill: 21, line: 19, padding: 7 } as const;

interface Box {
  readonly key: string;
  /** The node that its edge comes from. */
  readonly from?: TreeNode;
  /** The node at its right end. */
  readonly node: TreeNode;
  /** A bit for each setting whose leading paths run through it. */
  readonly lead: number;
  readonly height: number;
  /** The height that it takes in its column. */
  readonly room: number;
  width: number;
  x: number;
  /** Its middle. */
  y: number;
}

/** One candidate of an open step. */
export interface Pill extends Box {
  readonly kind: 'pill';
  readonly candidate: Candidate;
  readonly label: string;
  readonly tag: string;
  readonly figure: string;
}

/** The prompt, or several steps folded into text. */
export interface Stretch extends Box {
  readonly kind: 'stretch';
  readonly lines: readonly Line[];
  /** Beams that left it and died: how far along it they left, and how many steps they lasted. */
  readonly whiskers: readonly { readonly along: number; readonly steps: number }[];
}

/** How many tokens the candidates above it were drawn from. */
export interface Note extends Box {
  readonly kind: 'note';
  readonly text: string;
}

export type Item = Pill | Stretch | Note;

export const wordKey = (node: TreeNode): string => `${node.depth}:${node.key}`;
export const promptKey = (index: number): string => `prompt:${index}`;

export function pillOf(
  node: TreeNode,
  lead: number,
  view: { side: number; current: boolean; outOfOrder: boolean; t: Translate },
): Pill {
  const { t } = view;
  const candidate = candidateOf(node, view.side);
  const { forced, removal, rank = 0, penalised } = candidate;
  const sum = node.sides[view.side]?.sum;
  const tag =
    (forced && t('고정', 'forced')) ||
    (removal && t(RULE_TAGS[removal.rule])) ||
    (view.current && sum !== undefined && `Σ ${formatFixed(sum)}`) ||
    (view.outOfOrder && t(placeOf(rank + 1))) ||
    (penalised ? t('벌점', 'penalty') : '');
  const label = shorten(labelOf(candidate), 16);
  const figure = formatChance(candidate.probability);
  const width =
    textWidth(label, SIZES.text) +
    textWidth(`${tag}  ${figure}`, SIZES.small) +
    2 * SIZES.padding +
    4;
  const box = { width, height: SIZES.pill, room: SIZES.row, x: 0, y: 0 };
  return {
    kind: 'pill',
    key: wordKey(node),
    from: node.parent,
    node,
    lead,
    ...box,
    candidate,
    label,
    tag,
    figure,
  };
}

export function noteOf(node: TreeNode, survivors: number, t: Translate): Note {
  const text = t(`후보 ${formatCount(survivors)}개`, `${formatCount(survivors)} in the draw`);
  const box = { width: textWidth(text, SIZES.small), height: 14, room: 20, x: 0, y: 0 };
  return { kind: 'note', key: `note:${wordKey(node)}`, node, lead: 0, ...box, text };
}

function boxAround(lines: readonly Line[], margin: number) {
  const height = lines.length * SIZES.line + 6;
  const width = Math.max(...lines.map((line) => line.width)) + 2 * SIZES.padding;
  return { kind: 'stretch' as const, lines, width, height, room: height + margin, x: 0, y: 0 };
}

export function promptOf(root: TreeNode, prompt: readonly Spelling[]): Stretch {
  const wordOf = (index: number) => ({
    key: promptKey(index),
    text: runningText(prompt[index], index === prompt.length - 1),
    depth: 0,
  });
  const shown = [...prompt.keys()].slice(prompt.length > 1 && prompt[0].special ? 1 : 0);
  const lines = wrap(shown, wordOf, { size: SIZES.text, width: 130, lines: 7, keep: 'end' });
  return { key: 'prompt', node: root, lead: 0, whiskers: [], ...boxAround(lines, 0) };
}

const MAX_WHISKERS = 40;

export function stretchOf(
  nodes: readonly TreeNode[],
  leading: Leading,
  view: { lines: number; keep: 'start' | 'end'; horizon: number },
): Stretch {
  const [first, last] = [nodes[0], nodes[nodes.length - 1]];
  const goesOn = last.depth < view.horizon && last.children.some(leading);
  const textOf = (node: TreeNode) => runningText(candidateOf(node, 0), node === last && !goesOn);
  // Spaces, or the first bytes of a syllable, would leave the box empty.
  const blank = nodes.every((node) => textOf(node).trim() === '');
  const wordOf = (node: TreeNode) => ({
    key: wordKey(node),
    text: blank ? labelOf(candidateOf(node, 0)) : textOf(node),
    depth: node.depth,
  });
  const lines = wrap(nodes, wordOf, { size: SIZES.text, width: 190, ...view });
  const stride = Math.ceil(nodes.length / MAX_WHISKERS);
  const dead = range(0, nodes.length, stride).flatMap((index) =>
    (nodes[index].parent?.children ?? [])
      .filter((sibling) => sibling.reach > 0 && !leading(sibling))
      .map(({ reach, depth }) => ({
        along: index / nodes.length,
        steps: Math.min(reach, view.horizon) - depth + 1,
      })),
  );
  const thinning = Math.ceil(dead.length / MAX_WHISKERS);
  return {
    key: `from:${wordKey(first)}`,
    from: first.parent,
    node: last,
    lead: leading(last),
    whiskers: dead.filter((_, index) => index % thinning === 0),
    ...boxAround(lines, 12),
  };
}
