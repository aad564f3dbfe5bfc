/** Joins the traces of one or two settings into one tree, in which a shared path appears once. */
import type { Candidate, Place, Step, Trace } from '../../../src/decoding/types';
import { isTaken } from '../wording';

export interface TreeNode {
  /** The same for the same path in any trace, so that a node glides when the settings change. */
  readonly key: number;
  /** Counts the nodes of one tree, from 0. */
  readonly number: number;
  /** Its step, from 1. The root, at 0, stands for the prompt. */
  readonly depth: number;
  readonly parent?: TreeNode;
  readonly children: TreeNode[];
  /** What became of it under each setting. */
  readonly sides: (Candidate | undefined)[];
  /** Under each setting that went on from it: its place among the step's forks, and the survivors. */
  readonly forks: ({ index: number; survivors?: number } | undefined)[];
  /** The deepest step that a path through it was taken to. */
  reach: number;
}

export interface Tree {
  readonly root: TreeNode;
  readonly traces: readonly Trace[];
  readonly depth: number;
  readonly size: number;
  at(side: number, place: Place): TreeNode;
}

/** A prime small enough for the arithmetic of keys to stay exact. */
const KEY_RANGE = 2 ** 35 - 31;

/**
 * Takes the traces each time that they have grown, the first whole before the second begins, and
 * adds only the new steps: the largest tree would block the page if it were built at once. The
 * trees that it returns share their nodes.
 */
export function treeGrower(): (traces: readonly Trace[]) => Tree {
  let size = 0;
  const root = nodeAfter(undefined, 0);
  /** By setting, step and candidate. */
  const levels: TreeNode[][][] = [[], []];

  function nodeAfter(parent: TreeNode | undefined, token: number): TreeNode {
    const node: TreeNode = {
      key: parent ? (parent.key * 200_003 + token + 1) % KEY_RANGE : 1,
      number: size++,
      depth: parent ? parent.depth + 1 : 0,
      parent,
      children: [],
      sides: [undefined, undefined],
      forks: [undefined, undefined],
      reach: 0,
    };
    parent?.children.push(node);
    return node;
  }

  function add(side: number, { forks, candidates }: Step): TreeNode[] {
    const parents = levels[side].at(-1) ?? [root];
    for (const [index, { parent, survivors }] of forks.entries()) {
      parents[parent].forks[side] = { index, survivors };
    }
    const nodes = candidates.map((candidate) => {
      const parent = parents[candidate.parent];
      const twin = side > 0 && parent.children.find((c) => c.sides[0]?.token === candidate.token);
      const node = twin || nodeAfter(parent, candidate.token);
      node.sides[side] = candidate;
      return node;
    });
    levels[side].push(nodes);
    return nodes.filter((_, index) => isTaken(candidates[index]));
  }

  return (traces) => {
    for (const [side, { steps }] of traces.entries()) {
      const taken = steps.slice(levels[side].length).flatMap((step) => add(side, step));
      // The deepest go first, so that each node above them is raised once.
      for (const end of taken.reverse()) {
        let node: TreeNode | undefined = end;
        for (; node && node.reach < end.depth; node = node.parent) node.reach = end.depth;
      }
    }
    const depth = Math.max(...traces.map(({ steps }) => steps.length));
    return { root, traces, depth, size, at: (side, { step, index }) => levels[side][step][index] };
  };
}

/** The account to show: that of a setting that took the token, and else of the one in view. */
export function candidateOf({ sides }: TreeNode, side: number): Candidate {
  const accounts = [sides[side], sides[1 - side]].filter((candidate) => candidate !== undefined);
  return accounts.find(isTaken) ?? accounts[0];
}

export function lineage(node: TreeNode): TreeNode[] {
  const nodes: TreeNode[] = [];
  for (let at = node; at.parent; at = at.parent) nodes.push(at);
  return nodes.reverse();
}

export const tokensTo = (node: TreeNode): number[] =>
  lineage(node).map((at) => candidateOf(at, 0).token);

/** A bit for every setting whose leading paths run through a node. */
export type Leading = (node: TreeNode) => number;

/** The paths that matter at a step: those alive at it, and those that are results by step `horizon`. */
export function leadingNodes(tree: Tree, step: number, horizon: number): Leading {
  const bits = new Uint8Array(tree.size);
  const follow = (side: number, places: readonly Place[], stopAt: number) => {
    for (const place of places) {
      let node: TreeNode | undefined = tree.at(side, place);
      for (; node && !(bits[node.number] & stopAt); node = node.parent) {
        bits[node.number] |= 1 << side;
      }
    }
  };
  for (const [side, trace] of tree.traces.entries())
    follow(side, resultsBy(trace, horizon), 1 << side);
  // A beam that is merely alive does not make the other setting's result a shared path.
  for (const [side, trace] of tree.traces.entries()) follow(side, takenAt(trace, step), ~0);
  return ({ number }) => bits[number] ?? 0;
}

const takenAt = ({ steps }: Trace, step: number): Place[] =>
  (steps[step - 1]?.candidates ?? []).flatMap((candidate, index) =>
    isTaken(candidate) ? { step: step - 1, index } : [],
  );

/** Before the search is over, all that may still become a result. */
function resultsBy(trace: Trace, horizon: number): readonly Place[] {
  const { steps, outcome } = trace;
  const results = outcome?.outputs.map(({ place }) => place) ?? [];
  if (results.length > 0 && horizon >= steps.length) return results;
  const last = Math.min(horizon, steps.length);
  const finished = steps[last - 1].finished ?? results.filter(({ step }) => step < last);
  return [...takenAt(trace, last), ...finished];
}
