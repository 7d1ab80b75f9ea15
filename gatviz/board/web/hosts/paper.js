// Paper as a host. Each board is drawn once, unseen, and leaves a picture that scales with the page.

import { Board } from "../board.js";
import { letterOf } from "../deck/judging.js";
import { wordsPicture } from "../deck/words.js";
import words from "../deck/words.css";
import { patch, tag } from "../dom.js";
import { addressOf } from "../saving.js";
import { themeOf } from "./page.js";
import paper from "./paper.css";

/**
 * @typedef {{frame: Frame, staging: Staging} | string} Picture
 * @typedef {{title: string, text: Words, prompt: Words, options: Words[], answer: Words | null, pictures: Picture[]}} Section
 */

/** @param {HTMLElement} element @param {{blank: Update, sections: Section[]}} handout as `decks/handout.py` writes it */
export async function drawOnPaper(element, { blank, sections }) {
  /** @type {Content[][]} */
  const images = sections.map(() => []);
  const draw = () =>
    patch(
      element,
      tag("style", words + paper),
      sections.map((section, at) => sectionPicture(section, at + 1, images[at])),
    );
  element.ariaBusy = "true";
  draw();
  for (const [at, { pictures }] of sections.entries()) {
    for (const picture of pictures) images[at].push(await imageOf(picture, blank));
    draw();
  }
  element.ariaBusy = "false";
}

/** @param {Section} section @param {number} number @param {Content[]} images */
function sectionPicture({ title, text, prompt, options, answer }, number, [first, afterwards]) {
  /** @param {string} label @param {Words} words */
  const labelled = (label, words) =>
    words.length > 0 && tag("div.labelled", tag("b", label), wordsPicture(words));
  return tag(
    "section",
    tag("h2", `${number}. ${title}`),
    wordsPicture(text),
    first,
    labelled("Question", prompt),
    options.map((option, at) => labelled(`${letterOf(at)}.`, option)),
    answer ? labelled("Answer", answer) : prompt.length > 0 && tag("div.room"),
    afterwards,
  );
}

/** @param {Picture} picture @param {Update} blank */
async function imageOf(picture, blank) {
  if (typeof picture === "string") return picture && tag("p", picture);
  const element = document.body.appendChild(document.createElement("div"));
  element.className = "unseen";
  const stopping = new AbortController();
  const host = { listen() {}, open: new Map(), theme: () => themeOf(false), keys: element };
  const board = new Board(element.attachShadow({ mode: "open" }), host, blank, stopping.signal);
  board.mode = "paper";
  board.open(/** @type {Scene} */ (picture.frame.scene), [picture.frame], picture.staging);
  // The panels learn their sizes in one frame, and are drawn to fit in the next.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const svg = board.panels.onShow.length > 0 && board.panels.picture();
  stopping.abort();
  element.remove();
  const src = svg && addressOf(svg);
  return src && tag("img", { src, alt: "The step’s picture" });
}
