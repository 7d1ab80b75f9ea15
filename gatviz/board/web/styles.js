// Every style sheet, as text for the board's shadow root.

import board from "./board.css";
import deck from "./deck/deck.css";
import words from "./deck/words.css";
import figure from "./panels/figure/figure.css";
import structure from "./panels/figure/structure.css";
import flow from "./panels/figure/flow.css";
import geometry from "./panels/geometry/geometry.css";
import graph from "./panels/graph/graph.css";
import heatmap from "./panels/heatmap/heatmap.css";
import toolbar from "./panels/toolbar.css";
import narrow from "./panels/worked/narrow.css";
import worked from "./panels/worked/worked.css";
import layout from "./layout.css";
import presenting from "./presenting.css";

export const STYLES = [
  board,
  layout,
  toolbar,
  graph,
  heatmap,
  worked,
  narrow,
  geometry,
  figure,
  structure,
  flow,
  words,
  deck,
].join("");

/** Added only when needed, because every rule slows every frame of a drag. */
export const PRESENTING_STYLES = presenting;
