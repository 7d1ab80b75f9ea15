// All that crosses between Python, a host and the board. `../contract.py` is Python's side of it.

// The scene, as `scene/model.py` defines it.

interface Point {
  x: number;
  y: number;
}
interface GraphNode extends Point {
  id: number;
  name: string;
  features?: number[];
}
type Edge = [from: number, to: number];

interface Drawing {
  nodes: GraphNode[];
  edges: Edge[];
  directed: boolean;
  scores: number[][];
  values: number[][];
  /** Empty until first edited: `Constants.startingVectors` stand in. */
  queries: number[][];
  keys: number[][];
  channels: string[];
  /** For the selected node's output. Empty if there is none. */
  target: number[];
  reading_order: boolean;
  is_mask: boolean;
  parameters: Record<string, number[][]>;
  example: string;
}

type Scalar = string | number | boolean;

/** The settings that the board reads itself. It only carries the others. */
interface Settings extends Record<string, Scalar> {
  mode: "typed" | "vectors" | "random";
  scaled: boolean;
  self_loops: boolean;
  causal: boolean;
  seed: number;
  heads: number;
}

type Stage = "scores" | "masked" | "weights" | "difference";

interface View {
  head: number;
  stage: Stage;
  sender: number | null;
  score_open: boolean;
  picture: "matrix" | "graphs" | "geometry";
  sides: "both" | "gat" | "transformer";
  plane_side: number;
  messages: number;
  arithmetic: boolean;
}

interface Quiz {
  on: boolean;
  by_row: boolean;
  /** Counted from what is given. */
  revealed_stages: number;
  revealed_rows: number[];
  /** The inputs are what the scores are made from. From a heatmap, `sought` is to be drawn. */
  given: "scores" | "inputs" | "heatmap";
  sought: Edge[];
  asked: number[];
  variant: number;
}

interface Scene {
  version: number;
  page: string;
  drawing: Drawing;
  settings: Settings;
  view: View;
  quiz: Quiz;
  controls: Record<string, Scalar>;
  selected: number | null;
  put_aside: Drawing | null;
}

// From the board to Python.

/** Put `value` at `path`; or, with `splice`, put its items in place of some of the list's. */
interface Change {
  path: (string | number)[];
  value: unknown;
  splice?: [start: number, count: number];
}

/** Something that only Python can do. `requests.py` names them. */
interface PythonRequest {
  name: string;
  text: string;
}

interface Message {
  session: string;
  epoch: number;
  revision: number;
  changes: Change[];
  request: PythonRequest | null;
  /** The key of the source that the board holds, which need not be sent again. */
  holding: string | null;
  /** And the version of its deck. */
  deck: string | null;
}

// From Python to the board.

interface Update {
  status: Status;
  page: Page;
  results: Results;
  constants: Constants;
  /** Until the board says that it holds this version. */
  deck?: Deck;
  /** Where no other update will follow: the answer for each head. */
  frames?: FrameChange[];
}

/** Python's answer for a scene. That is null until Python has seen the browser's. */
interface Frame {
  scene: Scene | null;
  page: Page;
  results: Results;
}
interface FrameChange {
  scene: Partial<Scene>;
  page?: Partial<Page>;
  results: Partial<Results>;
}

interface Status {
  /** Null for the visitor's own scene. Otherwise the name of a page's or a lesson's. */
  name: string | null;
  session: string;
  /** Raised by each change that starts in Python. */
  epoch: number;
  acknowledged: number;
  /** Python's scene, until the board is known to have seen this epoch. */
  scene: Scene | null;
  /** What this epoch's change does to the undo history. */
  history: "new step" | "same step" | "cleared";
  link: number | null;
  /** What was wrong with the acknowledged message. */
  reply: string | null;
}

type EditKind = "nodes" | "edges" | "numbers";

