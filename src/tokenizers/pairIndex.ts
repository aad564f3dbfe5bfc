const SLOT = 3;
const LEAST_CAPACITY = 16;

/** Numbers pairs of integers 0, 1, 2… in order of first sight, without a string or object per pair. */
export class PairIndex {
  size = 0;
  /** Kept only so that the compiler does not drop the reads of `fetch`. */
  fetched = 0;
  private mask = 0;
  /** Open addressing. A slot is the two keys and the number plus one, so that 0 means free. */
  private slots = new Int32Array();

  constructor(expected = 0) {
    this.reset(expected);
  }

  numberOf(first: number, second: number): number {
    const at = this.find(first, second);
    const { slots } = this;
    if (slots[at + 2] !== 0) return slots[at + 2] - 1;
    slots[at] = first;
    slots[at + 1] = second;
    slots[at + 2] = ++this.size;
    if (this.size * 4 > this.mask * 3) this.grow();
    return this.size - 1;
  }

  /**
   * Brings the slots of `count` pairs into the cache together, which is faster than in turn.
   * Each pair is two neighbours in `keys`, `stride` after the last.
   */
  fetch(keys: Int32Array, count: number, stride: number): void {
    let sum = 0;
    for (let at = 0; at < count; at++)
      sum ^= this.slots[this.home(keys[stride * at], keys[stride * at + 1]) * SLOT + 2];
    this.fetched = sum;
  }

  private home(first: number, second: number): number {
    const mixed = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
    return (mixed ^ (mixed >>> 15)) & this.mask;
  }

  /** The pair's number, or -1 if it has none. */
  indexOf(first: number, second: number): number {
    return this.slots[this.find(first, second) + 2] - 1;
  }

  /** Forgets all pairs, and makes room for about `expected` new ones. */
  reset(expected: number): void {
    const capacity = 2 ** Math.ceil(Math.log2(expected * 2 + LEAST_CAPACITY));
    this.size = 0;
    this.mask = capacity - 1;
    if (capacity * SLOT > this.slots.length) this.slots = new Int32Array(capacity * SLOT);
    else this.slots.fill(0, 0, capacity * SLOT);
  }

  private find(first: number, second: number): number {
    const { slots, mask } = this;
    for (let slot = this.home(first, second); ; slot = (slot + 1) & mask) {
      const at = slot * SLOT;
      if (slots[at + 2] === 0 || (slots[at] === first && slots[at + 1] === second)) return at;
    }
  }

  private grow(): void {
    const old = this.slots;
    const used = (this.mask + 1) * SLOT;
    const slots = new Int32Array(used * 2);
    this.slots = slots;
    this.mask = this.mask * 2 + 1;
    for (let from = 0; from < used; from += SLOT) {
      if (old[from + 2] === 0) continue;
      const to = this.find(old[from], old[from + 1]);
      slots[to] = old[from];
      slots[to + 1] = old[from + 1];
      slots[to + 2] = old[from + 2];
    }
  }
}
