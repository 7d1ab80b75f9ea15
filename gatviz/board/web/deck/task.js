// A step's question, the learner's answer, and the verdict.

import { button, classes, tag } from "../dom.js";
import { short } from "../format.js";
import { nameOf } from "../store/edits.js";
import { cellName, letterOf, solutionOf } from "./judging.js";
import { wordsPicture } from "./words.js";

/** Each part keeps its place, so that the focus and the live regions survive a redraw. @param {Player} player @returns {Content} */
export function taskPicture(player) {
  const { attempt, board } = player;
  const { question, about, live, recording } = attempt.step;
  const links = attempt.explained && !board.presenting ? linksPicture(player) : [];
  if (live && !board.presenting) links.push(button("live", live.label, { class: "quiet" }));
  if (!question && about === null && !links.length && !recording) return null;
  return [
    tag(
      "form",
      { "aria-labelledby": "prompt" },
      tag("div.prompt", { id: "prompt" }, question && wordsPicture(question.prompt)),
      question?.kind === "choice" && optionsPicture(attempt, question),
      tag("div.answer", !attempt.explained && answerPicture(player)),
    ),
    tag("p.subject", { role: "status" }, subjectPicture(attempt)),
    tag(
      "div.outcome",
      verdictPicture(attempt),
      // The explanation keeps its room on a slide, so that the picture stays still when it comes.
      board.presenting &&
        question &&
        !attempt.explained &&
        tag("div.held", explanationPicture(attempt, question, "shown")),
    ),
    tag("p.score", scorePicture(player)),
    recording && tag("p.recording", "These numbers are a recording of the real model."),
    tag("div.links", links),
  ];
}

/** @param {Attempt} attempt @param {Question & {kind: "choice"}} question */
const optionsPicture = ({ asking, given }, { options, right }) =>
  tag(
    "div.options",
    { role: "radiogroup", "aria-labelledby": "prompt", class: !asking && "answered" },
    options.map((option, at) =>
      tag(
        "label",
        { class: classes({ right: !asking && at === right }) },
        tag("input", {
          type: "radio",
          name: "option",
          value: letterOf(at),
          checked: given === letterOf(at),
          disabled: !asking,
        }),
        tag("b.letter", letterOf(at)),
        wordsPicture(option),
      ),
    ),
  );

/** The field and the buttons of a question that is still to be answered. @param {Player} player @returns {Content} */
function answerPicture({ attempt, board, lecturing }) {
  const { question } = attempt.step;
  if (!question) return null;
  if (question.kind === "open")
    return !lecturing && button("show", "Show the answer", { class: "primary" });
  const hasHint = question.hint.length > 0;
  const canShow = !lecturing && (!attempt.goal || attempt.then);
  return [
    question.kind === "number" &&
      tag("input", {
        type: "text",
        value: attempt.given,
        "aria-labelledby": "prompt",
        autocomplete: "off",
        maxlength: 40,
      }),
    !attempt.goal && tag("button.primary", { "data-action": "check" }, "Check"),
    hasHint && button("hint", "A hint", { class: "quiet" }),
    canShow && (attempt.helped || !hasHint) && button("show", "Show me", { class: "quiet" }),
    question.kind === "cell" &&
      tag("span.cell-name", board.picked && `Picked: ${cellName(board.drawing, board.picked)}`),
  ];
}

/** @param {Attempt} attempt @returns {Content} */
function subjectPicture({ step: { about }, board: { scene, drawing } }) {
  if (about === null || scene.selected === null || about === scene.selected) return null;
  if (!drawing.nodes.some(({ id }) => id === about)) return null;
  return [
    `The picture is now about ${nameOf(drawing, scene.selected)}. `,
    button("subject", `Go back to ${nameOf(drawing, about)}`),
  ];
}

/** @param {Attempt} attempt */
function verdictPicture(attempt) {
  const { fault, explained, phase, step } = attempt;
  const right = explained && (attempt.goal ? !attempt.showsSolution : phase === "right");
  return tag(
    "div.verdict",
    { role: "status", tabindex: -1, class: classes({ right, wrong: fault?.tried }) },
    fault && tag("div", fault.tried && lead("Not yet."), wordsPicture(fault.advice)),
    explained &&
      step.question &&
      explanationPicture(attempt, step.question, right ? "right" : "shown"),
  );
}

/** @param {Attempt} attempt @param {Question} question @param {"right" | "shown"} how @returns {Content} */
function explanationPicture({ goal, first, then }, question, how) {
  const solution = solutionOf(question, first.drawing);
  const shown = goal && then ? "Here is one way." : solution && `The answer: ${solution}.`;
  const opening = how === "shown" ? shown : goal ? "Done." : "Right.";
  if (!opening && !question.explanation.length) return null;
  return tag("div", opening && lead(opening), wordsPicture(question.explanation));
}

/** @param {string} text */
const lead = (text) => [tag("b.lead", text), " "];

/** @param {Player} player @returns {Content} */
function scorePicture({ attempt: { goal, score, step }, progress, deck }) {
  if (score === null || Number.isNaN(score)) return null;
  const best = progress?.best(deck.name, step.key) ?? null;
  const counted = goal?.least?.of === "edges" ? "Edges" : "Now";
  return [`${counted}: ${short(score)}.`, best !== null && ` Your best: ${short(best)}.`];
}

/** The first link is the Next button. @param {Player} player @returns {Tag[]} */
function linksPicture({ nextLinks, board, deck }) {
  const links = nextLinks.map(({ label }, at) =>
    button("link", label, { class: "quiet", "data-link": at }),
  );
  const hasPage = board.host.go && (board.host.explores?.(board.scene) ?? true);
  const hasScene = deck.lesson && hasPage && board.page.panels?.length !== 0;
  const label = board.scene.page === "explore" ? "Open in Explore" : "Open with all its controls";
  const endsThere = deck.next_links[0]?.takes_scene;
  const explores = hasScene && !endsThere && !nextLinks.some((link) => link.takes_scene);
  return [...links.slice(1), ...(explores ? [button("explore", label, { class: "quiet" })] : [])];
}
