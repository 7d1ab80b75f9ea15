// The bar that moves through a deck.

import { button, classes, tag } from "../dom.js";
import { canFillScreen, hasRoomToProject } from "./projector.js";

const MOST_NUMBERED = 9;

/** @param {Player} player @returns {Content} */
export function stepsPicture(player) {
  const { board, deck, attempt, lecturing } = player;
  const [back, forward] = [player.move(-1), player.move(1)];
  const step = lecturing ? "slide" : "step";
  const backLabel = back === "quiz" || back === "answer" ? "Hide" : `Previous ${step}`;
  /** @type {Record<string, string>} */
  const labels = {
    quiz: "Reveal",
    answer: "Answer",
    step: `Next ${step}`,
    leave: player.nextLinks[0]?.label,
    none: "The end",
  };
  const canStop = board.presenting || (lecturing && deck.home && board.host.go);
  // With no server, only the explorer has more that works than a step shows.
  const hasMore = board.connection || attempt.frames.every(({ page }) => !page.panels);
  return [
    button("back", "←", { "aria-label": backLabel, title: backLabel, disabled: back === "none" }),
    !lecturing && deck.steps.length <= MOST_NUMBERED ? numbers(player) : jumpList(player),
    button("next", labels[forward], {
      class: classes({ primary: lecturing || attempt.explained }),
      disabled: forward === "none",
    }),
    tag(
      "div.tools",
      lecturing && [
        // A graph has an Unlock of its own.
        board.lockable &&
          !board.display.panels.includes("graph") &&
          button("unlock", board.unlocked ? "Lock" : "Unlock"),
        button("reset", "Reset"),
        hasMore && button("controls", "Controls", { "aria-pressed": String(attempt.controlsOpen) }),
      ],
      !board.presenting && hasRoomToProject() && button("project", "Project"),
      canStop && button("stop", "Stop"),
      board.presenting && canFillScreen() && button("full", "Full screen"),
    ),
  ];
}

/** @param {Player} player */
const numbers = (player) =>
  tag(
    "div.numbers",
    { role: "group", "aria-label": "Steps" },
    player.deck.steps.map((step, at) => {
      const finished = player.isFinished(step);
      return button("jump", String(at + 1), {
        "data-step": at,
        class: classes({ finished }),
        "aria-label": `Step ${at + 1}${finished ? ", done" : ""}`,
        "aria-current": at === player.at && "step",
      });
    }),
  );

/** @param {Player} player */
function jumpList(player) {
  const { steps, title } = player.deck;
  return tag(
    "select",
    { "aria-label": player.lecturing ? "Slide" : "Step" },
    steps.map((step, at) => {
      const tick = player.isFinished(step) && !player.lecturing ? " ✓" : "";
      return tag("option", `${at + 1}/${steps.length} · ${step.title || title}${tick}`);
    }),
  );
}
