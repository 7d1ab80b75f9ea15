// The list of lessons, with how far this browser has come. `teaching/contents.py` makes its data.

import { button, closest, onActions, patch, tag } from "../dom.js";
import { Progress } from "../store/progress.js";

/**
 * @typedef {{name: string, title: string, link: Link, keys: string[], picture: Shape[]}} Entry
 * @typedef {{path: string, kind: string, width: number, opacity: number}} Shape a stroke
 * @typedef {{title: string, text: string, tracks: {title: string, lessons: Entry[]}[], lectures?: Link[], colours: Record<string, string>}} Data
 */

export class Contents {
  /** @type {Data} */ #data = { title: "", text: "", tracks: [], colours: {} };

  /** @param {HTMLElement} root @param {import("../views.js").ViewHost} host @param {AbortSignal} signal */
  constructor(root, host, signal) {
    this.root = root;
    this.host = host;
    this.progress = new Progress(host.storage);
    this.progress.watch(() => this.#draw(), signal);
    onActions(root, {
      "start over": () => {
        this.progress.startOver();
        this.#draw();
      },
    });
    root.addEventListener("click", (event) => this.#follow(event));
  }

  /** @param {Data} data */
  receive(data) {
    this.#data = data;
    for (const [name, colour] of Object.entries(data.colours))
      this.root.style.setProperty(`--${name}`, colour);
    this.#draw();
  }

  get #lessons() {
    return this.#data.tracks.flatMap(({ lessons }) => lessons);
  }

  /** @param {Entry} lesson */
  #finished = ({ name, keys }) => keys.filter((key) => this.progress.has(name, key)).length;

  /** A press with a key held is the browser's, to open a tab. @param {MouseEvent} event */
  #follow(event) {
    const name = closest(event, "a")?.dataset.name;
    const lesson = this.#lessons.find((each) => each.name === name);
    if (!lesson || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    this.host.go(lesson.link);
  }

  #draw() {
    const { title, text, tracks, lectures } = this.#data;
    const [, ...afterStory] = this.#lessons;
    // One who has begun the lessons is not sent back to the story.
    const next = (afterStory.some(this.#finished) ? afterStory : this.#lessons).find(
      (lesson) => this.#finished(lesson) < lesson.keys.length,
    );
    patch(
      this.root,
      tag("h2", {}, title),
      tag("p", {}, text),
      tracks.map((track) =>
        tag(
          "section",
          { class: track.title ? null : "wide" },
          track.title && tag("h3", {}, track.title),
          track.lessons.map((lesson) => this.#entry(lesson, lesson === next)),
        ),
      ),
      lectures &&
        tag(
          "section.wide.lectures",
          {},
          tag("h3", {}, "Lectures"),
          lectures.map((link) => tag("a", { href: this.host.href(link) }, link.label)),
        ),
      this.#lessons.some(this.#finished) && button("start over", "Start over"),
    );
  }

  /** @param {Entry} lesson @param {boolean} isNext */
  #entry(lesson, isNext) {
    const [done, all] = [this.#finished(lesson), lesson.keys.length];
    const strokes = lesson.picture.map(({ path, kind, width, opacity }) =>
      tag("path", { d: path, class: kind, "stroke-width": width, opacity }),
    );
    return tag(
      "a",
      { href: this.host.href(lesson.link), "data-name": lesson.name, class: isNext && "next" },
      tag("svg", { viewBox: "0 0 96 48", "aria-hidden": "true" }, strokes),
      tag("b", {}, lesson.title),
      tag(
        "small",
        {},
        done === all ? "✓ done" : `${done} of ${all}`,
        isNext && [" · ", tag("b", {}, done ? "Go on here" : "Start here")],
      ),
    );
  }
}
