// A quiz's controls: revealing step by step, and checking a typed row.

import { sameMaths } from "../frames.js";
import { button, find, onActions, patch, pressed, tag } from "../dom.js";
import { clipped, formula } from "../format.js";
import { unpack } from "../numbers.js";
import { nameOf } from "../store/edits.js";
import { hideAll, hideLast, isInverse, revealNext, revealRow } from "../store/quiz.js";
import { setField } from "../store/store.js";
import { questionsOf, verdictOnGraph, verdictOnRow } from "../store/verdict.js";
import { choicePicture } from "./toolbar.js";

/** @typedef {import("../store/verdict.js").Verdict} Verdict */

export class QuizBar {
  /** @type {{about: Scene, judge: () => Verdict | null, verdict?: Verdict | null} | null} */
  #answer = null;

  /** @param {Board} board @param {HTMLElement} element */
  constructor(board, element) {
    this.board = board;
    this.element = element;
    onActions(element, {
      stages: () => setField(board, "quiz.by_row", false),
      rows: () => setField(board, "quiz.by_row", true),
      back: () => board.change(hideLast(board.scene)),
      next: () => board.change(revealNext(board.scene)),
      hide: () => board.change(hideAll(board.scene)),
      row: () => board.change(revealRow(board.scene)),
      scores: () => setField(board, "quiz.given", "scores"),
      inputs: () => setField(board, "quiz.given", "inputs"),
      graph: () =>
        this.#check(() => {
          const [heatmap] = /** @type {MatrixPart[]} */ (board.page.figures.sought?.parts ?? []);
          return heatmap ? verdictOnGraph(board.scene, unpack(heatmap.cells)) : null;
        }),
      homework: () => board.ask("dialog", "homework"),
    });
    element.addEventListener("submit", (event) => {
      event.preventDefault();
      const [question, typed] = ["select", "input"].map(
        (name) => /** @type {HTMLInputElement} */ (find(element, name)).value,
      );
      this.#check(() => {
        const [{ allNumbers, waiting }, { selected }] = [board.display, board.scene];
        if (waiting || !allNumbers || selected === null) return null;
        return verdictOnRow(allNumbers, selected, question, typed);
      });
    });
  }

  /** @param {() => Verdict | null} judge null until Python has sent the numbers */
  #check(judge) {
    this.#answer = { about: this.board.scene, judge };
    this.draw();
  }

  get showsGivens() {
    const { quizzing, scene } = this.board;
    return quizzing && scene.quiz.given === "inputs" && scene.settings.mode === "random";
  }

  draw() {
    const { board } = this;
    const { quiz, selected } = board.scene;
    if (!board.quizzing || selected === null) return patch(this.element);
    const verdict = tag("p.verdict", { role: "status" }, this.#verdictPicture(selected));
    if (isInverse(quiz))
      return patch(
        this.element,
        button("graph", "Check my graph", { class: "primary" }),
        quiz.revealed_stages ? button("hide", "Hide the answer") : button("next", "Reveal"),
        verdict,
      );
    const { mode, gat_rule } = board.scene.settings;
    const inputs = mode === "vectors" ? "q and k" : gat_rule === "gat" ? "h, W and a" : "h and W";
    const fromInputs = quiz.given === "inputs";
    const name = clipped(nameOf(board.drawing, selected), 12);
    const questions = questionsOf(board.scene, board.display.sides);
    const options = questions.map((question) => tag("option", question));
    patch(
      this.element,
      !quiz.variant && [
        choicePicture("Reveal by", true, [
          button("stages", "Stage", pressed(!quiz.by_row)),
          button("rows", "Row", pressed(quiz.by_row)),
        ]),
        mode !== "typed" &&
          choicePicture("Start from", true, [
            button("scores", "the scores", pressed(!fromInputs)),
            button("inputs", inputs, pressed(fromInputs)),
          ]),
      ],
      button("back", "Back"),
      button("next", "Reveal", { class: "primary", title: "Page Down, or a clicker" }),
      button("hide", "Hide all"),
      tag(
        "form",
        tag("select", { "aria-label": "What you worked out" }, options),
        tag("input", {
          "aria-label": "Your answer for the selected node",
          placeholder: `for node ${name}, such as 0.5 0.25 …`,
          autocomplete: "off",
        }),
        tag("button", "Check"),
      ),
      board.connection && !board.player && !quiz.variant && button("homework", "Homework…"),
      verdict,
      this.showsGivens && givensPicture(board.display),
    );
  }

  /** @param {number} selected @returns {Content} */
  #verdictPicture(selected) {
    const [answer, { scene, display }] = [this.#answer, this.board];
    if (answer?.about.selected !== selected || !sameMaths(answer.about, scene)) return null;
    answer.verdict ??= answer.judge();
    if (!answer.verdict) return null;
    const { right, text } = answer.verdict;
    const hidden = !isInverse(scene.quiz) && display.isHidden(selected);
    const reveal = right && hidden && button("row", "Reveal this row");
    return [tag("b", right ? "Right." : "Not yet."), ` ${text} `, reveal];
  }
}

/** The features and weights that the scores are to be worked from. @param {Board["display"]} display */
function givensPicture({ results, confirmed }) {
  /** @param {string} kind @param {string[]} cells */
  const line = (kind, cells) =>
    tag(
      "tr",
      cells.map((cell) => tag(kind, cell)),
    );
  const givens = results.givens.map(({ name, labels, rows }) => {
    const names = labels.map((label) => clipped(label, 10));
    const head = names.length > 0 && tag("thead", line("th", names));
    const body = rows.map((row) => line("td", row));
    const table = tag("table", { "aria-label": name }, head, tag("tbody", body));
    const symbol = tag("span.formula", formula(`${name} =`));
    return tag("div", symbol, name === "slope" ? rows[0][0] : table);
  });
  return tag("div.givens", { class: !confirmed && "outdated" }, givens);
}

/** A title, and what to do. @param {Scene} scene @returns {[string, string]} */
export function quizNote({ quiz, drawing }) {
  const title = quiz.variant ? `Variant ${quiz.variant}` : "Quiz";
  const asked = drawing.nodes.filter(({ id }) => quiz.asked.includes(id));
  const some = asked.length > 0 && asked.length < drawing.nodes.length;
  const rows = some
    ? ` in the row${asked.length > 1 ? "s" : ""} of ${asked.map(({ name }) => clipped(name, 12)).join(", ")}`
    : "";
  const task = isInverse(quiz)
    ? "Draw the graph that gives this heatmap."
    : `Work out each “?”${rows}.`;
  return [title, `${task} This is practice, not an exam: anyone can reveal the answers.`];
}
