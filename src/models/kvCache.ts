/**
 * Moves keys and values between a graph's tensors, `[rows, heads, length, size]`, and the tree of
 * prefixes.
 *
 * An ordinary batch has a row for each prefix, and so copies what the prefixes have in common once
 * for each, at every step. Where the graph takes a mask for each new token, they share one row
 * instead: it holds every token once, and each new token is shown only its own ancestors.
 */
import type { Tensor } from 'onnxruntime-web';
import type { Runtime, Tensors } from './graph';
import { type PrefixNode, PrefixTree } from './prefixTree';
import { bytesOf, discard, floatTensor, pickRows } from './tensors';

type Row = readonly PrefixNode[];

/** What a pass continues from. */
export interface Past {
  readonly tensors: Tensors;
  /** Only for a shared row: its tokens, and for each new token a mask over those and the new ones. */
  readonly shared?: { readonly row: Row; readonly masks: BigInt64Array };
}

/** Every new token attends over the whole shared row, which past this is dearer than a batch. */
const MOST_PREFIXES_IN_ROW = 16;

/** A shared row is built anew when it holds more tokens of dead beams than this, or than this share. */
const MOST_DEAD = { tokens: 12, share: 1 / 8 };

export class KvCache {
  private readonly tree: PrefixTree;
  /** The pass that ran last, with the last token of each of its rows, or all of its shared row. */
  private last: { tensors: readonly Tensor[]; ends: Row; shared: Row } = {
    tensors: [],
    ends: [],
    shared: [],
  };

  /** `names` are the graph's outputs that grow by a token each step. */
  constructor(
    private readonly runtime: Runtime,
    private readonly names: readonly string[],
    private readonly canShare: boolean,
    mostBytes: number,
  ) {
    this.tree = new PrefixTree(mostBytes);
  }

  /** The node of all but the last token of `prefix`, if that is held and not empty. */
  parentOf(prefix: readonly number[]): PrefixNode | undefined {
    return prefix.length > 1 ? this.tree.find(prefix, prefix.length - 1) : undefined;
  }

  /** The past of a pass that adds a token after each of these nodes, which are equally deep. */
  gather(parents: Row): Past {
    const sharing = this.canShare && parents.length > 1 && this.share(parents);
    if (sharing) return sharing;
    const rows = parents.map((parent) => this.last.ends.indexOf(parent));
    // Nearly every step continues the one before, whose rows can be copied whole.
    const tensors = rows.includes(-1)
      ? this.assemble(parents.map(lineage))
      : this.last.tensors.map((tensor) => pickRows(this.runtime, tensor, rows));
    return { tensors: this.named(tensors) };
  }

  store(prefixes: readonly (readonly number[])[], outputs: Tensors, past?: Past): void {
    if (this.names.length === 0) return;
    const tensors = this.names.map((name) => outputs[name]);
    const sources = tensors.map(bytesOf);
    const [rows, , length] = tensors[0].dims;
    const stateSize = sources.reduce((sum, source) => sum + source.length, 0) / rows / length;
    const stateAt = (row: number, position: number) => {
      const state = new Uint8Array(stateSize);
      eachHead(tensors, row, position, length, (index, inTensor, inState, size) =>
        state.set(sources[index].subarray(inTensor, inTensor + size), inState),
      );
      return state;
    };
    const shared = past?.shared?.row;
    const ends = prefixes.map((prefix, index) =>
      this.tree.add(prefix, (position) =>
        shared ? stateAt(0, shared.length + index) : stateAt(index, position),
      ),
    );
    for (const { data } of [...this.last.tensors, ...Object.values(past?.tensors ?? {})]) {
      discard(data as Float32Array<ArrayBuffer>);
    }
    this.last = shared
      ? { tensors, ends: [], shared: [...shared, ...ends] }
      : { tensors, ends, shared: [] };
  }

  trim(): void {
    this.tree.trim();
  }

  private share(parents: Row): Past | undefined {
    const { shared, tensors } = this.last;
    const lines = parents.map(lineage);
    const needed = new Set<PrefixNode>();
    for (const line of lines) for (const node of line) needed.add(node);
    if (needed.size > MOST_PREFIXES_IN_ROW * lines[0].length) return undefined;
    const goesOn =
      shared.length - needed.size <= Math.max(MOST_DEAD.tokens, MOST_DEAD.share * needed.size) &&
      parents.every((parent) => shared.includes(parent));
    const row = goesOn ? shared : [...needed];
    const places = new Map(row.map((node, place) => [node, place]));
    const width = row.length + lines.length;
    const masks = new BigInt64Array(lines.length * width);
    for (const [index, line] of lines.entries()) {
      for (const node of line) masks[index * width + (places.get(node) as number)] = 1n;
      masks[index * width + row.length + index] = 1n;
    }
    return { tensors: this.named(goesOn ? tensors : this.assemble([row])), shared: { row, masks } };
  }

  private assemble(rows: readonly Row[]): Tensor[] {
    const { tensors } = this.last;
    const [{ length }] = rows;
    const targets = tensors.map(
      (tensor) => new Uint8Array(rows.length * tensor.dims[1] * length * headBytes(tensor)),
    );
    for (const [row, nodes] of rows.entries()) {
      for (const [position, { state }] of nodes.entries()) {
        eachHead(tensors, row, position, length, (index, inTensor, inState, size) =>
          targets[index].set(state.subarray(inState, inState + size), inTensor),
        );
      }
    }
    return tensors.map(({ type, dims }, index) =>
      floatTensor(this.runtime, type, targets[index], [rows.length, dims[1], length, dims[3]]),
    );
  }

  private named(tensors: readonly Tensor[]): Tensors {
    return Object.fromEntries(this.names.map((name, index) => [name, tensors[index]]));
  }
}

/** From a prefix's first token down to this one. */
function lineage(last: PrefixNode): Row {
  const nodes: PrefixNode[] = [];
  for (let node = last; node.parent; node = node.parent) nodes.push(node);
  return nodes.reverse();
}

const headBytes = ({ type, dims }: Tensor) => dims[3] * (type === 'float16' ? 2 : 4);

/** Pairs each head's bytes for one token of a batch with their place in that token's state. */
function eachHead(
  tensors: readonly Tensor[],
  row: number,
  position: number,
  length: number,
  visit: (tensor: number, inTensor: number, inState: number, size: number) => void,
): void {
  let inState = 0;
  for (const [index, tensor] of tensors.entries()) {
    const heads = tensor.dims[1];
    const size = headBytes(tensor);
    for (let head = 0; head < heads; head++, inState += size) {
      visit(index, ((row * heads + head) * length + position) * size, inState, size);
    }
  }
}
