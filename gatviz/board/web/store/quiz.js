// How far each row of a quiz is revealed, and stepping through it.

/** As `Revealed` in `scene/revealed.py`. */
export const REVEALED = { inputs: -1, scores: 0, mask: 1, exp: 2, weights: 3, output: 4 };

/** @param {Quiz} quiz */
const startOf = (quiz) => (quiz.given === "inputs" ? REVEALED.inputs : REVEALED.scores);

/** Whether the graph is to be drawn from its heatmap. @param {Quiz} quiz */
export const isInverse = (quiz) => quiz.on && quiz.given === "heatmap";

/** @param {Quiz} quiz @param {number} id */
export const revealedIn = (quiz, id) =>
  quiz.on && !quiz.revealed_rows.includes(id)
    ? Math.min(startOf(quiz) + quiz.revealed_stages, REVEALED.output)
    : REVEALED.output;

/** @param {Scene} scene @param {Partial<Quiz>} changes @returns {Scene} */
const withQuiz = (scene, changes) => ({ ...scene, quiz: { ...scene.quiz, ...changes } });

/** The next hidden row, from the selected one, which it then selects. @param {Scene} scene */
export function revealRow(scene) {
  const ids = scene.drawing.nodes.map((node) => node.id);
  const at = ids.indexOf(scene.selected ?? -1);
  const done = scene.quiz.revealed_rows.filter((id) => ids.includes(id));
  const next = [...ids.slice(at), ...ids.slice(0, at)].find((id) => !done.includes(id));
  if (next === undefined) return scene;
  return { ...withQuiz(scene, { revealed_rows: [...done, next] }), selected: next };
}

/** @param {Scene} scene */
export function revealNext(scene) {
  const { by_row, revealed_stages } = scene.quiz;
  if (isInverse(scene.quiz)) return withQuiz(scene, { revealed_stages: 1 });
  if (by_row) return revealRow(scene);
  const stages = REVEALED.output - startOf(scene.quiz);
  return withQuiz(scene, { revealed_stages: Math.min(revealed_stages + 1, stages) });
}

/** @param {Scene} scene */
export function hideLast(scene) {
  const { by_row, revealed_stages, revealed_rows } = scene.quiz;
  if (!revealed_rows.length || (!by_row && revealed_stages))
    return withQuiz(scene, { revealed_stages: Math.max(revealed_stages - 1, 0) });
  const left = revealed_rows.slice(0, -1);
  return { ...withQuiz(scene, { revealed_rows: left }), selected: left.at(-1) ?? scene.selected };
}

/** @param {Scene} scene */
export const hideAll = (scene) => withQuiz(scene, { revealed_stages: 0, revealed_rows: [] });

/** The scene may now be edited, so it is a sheet's question no longer. @param {Scene} scene */
export function switchedOff(scene) {
  const given = scene.quiz.given === "inputs" ? "inputs" : "scores";
  return withQuiz(hideAll(scene), { on: false, given, sought: [], asked: [], variant: 0 });
}
