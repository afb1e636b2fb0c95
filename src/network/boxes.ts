/** The first and last value along each of several axes. An empty extent is [Infinity, -Infinity]. */
export type Box = readonly (readonly [first: number, last: number])[];

interface Boxed {
  readonly box: Box;
}

const LEAF_SIZE = 8;

const encloses = (outer: Box, inner: Box): boolean =>
  outer.every(([first, last], axis) => {
    const extent = inner[axis] as Box[number];
    return first <= extent[0] && last >= extent[1];
  });

const around = (a: Box, b: Box): Box =>
  a.map(([first, last], axis) => {
    const extent = b[axis] as Box[number];
    return [Math.min(first, extent[0]), Math.max(last, extent[1])];
  });

/** Finds the items whose boxes enclose a given one, without looking at each. */
export class BoxTree<T extends Boxed> implements Boxed {
  readonly box: Box;
  readonly #items: readonly T[] = [];
  readonly #halves: readonly BoxTree<T>[] = [];

  /** There must be at least one item. */
  constructor(items: readonly T[], depth = 0) {
    if (items.length <= LEAF_SIZE) this.#items = items;
    else {
      const firstOf = ({ box }: T) => (box[depth % box.length] as Box[number])[0];
      const sorted = items.toSorted((a, b) => firstOf(a) - firstOf(b) || 0);
      const middle = sorted.length >> 1;
      this.#halves = [sorted.slice(0, middle), sorted.slice(middle)].map((half) => new BoxTree(half, depth + 1));
    }
    this.box = [...this.#items, ...this.#halves].map(({ box }) => box).reduce(around);
  }

  someAround(inner: Box, test: (item: T) => boolean): boolean {
    if (!encloses(this.box, inner)) return false;
    return (
      this.#items.some((item) => encloses(item.box, inner) && test(item)) ||
      this.#halves.some((half) => half.someAround(inner, test))
    );
  }
}
