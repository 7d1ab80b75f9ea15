// The data that crosses between Python and the board. `view.py` and `document.py` write it.

declare const BOARD_STYLE: string; // `bundle.py` defines it

interface Point {
  x: number;
  y: number;
}
interface GraphNode extends Point {
  id: number;
  name: string;
}
type Edge = [from: number, to: number];
type Settings = Record<string, unknown>;

interface Drawing {
  nodes: GraphNode[];
  edges: Edge[];
  directed: boolean;
  scores: number[][];
  values: number[][];
  example: string;
}

/** A cell or an edge, by node ids. With no sender, the node itself. */
interface Spot {
  receiver: number;
  sender: number | null;
}

interface ServerRequest {
  kind: "tidy" | "scores" | "values";
  text?: string;
}

interface Status {
  session: string;
  kept: boolean;
  epoch: number;
  acknowledged: number;
  settings: Settings;
  selected: number | null;
  drawing: Drawing | null;
  link: number | null;
  reply: { drawing?: Drawing; problem?: string } | null;
}

interface Palette {
  zero: string;
  positive: string;
  negative: string;
  accent: string;
  selected: string;
  muted: string;
}

interface Scale {
  top: number;
  gamma: number;
  signed: boolean;
}
interface Heading {
  title: string;
  reads: string;
  indexSet: string;
  rule: string;
  remark: string;
}

/** Matrices run row by row: receiver i and sender j are at i × n + j. NaN and null are hidden. */
interface Side {
  mask: Uint8Array;
  weights: Float64Array;
  cells: Float64Array;
  values: number[][];
  outputs: (number[] | null)[];
}

interface Working {
  scores: number[];
  shift: number | null;
  exps: number[] | null;
  sum: number | null;
  total: number | null;
  output: number[] | null;
}

interface Numbers {
  scale: Scale;
  outputTop: number;
  sides: Side[];
  rows: Record<
    number,
    { sides: Working[]; maskShown: boolean; sentence: string | null } | undefined
  >;
  origin: { receiver: number; sender: number; steps: [string, string][][] } | null;
  localGap: number | null;
}

interface View {
  palettes: { light: Palette; dark: Palette };
  limits: { nodes: number; name: number; magnitude: number; canvas: [number, number] };
  panels: ("graph" | "heatmaps" | "worked")[];
  edits: ("nodes" | "edges" | "numbers")[];
  asksForCell: boolean;
  quiz: boolean;
  lastRevealed: number | null;
  ids: number[];
  names: string[];
  stage: "scores" | "masked" | "weights" | "difference";
  typed: boolean;
  selfLoops: boolean;
  typedWeights: boolean;
  note: { title: string; text: string } | null;
  headings: Heading[];
  numbers: Numbers | null;
}

/** What Streamlit hands to a component. */
interface Component {
  data: Uint8Array;
  parentElement: ShadowRoot;
  setStateValue(name: string, value: unknown): void;
}

type Attributes = Record<string, string | number | boolean | null | undefined>;
interface Tag {
  name: string;
  attributes: Attributes;
  children: (Tag | string)[];
}
type Content = Tag | string | false | null | undefined | Content[];