/** What a page puts on the board. */
interface Page {
  /** Null: those of the scene's picture. */
  panels: string[] | null;
  figures: Record<string, Figure>;
  note: [title: string, text: string] | null;
  conclusion: string;
  /** By panel: "graph", "complete", "heatmap0" or "heatmap1". */
  headings: Record<string, [title: string, caption: string] | undefined>;
  colours: Record<string, NodeColours | undefined>;
  /** The rules of masks. With these, the browser follows the selection and "layers" by itself. */
  patterns: Record<string, Pattern> | null;
  /** What the scene's `controls` are, where it has none. */
  defaults: Record<string, Scalar>;
  /** In place of the scene's choice of sides. */
  only_side: "gat" | "transformer" | null;
  /** Whether it waits for a job. The server sends another page by itself, when that is done. */
  pending: boolean;
  /** While a page is pending, the last one with the same subject stays on show. */
  subject: string;
  /** False if it shows nothing of the scene but its controls. */
  uses_drawing: boolean;
  /** Null for a plain graph. `scene/source.py` explains it. A penalty is a byte, and 255 is ∞. */
  source: {
    given: boolean;
    follows_edges: boolean;
    bias: { control: string; penalty: string; endless: number } | null;
  } | null;
  facts: Record<string, Scalar>;
  /** What the two sides are called. */
  titles: [string, string];
  edits: EditKind[];
  controls: Control[];
  /** Settings that the page uses in place of the scene's. */
  imposed: Record<string, Scalar>;
  /** With no server: which frame answers a request, by its name, a space and its text. */
  leadsTo?: Record<string, number>;
  /** With no server: whether it can show only the scenes that have a frame. */
  fixed?: boolean;
}

/** A number, a name, or an operator and its operands. */
type Tree = number | string | [string, ...Tree[]];
type Pattern = { title: string; used_by: string; tree: Tree };

/** A `field` is a place in the scene, such as "settings.seed". */
type Control = ControlKind & { /** If it is only for some. */ patterns?: string[] };
type ControlKind =
  | { kind: "choice"; label: string; field: string; options: [Scalar, string][]; caption: boolean }
  | { kind: "tabs"; label: string; value: string; options: [string, string][]; request: string }
  | { kind: "stepper"; label: string; field: string; values: Scalar[] }
  | { kind: "check"; label: string; field: string }
  | {
      kind: "number" | "slider";
      label: string;
      field: string;
      range: [number, number, number];
      endless?: boolean;
    }
  | { kind: "text"; label: string; text: string; request: string }
  | { kind: "copy"; label: string; text: string }
  | { kind: "request"; label: string; request: PythonRequest; primary: boolean }
  | { kind: "menu"; label: string; items: Control[] }
  | { kind: "reroll" | "own" | "keys" | "space" | "line" };

type Tone = "gat" | "transformer" | "plain" | "muted";

/** By node id. A node with no number is hatched, and one with a label has it beside it. */
interface NodeColours {
  numbers: Record<string, number>;
  top: number;
  gamma: number;
  tone: Tone;
  labels: Record<string, string>;
  quantity: string;
}

/** `scene/figures.py` explains these. */
interface Figure {
  title: string;
  caption: string;
  hint: string;
  tone: Tone;
  stacked: boolean;
  controls: Control[];
  parts: FigurePart[];
}
type FigurePart =
  | MatrixPart
  | BarsPart
  | LinesPart
  | GraphPart
  | ReplayPart
  | FlowPart
  | TablePart
  | { kind: "text"; text: string; style: string };
interface PicturePart {
  title: string;
  share: number;
}
interface MatrixPart extends PicturePart {
  kind: "matrix";
  cells: string;
  rows: string[];
  columns: string[];
  axes: [string, string];
  row_ids: number[] | null;
  column_ids: number[] | null;
  weights: boolean;
  top: number | null;
  sets: [string, string] | null;
}
interface BarsPart extends PicturePart {
  kind: "bars";
  quantity: string;
  dot: string;
  tone: Tone;
  top: number | null;
  bars: {
    label: string;
    value: number;
    text: string;
    id: number | null;
    tone: Tone | null;
    strong: boolean;
    tick: number | null;
    dots: number[];
    appends?: string;
  }[];
}
interface LinesPart extends PicturePart {
  kind: "lines";
  x: number[];
  series: { label: string; y: number[]; tone: Tone; dashed: boolean }[];
  axes: [string, string];
  log: boolean;
  range: [number, number] | null;
  mark: number | string | null;
}
/** `screens/training/figures.py` explains it. */
interface ReplayPart extends PicturePart {
  kind: "replay";
  places: [number, number][];
  classes: number[];
  labelled: boolean[];
  pairs: [number, number][];
  captions: string[];
  tone: Tone;
  levels: string;
  guesses: string;
  step: string;
}
interface FlowPart extends PicturePart {
  kind: "flow";
  field: string;
  lanes: {
    title: string;
    tone: Tone;
    steps: {
      value: string;
      label: string;
      place: number;
      off: boolean;
      skips_from: number | null;
    }[];
  }[];
  shared: [first: number, last: number];
  shared_title: string;
}
interface TablePart extends PicturePart {
  kind: "table";
  header: [string, string, string];
  rows: [string, number, number][];
}
interface GraphPart extends PicturePart {
  kind: "graph";
  edges: Edge[];
}

