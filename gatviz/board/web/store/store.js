// The scene that the browser owns, and its history.

import { same } from "./changes.js";
import { hideAll, switchedOff } from "./quiz.js";

const UNDO_LIMIT = 200;

/** What undo puts back. How the scene is looked at is no edit. @param {Scene} scene */
const undoable = ({ drawing, settings, controls }) => ({ drawing, settings, controls });

export class Store {
  /** @type {Scene[]} */ future = [];
  /** @type {unknown} */ #gesture = null;

  /** @param {Scene} scene @param {Scene[]} past @param {number | null} link the last one opened */
  constructor(scene, past = [], link = null) {
    this.scene = withValidSelection(scene);
    this.past = past;
    this.link = link;
  }

  /** @param {Scene} scene @param {unknown} [gesture] changes in a row that share it are one undo */
  change(scene, gesture) {
    const edited = !same(undoable(scene), undoable(this.scene));
    if (edited && (gesture === undefined || gesture !== this.#gesture)) {
      this.past = [...this.past.slice(1 - UNDO_LIMIT), this.scene];
      this.future = [];
    }
    if (edited) this.#gesture = gesture;
    this.scene = withValidSelection(scene);
  }

  /** Start again from this scene, with nothing to undo. @param {Scene} scene */
  reset(scene) {
    Object.assign(this, { scene: withValidSelection(scene), past: [], future: [] });
  }

  /** What follows from the last change is no step of its own. @param {Scene} scene */
  complete(scene) {
    this.scene = withValidSelection(scene);
  }

  /**
   * Make a change as if it had come when `step` was the last to undo, before all edits since.
   * @param {Scene | undefined} step @param {(scene: Scene) => Scene} changed @param {boolean} isStep whether it has an undo of its own
   */
  changeAfter(step, changed, isStep) {
    const at = step ? this.past.lastIndexOf(step) + 1 : 0;
    const since = [...this.past.slice(at), this.scene];
    const redone = since.map((scene) => withValidSelection(changed(scene)));
    const edited = !same(undoable(redone[0]), undoable(since[0]));
    const before = this.past.slice(0, at).concat(edited && isStep ? [since[0]] : []);
    this.past = [...before, ...redone.slice(0, -1)].slice(-UNDO_LIMIT);
    this.scene = redone[redone.length - 1];
    if (edited && isStep) this.future = [];
  }

  /** Undo, or redo. @param {"past" | "future"} from */
  restore(from) {
    const other = this[from].pop();
    if (!other) return;
    this[from === "past" ? "future" : "past"].push(this.scene);
    this.#gesture = null;
    this.scene = withValidSelection({
      ...this.scene,
      ...undoable(other),
      selected: other.selected,
    });
  }
}

/** @param {Scene} scene @returns {Scene} */
function withValidSelection(scene) {
  const { nodes } = scene.drawing;
  const exists = (/** @type {number | null} */ id) => nodes.some((node) => node.id === id);
  if (exists(scene.selected) && (scene.view.sender === null || exists(scene.view.sender)))
    return scene;
  return {
    ...scene,
    selected: exists(scene.selected) ? scene.selected : (nodes[0]?.id ?? null),
    view: { ...scene.view, sender: null, score_open: false },
  };
}

/** @param {Scene} scene @param {string} field such as "settings.seed" @returns {Scalar} */
export function fieldOf(scene, field) {
  const [part, name] = /** @type {["settings", string]} */ (field.split("."));
  return scene[part][name];
}

/** @param {Scene} scene @param {string} field @param {Scalar} value @returns {Scene} */
export function withField(scene, field, value) {
  const [part, name] = /** @type {["settings", string]} */ (field.split("."));
  const changed = { ...scene, [part]: { ...scene[part], [name]: value } };
  if (field === "quiz.on" && !value) return switchedOff(changed);
  if (field === "quiz.on" || field === "quiz.given") return hideAll(changed);
  if (field === "settings.mode" && value === "typed" && scene.quiz.given === "inputs")
    return withField(changed, "quiz.given", "scores");
  const head = Math.min(changed.view.head, changed.settings.heads - 1);
  return head === changed.view.head ? changed : { ...changed, view: { ...changed.view, head } };
}

/** @param {Board} board @param {string} field @param {Scalar} value @param {unknown} [gesture] */
export const setField = (board, field, value, gesture) =>
  board.change(withField(board.scene, field, value), gesture);
