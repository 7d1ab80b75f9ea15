// The types that many panels speak of.

type Board = import("../board.js").Board;
type Component = import("../hosts/component.js").Component;
type GraphPanel = import("./graph/panel.js").GraphPanel;
type GraphLayout = import("./graph/layout.js").GraphLayout;
type HeatmapLayout = ReturnType<typeof import("./heatmap/layout.js").layOutHeatmap>;

/** A cell or an edge, by node ids. */
type Pair = { receiver: number; sender: number };
type Size = { width: number; height: number };
/** By its centre. */
type Box = Point & Size;
/** A cubic Bézier curve. */
type Curve = [Point, Point, Point, Point];