/** `scene/learning.py` explains it. */
interface Run {
  task: {
    keys: number[][];
    values: number[][];
    reads: boolean[];
    scaled: boolean;
    target: number[];
  };
  queries: number[][];
  ending: string;
}

/** What torch made of the scene that Python holds. A quiz's hidden rows are left out. */
interface Results {
  /** Each side's way to the target, if there is one. */
  runs: Run[];
  /** Null when the scores are in the drawing. */
  sourceKey: string | null;
  /** Null when the board holds it already. */
  source: PackedSource | null;
  rules: RuleHeading[];
  /** By receiver's id. On a large graph, the selected node's only. */
  sentences: Record<string, string>;
  /** (side, node, channel), packed: the board checks its own against them. */
  outputs: string | null;
  origin: { receiver: number; sender: number; steps: [string, string][][] } | null;
  localGap: number | null;
  example: {
    key: string;
    title: string;
    note: string;
    credit: string;
    needs: Record<string, Scalar>;
  } | null;
  /** The features and weights, when a quiz starts from them. `labels` name the columns. */
  givens: { name: string; labels: string[]; rows: string[][] }[];
  /** Whether Python can show how a score arises. */
  explains: boolean;
}

/** Scores and values before any mask, for each side or once for both. */
interface PackedSource {
  ids: number[];
  /** `scores` and `values` are float64 in base 64, row by row. */
  sides: { scores: string; values: string; scoring: Scoring }[];
}

/** What the scores are made of. */
type Scoring =
  | { rule: "dot"; queries: number[][]; keys: number[][]; scaled: boolean }
  | { rule: "gat"; receivers: number[]; senders: number[] }
  | { rule: "gatv2" | "typed" };

interface RuleHeading {
  rule: string;
  remark: string;
}

interface Palette {
  zero: string;
  positive: string;
  negative: string;
  accent: string;
  transformer: string;
  selected: string;
  muted: string;
}

interface Constants {
  palettes: { light: Palette; dark: Palette };
  limits: { nodes: number; name: number; magnitude: number; canvas: [number, number] };
  /** A query and a key for each node, by its id, in turn. */
  startingVectors: [number[], number[]][];
  /** The defaults of every field, for scenes that an earlier release stored. */
  blank: Scene;
}

// Between the board and what it is mounted in.

interface Theme {
  dark: boolean;
  /** CSS values. */
  ink: string;
  paper: string;
  border: string;
  font: string;
}

interface HostListener {
  update(update: Update): void;
  /** The connection or the theme has changed. */
  refresh(): void;
  /** Find out whether Python still answers. */
  probe(): void;
  /** The panels on screen, as SVG. */
  picture(): string;
}

interface Host {
  /** Deliver the first update and all later ones, until the signal is aborted. */
  listen(listener: HostListener, signal: AbortSignal): void;
  /** Absent where there is no Python. */
  server?: { online: boolean; send(message: Message, again: boolean): void };
  /** Absent where nothing is kept. Either may throw. */
  storage?: { tab(): Storage; lasting(): Storage; reloaded: boolean };
  /** Scenes that outlive one board, by `Status.name`. */
  open: Map<string | null, Sync>;
  theme(): Theme;
  /** Where undo and a clicker's keys are heard. */
  keys: EventTarget;
  onPresent?(presenting: boolean): void;
  /** Whether the board is part of a longer page, whose window says nothing of its room. */
  embedded?: boolean;
  /** Absent where there are no other pages. */
  go?(to: Destination, scene?: Scene): void;
  href?(to: Destination): string;
  /** Whether `go` can open this scene on its own page. By default it can. */
  explores?(scene: Scene): boolean;
}
