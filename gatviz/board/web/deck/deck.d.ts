// A deck, as `decks/playing.py` sends it. `decks/model.py` and `goals.py` explain the fields.

/** Allowed elements and text. */
type Words = (string | WordsElement)[];
interface WordsElement {
  name: string;
  attributes: Record<string, string>;
  children: Words;
}

type Player = import("./player.js").Player;
type Attempt = import("./attempt.js").Attempt;

type Destination = { page: string; query: Record<string, string> };
interface Link extends Destination {
  label: string;
  takes_scene: boolean;
}

interface Deck {
  name: string;
  /** It changes with anything in the deck. */
  version: string;
  title: string;
  lesson: boolean;
  projected: boolean;
  home: Link | null;
  next_links: Link[];
  start: string | null;
  steps: Step[];
}

interface Step {
  key: string;
  version: string;
  title: string;
  text: Words;
  question: Question | null;
  about: number | null;
  staging: Staging;
  thenPanels: string[] | null;
  /** The first holds the scene that the step opens on. Read them with `unfolded`. */
  frames: FrameChange[];
  /** Which of them holds the scene after the answer, or one that reaches the goal. */
  then: number | null;
  /** With no server: the step's scene in the live app, if that can do more with it. */
  live?: Link | null;
  /** With no server: whether the numbers are those of a real model's earlier run. */
  recording?: boolean;
}

/** What a step lays over the page of its scene. Null leaves the page's own. */
interface Staging {
  panels: string[] | null;
  edits: EditKind[] | null;
  /** Of the page's, by label. */
  controls: string[] | null;
  titles: [string, string] | null;
  headings: Page["headings"];
  figures: Page["figures"];
  /** In place of the scene's quiz. */
  hidden: Quiz | null;
  /** The player's own: Python's sentences are left out, since they would give an answer away. */
  silent?: boolean;
}

/** Where a tab has got to in a deck, so that a reload or a restart keeps it. */
interface Place {
  /** A place counts only for the same address, and until the learner starts over. */
  occasion: string;
  /** The step's. */
  key: string;
  version: string;
  /** A goal stays "right" once it has been reached. */
  phase: "asking" | "right" | "shown";
  /** What was typed, or the chosen option's letter. */
  given: string;
  projected: boolean;
}

type Question = { prompt: Words; hint: Words; explanation: Words } & (
  | { kind: "open" }
  | { kind: "choice"; options: Words[]; right: number }
  | { kind: "number"; accepted: number[]; slips: { value: number; hint: Words }[] }
  | { kind: "cell"; cells: [receiver: number, sender: number][] }
  | { kind: "goal"; conditions: Condition[]; least: Quantity | null }
);

interface Quantity {
  of: "score" | "weight" | "value" | "output" | "edges";
  node: number;
  index: number;
  /** 0 is the GAT. */
  side: number;
}

type Condition =
  | {
      kind: "between";
      quantity: Quantity;
      minus: Quantity | null;
      low: number | null;
      high: number | null;
    }
  | { kind: "reads"; receiver: number; sender: number; allowed: boolean }
  | { kind: "equal" }
  | { kind: "holds"; field: string; value: Scalar };
