// A small scene for the tests of the store.

export const BLANK = {
  version: 2,
  drawing: {
    nodes: [],
    edges: [],
    directed: false,
    scores: [],
    values: [],
    queries: [],
    keys: [],
    parameters: {},
    example: "",
  },
  settings: { mode: "typed", self_loops: true, causal: false, seed: 0, heads: 1 },
  view: {
    head: 0,
    stage: "weights",
    sender: null,
    score_open: false,
    picture: "matrix",
    sides: "both",
  },
  quiz: { on: false, by_row: false, revealed_stages: 0, revealed_rows: [] },
  controls: {},
  selected: null,
};

export const PATH = {
  ...BLANK,
  selected: 0,
  drawing: {
    ...BLANK.drawing,
    nodes: [0, 1, 2].map((id) => ({ id, name: String(id), x: 100 * id, y: 0, features: [] })),
    edges: [
      [0, 1],
      [1, 2],
    ],
    scores: [
      [2, 1, 0],
      [1, 2, 1],
      [0, 1, 2],
    ],
    values: [
      [1, 0],
      [0, 1],
      [1, 1],
    ],
  },
};

export const withEdges = (scene, edges) => ({ ...scene, drawing: { ...scene.drawing, edges } });
