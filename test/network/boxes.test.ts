import fc from "fast-check";
import { expect, test } from "vitest";
import { BoxTree } from "../../src/network/boxes";

const point = fc.oneof({ arbitrary: fc.nat(6), weight: 8 }, fc.constantFrom(Infinity, -Infinity));
const box = fc.tuple(fc.tuple(point, point), fc.tuple(point, point));

test("the tree finds the same boxes as a look at each", () => {
  fc.assert(
    fc.property(fc.array(box, { minLength: 1, maxLength: 80, size: "max" }), box, (boxes, inner) => {
      const items = boxes.map((box, index) => ({ box, index }));
      const found = [];
      new BoxTree(items).someAround(inner, (item) => found.push(item) === 0);
      const enclosing = items.filter(({ box }) =>
        [0, 1].every((axis) => box[axis][0] <= inner[axis][0] && box[axis][1] >= inner[axis][1]),
      );
      expect(found.sort((a, b) => a.index - b.index)).toEqual(enclosing);
    }),
    { seed: 1 },
  );
});
