// A slide's question as fields of a form, and back. `decks/model.py` says what each kind holds.

import { TOLERANCE } from "../answers.js";
import { letterOf } from "../deck/judging.js";
import { readNumber } from "../number.js";
import { Refusal } from "./edits.js";

const LETTERS = Array.from({ length: 8 }, (_, at) => letterOf(at));
const ANSWER_FIELDS = ["kind", "options", "right", "number", "row", "column"];

/** @param {Slide} step @param {number} limit of characters @returns {FormField[]} */
export function questionFields({ question = {}, scene }, limit) {
  const { kind = "open", prompt, explanation, options, right, accepted, cells } = question;
  const nodes = (scene.drawing?.nodes ?? []).map(({ id, name }) => [String(id), name]);
  const kinds = [
    ["open", "Words, not checked"],
    ["choice", "Multiple choice"],
    ["number", "A number"],
    ...(nodes.length || kind === "cell" ? [["cell", "A cell of a heatmap"]] : []),
    ...(kind === "goal" ? [["goal", "The lesson’s goal"]] : []),
  ];
  /** @param {string} name @param {string} label @param {number | undefined} value @param {string[][]} choices */
  const list = (name, label, value, choices) => ({
    name,
    label,
    value: String(value ?? ""),
    choices: [["", "Choose…"], ...choices],
  });
  const letters = LETTERS.map((letter, at) => [String(at), letter]);
  const [choices, number] = ["Choices, one to a line", `The right number, to within ${TOLERANCE}`];
  return [
    { name: "prompt", label: "Question", value: prompt, limit, rows: 2 },
    { name: "kind", label: "Kind of answer", value: kind, choices: kinds },
    { name: "options", label: choices, value: options?.join("\n"), rows: 4, kind: "choice" },
    { ...list("right", "The right choice", right, letters), kind: "choice" },
    { name: "number", label: number, value: String(accepted?.[0] ?? ""), kind: "number" },
    { ...list("row", "The right cell’s row", cells?.[0][0], nodes), kind: "cell" },
    { ...list("column", "The right cell’s column", cells?.[0][1], nodes), kind: "cell" },
    {
      name: "explanation",
      label: "Answer or explanation, hidden at first",
      value: explanation,
      limit,
      rows: 2,
    },
  ];
}

/**
 * The step's fields that this form changes. What was not retyped stays, such as a lesson's hints.
 * @param {Slide} step @param {FilledForm} filled @param {number} limit of characters
 */
export function asked({ question = {} }, { typed, values, shown }, limit) {
  const retyped = ANSWER_FIELDS.some((name) => name in typed);
  const { kind = "open" } = retyped ? values : question;
  const words = {
    prompt: typed.prompt ?? question.prompt ?? "",
    explanation: typed.explanation ?? question.explanation ?? "",
  };
  const reworded = retyped || "prompt" in typed || "explanation" in typed;
  if (reworded && !words.prompt && !(words.explanation && kind === "open")) {
    if (retyped && kind !== "open") throw new Refusal("Write the question.");
    return { question: null, hidden: null, then: null, then_panels: null };
  }
  if (kind === "cell" && shown && !shown.some((name) => name.startsWith("heatmap")))
    throw new Refusal("A cell is picked in a heatmap, so show one among the panels.");
  if (!retyped) return reworded ? { question: { kind, ...question, ...words } } : {};
  const hint = kind === question.kind ? question.hint : undefined;
  return { question: { kind, ...words, hint, ...rightAnswer(values, limit) } };
}

/** @param {FilledForm["values"]} values @param {number} limit */
function rightAnswer({ kind, options, right, number, row, column }, limit) {
  if (kind === "choice") return choice(options, right, limit);
  if (kind === "number") {
    const read = number ? readNumber(number) : "it is missing";
    if (typeof read === "string") throw new Refusal(`The right number: ${read}.`);
    return { accepted: [read] };
  }
  if (kind !== "cell") return {};
  if (!row || !column) throw new Refusal("Choose the right cell’s row and column.");
  return { cells: [[Number(row), Number(column)]] };
}

/** @param {string} text @param {string} right its place, from 0 @param {number} limit */
function choice(text, right, limit) {
  const lines = text.split("\n").flatMap((line) => line.trim() || []);
  if (lines.length < 2 || lines.length > LETTERS.length)
    throw new Refusal(`Give 2 to ${LETTERS.length} choices, one to a line, not ${lines.length}.`);
  if (lines.some((line) => [...line].length > limit))
    throw new Refusal(`A choice holds up to ${limit.toLocaleString("en")} characters.`);
  if (!right || Number(right) >= lines.length)
    throw new Refusal(`Choose the right choice, from A to ${LETTERS[lines.length - 1]}.`);
  // The player letters them, so letters that were typed would show twice.
  const bare = lines.map(
    (line, at) => RegExp(`^\\(?${LETTERS[at]}[.)]\\s+(.+)`, "is").exec(line)?.[1],
  );
  return { options: bare.every(Boolean) ? bare : lines, right: Number(right) };
}
