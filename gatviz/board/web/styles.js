// Every style sheet, as text for the board's shadow root. A later layer wins over an earlier.

import base from "./base.css";
import board from "./board.css";
import deck from "./deck/deck.css";
import words from "./deck/words.css";
import layout from "./layout.css";
import modes from "./modes.css";
import figure from "./panels/figure/figure.css";
import flow from "./panels/figure/flow.css";
import structure from "./panels/figure/structure.css";
import geometry from "./panels/geometry/geometry.css";
import graph from "./panels/graph/graph.css";
import heatmap from "./panels/heatmap/heatmap.css";
import masks from "./panels/masks/masks.css";
import toolbar from "./panels/toolbar.css";
import narrow from "./panels/worked/narrow.css";
import worked from "./panels/worked/worked.css";

const panels = [toolbar, graph, heatmap, worked, narrow, geometry, figure, structure, flow, masks];

export const STYLES = `@layer base, panels, layout, mode;
@layer base {${base}${board}} @layer panels {${panels.join("")}} @layer layout {${layout}}
${words}${deck}`;

/** Left out while exploring, because every rule slows every frame of a drag. */
export const MODE_STYLES = `@layer mode {${modes}}`;
