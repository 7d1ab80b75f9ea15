// The list of lessons, with how far this browser has come. `teaching/contents.py` makes its data.

import { button, closest, onActions, patch, tag } from "../dom.js";
import { Progress } from "../store/progress.js";

/**
 * @typedef {{name: string, title: string, link: Link, keys: string[]}} Entry
 * @typedef {{title: string, lessons: Entry[]}} Track one with a title is folded under it
 * @typedef {{title: string, text: string, tracks: Track[], lectures?: Link[], accent: string}} Data
 */

export class Contents {
  /** @type {Data} */ #data = { title: "", text: "", tracks: [], accent: "" };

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
    this.root.style.setProperty("--accent", data.accent);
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
      tracks.map((track) => this.#track(track, next)),
      lectures &&
        tag(
          "section.lectures",
          {},
          tag("h3", {}, "Lectures"),
          lectures.map((link) => tag("a", { href: this.host.href(link) }, link.label)),
        ),
      this.#lessons.some(this.#finished) && button("start over", "Start over"),
    );
  }

  /** @param {Track} track @param {Entry | undefined} next */
  #track({ title, lessons }, next) {
    const entries = lessons.map((lesson) => this.#entry(lesson, lesson === next));
    if (!title) return tag("section", {}, entries);
    const open = lessons.some((lesson) => lesson === next || this.#finished(lesson));
    return entries.length > 0 && tag("details", { open }, tag("summary", {}, title), entries);
  }

  /** @param {Entry} lesson @param {boolean} isNext */
  #entry(lesson, isNext) {
    const [done, all] = [this.#finished(lesson), lesson.keys.length];
    return tag(
      "a",
      { href: this.host.href(lesson.link), "data-name": lesson.name, class: isNext && "next" },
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
