/**
 * SentencePiece's precompiled normalization rules: the byte length of a Darts-clone double array
 * over the UTF-8 of the rules' sources, that array, and then the targets, each ended by a zero.
 */

import { MadiError } from '../../errors';
import { fromUtf8, toUtf8 } from '../../utf8';

/** In characters. */
export const MAX_SOURCE_LENGTH = 256;

const BLOCK = 256;
const HAS_LEAF = 1 << 8;
const IS_LEAF = 1 << 31;
const LONG_OFFSET = 1 << 9;

/** Those of ASCII and of U+A000 to U+DFFF, where Hangul syllables are. */
const COMMON_FIRST_BYTES = [
  ...Array.from({ length: 0x7f }, (_, index) => index + 1),
  0xea,
  0xeb,
  0xec,
  0xed,
];

const offsetOf = (unit: number) => (unit >>> 10) << ((unit & LONG_OFFSET) >> 6);

export class Charsmap {
  /** After a match: the code points that replace it. */
  replacement: readonly number[] = [];
  private readonly units: Int32Array;
  private readonly targets: Uint8Array;
  private readonly decoded = new Map<number, number[]>();

  constructor(blob: Uint8Array) {
    const size =
      blob.length > 4 ? new DataView(blob.buffer, blob.byteOffset).getUint32(0, true) : 0;
    if (size === 0 || size % (4 * BLOCK) !== 0 || 4 + size >= blob.length || blob.at(-1) !== 0) {
      throw new MadiError({
        ko: '모델의 정규화 규칙(precompiled_charsmap)이 손상되었습니다. 파일을 다시 받아 주세요.',
        en: "The model's normalization rules (precompiled_charsmap) are damaged. Get the file again.",
      });
    }
    this.units = new Int32Array(new Uint8Array(blob.subarray(4, 4 + size)).buffer);
    this.targets = blob.subarray(4 + size);
  }

  /** Where the longest rule that starts at `from` ends; `from` itself if there is none. */
  match(codes: Int32Array, from: number, to: number): number {
    let end = from;
    let leaf = 0;
    // A damaged array can hold a cycle, which would make matching quadratic.
    const last = Math.min(to, from + MAX_SOURCE_LENGTH);
    for (let at = from, unit = 0; at < last; ) {
      unit = this.follow(unit, codes[at++]);
      if (unit < 0) break;
      if (!(this.units[unit] & HAS_LEAF)) continue;
      end = at;
      leaf = this.baseOf(unit);
    }
    if (end > from) this.replacement = this.targetAt(this.units[leaf] & ~IS_LEAF);
    return end;
  }

  /** Whether no rule starts with this character, as long as ASCII or Hangul comes after it. */
  leavesAlone(code: number): boolean {
    const unit = this.follow(0, code);
    if (unit < 0) return true;
    const hasLeaf = this.units[unit] & HAS_LEAF;
    return !hasLeaf && COMMON_FIRST_BYTES.every((byte) => this.child(unit, byte) < 0);
  }

  /** Where the UTF-8 of a character leads from a unit; -1 if nowhere. */
  private follow(from: number, code: number): number {
    if (code < 0x80) return code > 0 ? this.child(from, code) : -1;
    if (code > 0x10ffff) return -1;
    let shift = code < 0x800 ? 6 : code < 0x10000 ? 12 : 18;
    let unit = this.child(
      from,
      (shift === 12 ? 0xe0 : shift === 6 ? 0xc0 : 0xf0) | (code >> shift),
    );
    for (shift -= 6; shift >= 0 && unit >= 0; shift -= 6) {
      unit = this.child(unit, 0x80 | ((code >> shift) & 0x3f));
    }
    return unit;
  }

  private child(unit: number, byte: number): number {
    const child = this.baseOf(unit) ^ byte;
    return (this.units[child] & (IS_LEAF | 0xff)) === byte ? child : -1;
  }

  private baseOf(unit: number): number {
    return unit ^ offsetOf(this.units[unit]);
  }

  private targetAt(start: number): number[] {
    let target = this.decoded.get(start);
    if (!target) {
      const bytes = this.targets.subarray(start, this.targets.indexOf(0, start));
      target = Array.from(fromUtf8(bytes), (character) => character.codePointAt(0) as number);
      this.decoded.set(start, target);
    }
    return target;
  }
}

interface RuleNode {
  readonly children: Map<number, RuleNode>;
  target?: number;
}

/** Compiles rules, from source to target, into a map that SentencePiece itself can load. */
export function compileCharsmap(rules: ReadonlyMap<string, string>): Uint8Array {
  const root: RuleNode = { children: new Map() };
  const targets: number[] = [];
  for (const [source, target] of rules) {
    let node = root;
    for (const byte of toUtf8(source)) {
      const child = node.children.get(byte) ?? { children: new Map() };
      node.children.set(byte, child);
      node = child;
    }
    node.target = targets.length;
    targets.push(...toUtf8(target), 0);
  }
  const units = layOut(root);
  const blob = new Uint8Array(4 + units.byteLength + targets.length);
  new DataView(blob.buffer).setUint32(0, units.byteLength, true);
  blob.set(new Uint8Array(units.buffer), 4);
  blob.set(targets, 4 + units.byteLength);
  return blob;
}

/** Puts each node's children at `base ^ byte`, and its target at `base` itself. */
function layOut(root: RuleNode): Int32Array {
  const units = new Map([[0, 0]]);
  const bases = new Set([0]);
  const queue = [{ node: root, at: 0 }];
  let frontier = 0;
  for (const { node, at } of queue) {
    const labels = [...node.children.keys(), ...(node.target === undefined ? [] : [0])];
    // Looking back only one block keeps the search short, for a few wasted units.
    let base = Math.max(0, frontier - BLOCK);
    const fits = () => base !== at && !bases.has(base) && !labels.some((b) => units.has(base ^ b));
    while (!fits()) base++;
    bases.add(base);
    frontier = Math.max(frontier, base);
    if (frontier >= 1 << 21) throw tooManyRules();
    const leafFlag = node.target === undefined ? 0 : HAS_LEAF;
    units.set(at, (units.get(at) ?? 0) | leafFlag | ((at ^ base) << 10));
    if (node.target !== undefined) units.set(base, IS_LEAF | node.target);
    for (const [byte, child] of node.children) {
      units.set(base ^ byte, byte);
      queue.push({ node: child, at: base ^ byte });
    }
  }
  // An unused unit looks like a leaf, which no byte matches.
  const array = new Int32Array((frontier | (BLOCK - 1)) + 1).fill(IS_LEAF);
  for (const [at, unit] of units) array[at] = unit;
  return array;
}

const tooManyRules = () =>
  new MadiError({
    ko: '정규화 규칙이 너무 많아 모델에 담을 수 없습니다. 규칙을 줄여 주세요.',
    en: 'There are too many normalization rules for a model to hold. Use fewer.',
  });
