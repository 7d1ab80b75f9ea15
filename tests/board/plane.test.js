import assert from "node:assert/strict";
import { test } from "node:test";

import { axesFor, dot, hull } from "../../gatviz/board/web/panels/geometry/plane.js";

const near = (a, b) => assert.ok(Math.abs(a - b) < 1e-9, `${a} is not ${b}`);

test("the keys' plane holds the query, so that scores stay true", () => {
  const keys = [
    [1, 2, 3, 4],
    [0, -1, 2, 1],
    [3, 0, 0, -2],
  ];
  const query = [0.5, -1, 2, 0.25];
  const axes = axesFor(keys, query);
  const flat = (vector) => axes.map((axis) => dot(vector, axis));
  near(dot(...axes), 0);
  for (const key of keys) near(dot(flat(key), flat(query)), dot(key, query));
});

test("the values' plane follows their principal components", () => {
  const values = [
    [9, 0, 5],
    [9, 0, -5],
    [9, 1, 0],
    [9, -1, 0],
  ];
  const [first, second] = axesFor(values, null);
  near(Math.abs(first[2]), 1);
  near(Math.abs(second[1]), 1);
});

test("a hull leaves out the points inside it", () => {
  const points = [
    [0, 0],
    [2, 0],
    [1, 1],
    [2, 2],
    [0, 2],
    [1, 0],
  ].map(([x, y]) => ({ x, y }));
  assert.deepEqual(
    hull(points),
    [0, 1, 3, 4].map((at) => points[at]),
  );
  assert.deepEqual(hull(points.slice(0, 1)), points.slice(0, 1));
});
