// The one rule for a typed number, as in `readers/number.py`. A test holds the two together.

const PLAIN = String.raw`[+\-−–]?(?:\d+(?:\.\d*|,\d+)?|[.,]\d+)`;
const DECIMAL = String.raw`${PLAIN}(?:[eE][+\-−–]?\d+)?`;
const SPACE = "[ \u00a0\u202f]*";
const NUMBER = new RegExp(
  `^(?:(${DECIMAL})(?:${SPACE}/${SPACE}(${DECIMAL}))?|(${PLAIN})${SPACE}%)$`,
);
const AMBIGUOUS = /^[+\-−–]?[1-9]\d{0,2},\d{3}$/;
const GROUPED = /^[+\-−–]?[1-9]\d{0,2}(?:[,.'’]\d{3})+(?:[.,]\d+)?$/;

/** The decimals in a number: two in a fraction, and none in what is no number. @param {string} text */
const partsOf = (text) => NUMBER.exec(text.trim())?.slice(1).filter(Boolean) ?? [];

/** Whether it is written like a number. `readNumber` may still refuse it. @param {string} text */
export const isNumber = (text) => partsOf(text).length > 0;

/** Whether one of these numbers, such as 0,25, shows that their commas are decimal marks. @param {string[]} texts */
export const hasDecimalComma = (texts) =>
  texts.flatMap(partsOf).some((part) => part.includes(",") && !AMBIGUOUS.test(part));

/**
 * @param {string} typed @param {{limit?: number, decimalComma?: boolean}} options
 * @returns {number | string} the number, or a clause that says what is wrong with it
 */
export function readNumber(typed, { limit = Infinity, decimalComma = false } = {}) {
  const text = typed.trim();
  const [parts, letters] = [partsOf(text), [...text]];
  const shown = letters.length <= 20 ? text : `${letters.slice(0, 19).join("")}…`;
  if (!text) return "the cell is empty";
  if (!parts.length) {
    if (GROUPED.test(text)) return `“${shown}” has marks between its thousands; leave them out`;
    return `“${shown}” is not a number`;
  }
  const ambiguous = parts.find((part) => AMBIGUOUS.test(part));
  if (ambiguous && !decimalComma) {
    const readings = [".", ""].map((mark) => ambiguous.replace(",", mark)).join(" or ");
    return `“${ambiguous}” could mean ${readings}; write one of those`;
  }

  // Moving the point, unlike dividing by 100, makes 0.7% exactly the number that 0.007 is.
  const exponent = text.endsWith("%") ? "e-2" : "";
  const [top, divisor = 1] = parts.map((part) =>
    Number(part.replace(/[−–]/g, "-").replace(",", ".") + exponent),
  );
  if (divisor === 0) return `“${shown}” divides by zero`;
  const number = top / divisor;
  if (!Number.isFinite(number)) return `${shown} is too large`;
  if (Math.abs(number) > limit) return `${shown} is beyond the limit of ±${limit}`;
  return number + 0; // no negative zero
}
