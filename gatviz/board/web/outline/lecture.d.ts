// A lecture as its file holds it, and what `ui/lecture/` tells the views that edit it.

interface Slide extends Record<string, unknown> {
  key: string;
  title?: string;
  text?: string;
  scene: { page?: string; version?: number; drawing?: Partial<Drawing> };
  panels?: string[];
  question?: Record<string, any>;
}
type Lecture = { title: string; steps: Slide[] };

/** It changes the lecture, and returns what undoes that. */
type LectureEdit = (lecture: Lecture) => LectureEdit;

type LectureLimits = Record<"steps" | "title" | "words" | "parts" | "items", number>;
type PanelChoice = [name: string, title: string, shown: boolean];

/** What every one of these views is told. */
type LectureViewData = { limits: LectureLimits; migrated: Record<string, string | undefined> };

interface OutlineData extends LectureViewData {
  /** The lecture on show, and its address. */
  name: string;
  query: Record<string, string>;
  /** The name under which a tab keeps its place in it. */
  place: string;
  lectures: [name: string, label: string][];
  /** Their titles. */
  pages: Record<string, string>;
  /** Null if the browser keeps it. */
  lecture: Lecture | null;
  words: [markdown: string, words: Words][];
  panels: [opening: string, choices: PanelChoice[]][];
}

type FormField = import("./form.js").Field;
type FilledForm = import("./form.js").Filled;
