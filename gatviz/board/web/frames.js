// Python's answers, and which of them is about the scene on show.

import { same } from "./store/changes.js";
import { withField } from "./store/store.js";

/** What each row's numbers follow from. @param {Scene} scene */
export const mathsOf = ({ page, drawing, settings, view, controls }) => [
  page,
  controls,
  { ...drawing, example: "", nodes: drawing.nodes.map((node) => ({ ...node, x: 0, y: 0 })) },
  settings,
  view.head,
];

/** @param {Scene} a @param {Scene} b */
export const sameMaths = (a, b) => same(mathsOf(a), mathsOf(b));

/** With the page's defaults, and the settings that it imposes. @param {Scene} scene @param {Page} page @returns {Scene} */
export const onPage = (scene, { defaults, imposed }) => ({
  ...scene,
  controls: { ...defaults, ...scene.controls },
  settings: { ...scene.settings, ...imposed },
});

/** Each frame travels as its changes to the one before. @param {FrameChange[]} changes @param {Partial<Frame>} [before] */
export function unfolded(changes, before = {}) {
  return changes.map(({ scene, page, results }) => {
    before = /** @type {Frame} */ ({
      scene: { ...before.scene, ...scene },
      page: { ...before.page, ...page },
      results: { ...before.results, ...results },
    });
    return /** @type {Frame} */ (before);
  });
}

/** What Python's part of a page follows from. @param {Scene} scene @param {Page} page */
function askedOf(scene, page) {
  const shown = onPage(scene, page);
  if (page.patterns) delete shown.controls.layers;
  return mathsOf(shown);
}

/** Whether the frame's page holds for this scene's selection. @param {Frame} frame @param {Scene} scene */
export const fitsSelection = (frame, { selected }) =>
  Boolean(frame.page.patterns) || frame.scene?.selected === selected;

/** Whether the frame has this scene's numbers. @param {Frame} frame @param {Scene} scene */
export const hasNumbersOf = ({ scene: answered, page }, scene) =>
  answered !== null && same(askedOf(answered, page), askedOf(scene, page));

/** @param {Frame[]} frames @param {Scene} scene */
export const hasFrame = (frames, scene) =>
  frames.some((frame) => fitsSelection(frame, scene) && hasNumbersOf(frame, scene));

/** With no server: the scene that a request leads to. @param {Board["display"]} display @param {string} request */
export function recordedAnswer({ frames, page, scene }, request) {
  const after = frames[page.leadsTo?.[request] ?? -1]?.scene;
  // One frame of a mask stands for any number of layers.
  return after && page.patterns
    ? withField(after, "controls.layers", scene.controls.layers)
    : after;
}

/** Whether Python would have nothing more to say. @param {Frame} frame @param {Scene} scene */
export function answers(frame, scene) {
  const { scene: answered, page, results } = frame;
  if (!answered || page.pending || scene.view.score_open || !hasNumbersOf(frame, scene))
    return false;
  if (page.panels) return fitsSelection(frame, scene) && same(answered.quiz, scene.quiz);
  const asked = (/** @type {Scene} */ { quiz }) => [quiz.on, quiz.given];
  const hasSentence = scene.selected === null || scene.selected in results.sentences;
  return hasSentence && same(asked(answered), asked(scene));
}

/** A page that waits for a job holds no numbers. The last ones stay up, and editing goes on. @param {Frame} shown @param {Frame} frame @returns {Frame} */
export function whileWaiting(shown, frame) {
  const { pending, subject, controls, note, defaults } = frame.page;
  if (!pending || !subject || subject !== shown.page.subject) return frame;
  const figures = Object.fromEntries(
    Object.entries(shown.page.figures).map(([name, figure]) => [
      name,
      { ...figure, caption: (frame.page.figures[name] ?? figure).caption },
    ]),
  );
  return {
    scene: frame.scene,
    page: { ...shown.page, pending, controls, note, defaults, figures },
    results: { ...shown.results, sentences: {}, outputs: null, localGap: null },
  };
}
