/** Keeps the few highest of the values that it is offered, the earlier first on a tie. */
export class Shortlist {
  readonly items: number[] = [];
  readonly values: number[] = [];
  /** A value must be above this to get in. */
  bar = -Infinity;

  constructor(private readonly size: number) {}

  add(item: number, value: number): void {
    const { items, values, size } = this;
    let at = Math.min(items.length, size - 1);
    for (; at > 0 && values[at - 1] < value; at--) {
      items[at] = items[at - 1];
      values[at] = values[at - 1];
    }
    items[at] = item;
    values[at] = value;
    if (items.length === size) this.bar = values[size - 1];
  }
}
