// A step's words. `decks/words.py` has parsed them, and let through only what is safe.

import { tag } from "../dom.js";

/** @param {Words} words @returns {Content} */
export const wordsPicture = (words) => words.length > 0 && tag("div.prose", words);
