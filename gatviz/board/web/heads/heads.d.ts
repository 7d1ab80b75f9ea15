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
