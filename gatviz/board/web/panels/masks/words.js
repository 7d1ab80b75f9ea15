// The sentence under the mask: what reaches the selected token, or what a new token changes.

import { isolated } from "../../format.js";
import { upTo } from "../../points.js";

const NAMED_UP_TO = 4; // stretches of tokens; more are only counted

export const counted = (/** @type {number} */ count, /** @type {string} */ noun) =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Such as "tokens 0 and 6 to 12". @param {string[]} names @param {number[]} rows in order @param {string} noun */
export function listed(names, rows, noun = "token") {
  const numbered = names.every((name, at) => name === String(at));
  const name = (/** @type {number} */ at) => (numbered ? names[at] : `“${isolated(names[at])}”`);
  const ends = rows.filter((at) => !rows.includes(at + 1));
  const stretches = rows
    .filter((at) => !rows.includes(at - 1))
    .flatMap((first, k) =>
      ends[k] - first > 1
        ? `${name(first)} to ${name(ends[k])}`
        : [...new Set([first, ends[k]])].map(name),
    );
  if (stretches.length > NAMED_UP_TO) return counted(rows.length, noun);
  const list = new Intl.ListFormat("en-GB").format(stretches);
  return numbered || noun !== "token" ? `${noun}${rows.length > 1 ? "s" : ""} ${list}` : list;
}

/** @param {import("./rules.js").Masked} masked */
export function maskSentence({ names, row, hops, layers, causal, growth }) {
  if (row < 0) return "";
  const token = listed(names, [row]);
  if (growth?.again.length)
    return `The new token changes the past: ${listed(names, growth.again, "row")} must be done again, and in later layers every row that reads a changed one. A KV cache would be out of date.`;
  if (growth) {
    const keys = growth.dropped.length
      ? `No token to come reads ${listed(names, growth.dropped, "key")}, which can be dropped.`
      : "If the text goes on, every key will be read again, so none can be dropped.";
    return `Adding ${token} changes no earlier row, which is why a KV cache works. ${keys}`;
  }
  const others = upTo(causal ? row : names.length).filter((j) => j !== row);
  const heard = others.filter((j) => hops[j] <= layers);
  const late = others.filter((j) => hops[j] > layers && hops[j] < Infinity);
  const never = others.filter((j) => hops[j] === Infinity);
  const all = `every ${causal ? "earlier" : "other"} token`;
  const some = heard.length === others.length ? all : listed(names, heard);
  const needed = Math.max(...late.map((j) => hops[j]));
  return [
    `After ${counted(layers, "layer")}, ${token} has heard from ${heard.length ? some : "no other token"}.`,
    late.length && `Hearing from ${listed(names, late)} too takes ${needed} layers.`,
    never.length && `No number of layers lets it hear from ${listed(names, never)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
