// The scene's nodes in their places, with other edges.

import { UNSPOKEN, patch, tag } from "../../dom.js";
import { measured } from "../../fit.js";
import { edgesPicture, litNodesPicture, nodesPicture } from "../graph/picture.js";
import { layOutGraph } from "../graph/sentence.js";

/** @param {GraphPart} part @param {HTMLElement} stage @param {Board} board */
export function graphPart({ edges, title }, stage, board) {
  const ids = new Set(board.drawing.nodes.map((node) => node.id));
  const known = edges.filter((edge) => edge.every((id) => ids.has(id)));
  const layout = layOutGraph({ ...board.drawing, edges: known }, measured(stage), board);
  const nodes = nodesPicture(layout, board.scene.selected, { palette: board.palette });
  patch(
    stage,
    tag(
      "svg.graph",
      { role: "group", "aria-label": title || "Graph" },
      edgesPicture(layout),
      nodes,
    ),
    tag("svg.graph.layer.over", UNSPOKEN),
  );
  return { light: () => patch(stage.children[1], litNodesPicture(layout, board.lit)) };
}
