// The board's own types. What it shares with Python and its host is in `contract.d.ts`.

declare module "*.css" {
  const text: string;
  export default text;
}

type Sync = import("./store/sync.js").Sync;
type ViewHost = import("./views.js").ViewHost;

type MatrixName = "scores" | "queries" | "keys" | "values";
type Mode = "explore" | "step" | "present" | "paper";

/** A cell or an edge, by node ids. With no sender, the node itself. */
interface Spot {
  receiver: number;
  sender: number | null;
}

/** Matrices run row by row: receiver i and sender j are at i × n + j. */
interface Source {
  kind: Numbers["source"];
  ids: number[];
  sides: { scores: Float64Array; values: number[][]; scoring: Scoring }[];
}

interface Scale {
  top: number;
  gamma: number;
  signed: boolean;
}

interface Heading extends RuleHeading {
  title: string;
  reads: string;
  indexSet: string;
}

/** One side's numbers. NaN and null are hidden by a quiz. */
interface Side {
  scores: Float64Array;
  scoring: Scoring;
  mask: Uint8Array;
  weights: Float64Array;
  values: number[][];
  outputs: (number[] | null)[];
  /** The stage on show, and the outputs that go beside it. */
  cells: Float64Array;
  beside: (number[] | null)[];
}

/** The GAT, then the Transformer. */
interface Numbers {
  ids: number[];
  names: string[];
  stage: Stage;
  /** Where the scores come from. */
  source: Settings["mode"] | "given";
  /** Whether that is the drawing, so that they can be edited. */
  typed: boolean;
  /** Whether both sides have the same scores and values. */
  shared: boolean;
  sides: Side[];
  /** How far each row is revealed. */
  revealed: number[];
  scale: Scale;
  outputTop: number;
}

interface Working {
  scores: number[];
  shift: number | null;
  exps: number[] | null;
  sum: number | null;
  total: number | null;
  output: number[] | null;
}

/** A control that the board makes for itself. */
type LocalControl =
  | Control
  | { kind: "action"; label: string; run: () => void; attributes: Attributes }
  | { kind: "menu"; label: string; items: LocalControl[] };

interface Panel {
  draw(): void;
  /** Redraw only what follows the pointer. */
  light?(): void;
  /** Give up a gesture or close a menu. Returns whether there was one. */
  dismiss?(): boolean;
}

/** By `data-action`. Each gets its button's data. */
type Actions = Record<string, (data: DOMStringMap) => void>;
type Attributes = Record<string, string | number | boolean | null | undefined>;
interface Tag {
  name: string;
  attributes: Attributes;
  children: (Tag | string)[];
}
type Content = Tag | string | false | null | undefined | Content[];
