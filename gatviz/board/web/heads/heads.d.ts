// What `heads.py` sends. A `Packed` is deflated bytes in base 64.

type Packed = string;

interface HeadsData {
  sides: { title: string; tone: "gat" | "transformer" }[];
  layers: HeadsLayer[];
  texts: string[][];
  masks: Packed[];
  decimals: number;
  palettes: Constants["palettes"];
  notes: string[];
  faults: string[];
  checks: [string, boolean][];
  view: string;
  start: number[];
  graph: GraphData | null;
}

/** Names and masks are places in `texts` and `masks`. Lists are by side, and `heads` by head first. */
interface HeadsLayer {
  name: string;
  isSelf: boolean;
  isBoolean: boolean;
  receivers: number;
  senders: number;
  masks: (number | null)[];
  pictureShape: number[];
  pictures: Packed[];
  heads: ({ cells: Packed; rescaled: Packed | null; sums: Record<number, string> }[] | null)[];
}

/** A graph model's nodes, by row. A class is a place in `classes`, or negative for none. */
interface GraphData {
  names: string[];
  classes: string[];
  classOf: number[];
  isLabelled: boolean;
  accounts: Record<number, Account>;
  note: string;
}

/** Of one node. Weights are by head, and end with the mean of the heads. */
interface Account {
  sentences: string[];
  most: number | null;
  outcomes: Record<number, { words: string; flips: boolean }>;
  layers: {
    senders: { row: number; weights: string[] }[];
    rest: { count: number; weights: string[] } | null;
    remark: string;
  }[];
}
