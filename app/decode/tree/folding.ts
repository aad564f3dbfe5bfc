/** Folds the leading paths, before and after the open steps, into lanes of text. */
import { candidateOf, type Leading, type TreeNode } from './nodes';

export type Lane = TreeNode[];

function heirsOf(node: TreeNode, leading: Leading): TreeNode[] {
  const heirs = node.children.filter(leading);
  return heirs.length < 2
    ? heirs
    : heirs.sort((a, b) => candidateOf(b, 0).probability - candidateOf(a, 0).probability);
}

/** Follows the paths side by side, until one branches, a setting leaves one, or step `until`. */
export function lanesToFork(parents: readonly TreeNode[], leading: Leading, until: number): Lane[] {
  const lanes = parents.flatMap((parent) => heirsOf(parent, leading)).map((node) => [node]);
  for (let depth = lanes[0]?.[0].depth; depth < until; depth++) {
    const next = lanes.map((lane) => heirsOf(lane[lane.length - 1], leading));
    const parts = ([heir, other]: TreeNode[], lane: number) =>
      other || (heir && leading(heir) !== leading(lanes[lane][0]));
    if (next.some(parts)) break;
    for (const [lane, [heir]] of next.entries()) if (heir) lanes[lane].push(heir);
  }
  return lanes;
}

/** A lane for each whole path, to its result or to step `until`. What paths share is in each. */
export function lanesToEnd(
  parents: readonly TreeNode[],
  leading: Leading,
  until: number,
  isResult: (node: TreeNode) => boolean,
): Lane[] {
  const lanes: Lane[] = [];
  const path: Lane = [];
  const pending = parents.flatMap((parent) => heirsOf(parent, leading)).reverse();
  for (let node = pending.pop(); node; node = pending.pop()) {
    path.length = node.depth - parents[0].depth - 1;
    path.push(node);
    const heirs = node.depth < until ? heirsOf(node, leading) : [];
    if (heirs.length === 0 || isResult(node)) lanes.push([...path]);
    pending.push(...heirs.reverse());
  }
  return lanes;
}
