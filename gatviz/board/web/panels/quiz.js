// A quiz's controls: revealing step by step, and checking a typed row.

import { sameMaths } from "../display.js";
import { button, find, onActions, patch, tag } from "../dom.js";
import { clipped } from "../format.js";
import { nameOf } from "../store/edits.js";
import { hideAll, hideLast, revealNext, revealRow } from "../store/quiz.js";
import { withField } from "../store/store.js";

/** @typedef {import("../board.js").Board} Board */

export class QuizBar {
  /** @type {(Reply & {about: Scene}) | null} */
  #verdict = null;

  /** @param {Board} board @param {HTMLElement} element */
  constructor(board, element) {
    this.board = board;
    this.element = element;
    onActions(element, {
      stages: () => board.change(withField(board.scene, "quiz.by_row", false)),
      rows: () => board.change(withField(board.scene, "quiz.by_row", true)),
      back: () => board.change(hideLast(board.scene)),
      next: () => board.change(revealNext(board.scene)),
      hide: () => board.change(hideAll(board.scene)),
      row: () => board.change(revealRow(board.scene)),
      print: () => board.ask("dialog", "print"),
    });
    element.addEventListener("submit", (event) => {
      event.preventDefault();
      const fields = /** @type {HTMLInputElement[]} */ (
        ["select", "input"].map((name) => find(element, name))
      );
      board.ask("check", fields.map((field) => field.value).join("\n"));
    });
  }

  /** @param {Reply} reply @param {Scene | null} about */
  judge(reply, about) {
    this.#verdict = about && { ...reply, about };
  }

  draw() {
    const { board } = this;
    const { quiz, selected } = board.scene;
    if (!board.quizzing || selected === null) return patch(this.element);
    const name = clipped(nameOf(board.drawing, selected), 12);
    patch(
      this.element,
      tag(
        "div.choice",
        { role: "group", "aria-label": "Reveal by" },
        tag("span.caption", {}, "Reveal by"),
        button("stages", "Stage", { "aria-pressed": String(!quiz.by_row) }),
        button("rows", "Row", { "aria-pressed": String(quiz.by_row) }),
      ),
      button("back", "Back"),
      button("next", "Reveal", { class: "primary", title: "Page Down, or a clicker" }),
      button("hide", "Hide all"),
      board.connection && [
        tag(
          "form",
          {},
          tag(
            "select",
            { "aria-label": "What you worked out" },
            board.display.results.questions.map((question) => tag("option", {}, question)),
          ),
          tag("input", {
            "aria-label": "Your answer for the selected node",
            placeholder: `for node ${name}, such as 0.5 0.25 …`,
            autocomplete: "off",
          }),
          tag("button", {}, "Check"),
        ),
        button("print", "Print"),
        tag("p.verdict", { role: "status" }, this.#verdictPicture(selected)),
      ],
    );
  }

  /** @param {number} selected @returns {Content} */
  #verdictPicture(selected) {
    const [verdict, { scene, display }] = [this.#verdict, this.board];
    if (verdict?.about.selected !== selected || !sameMaths(verdict.about, scene)) return null;
    const right = verdict.kind === "right";
    return [
      tag("b", {}, right ? "Right." : "Not yet."),
      ` ${verdict.text} `,
      right && display.isHidden(selected) && button("row", "Reveal this row"),
    ];
  }
}
