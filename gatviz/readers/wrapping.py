"""What notebooks and chat put around a paste: prompts, shapes, bullets and words before a label."""

import re

from gatviz.readers.table import HEAD, MAX_LINE, counts_up
from gatviz.scene.model import InputError

_PROMPT = re.compile(
    r"\A\s*+(?:(?:In ?\[\d++\]:|>>> ).*+\s++)?(?:(?:Out ?)?\[\d++\]:|Parameter containing:)?"
    r"(?:\s*+torch\.Size\(.{0,30}\)(?=\s++tensor))?"
)
_BULLET = re.compile(r" *+[-*•] ++(?=\S)")
_NUMBERED = re.compile(r" *+(?:(\d++)[.)]|(?:[Ee]dge |e)(\d++):) ++(?!.*\d\.(?!\d)|.*\be\d)")
_CALLED = re.compile(r"(?i) *+(node|vertex|row|token) (\w++)(?::| (?=-?\d|[\[(]))(?!.*\1)")
# “0 [1, 2]”, “0 -> [1, 2]”, “adj[0] = [1, 2]” and “N(0) = {1, 2}”
_KEYED = re.compile(
    r" *+(?:\w++[\[(](\w++)[\])]|(\w++)(?!\())[ \t]*+(?:=|->|→|)[ \t]*+(?=[\[({].*[\])}] *+$)"
)
_INTRODUCED = re.compile(r"(?i) *+(node|vertex|edge) (?!.*\1)(?=\w++ ?[-–—<=→↔]|\w++ \w)")
_FROM_TO = re.compile(r"(?i) *+from (\w++) to (?=\w)")
_REFUSED = {
    r"[\s\[]\.\.\.(?:,|\s++[-\d\[.])|\S  ++\\$": (
        "The print is cut short with “...”, or wrapped. Print it whole, or save it as CSV."
    ),
    r"stored elements|^ *+\(\d++, \d++\)\t[\d.]++$|\Atensor\(indices=": (
        "This is a sparse matrix. Paste what its toarray() or to_dense() prints."
    ),
}
_EMPHASIS = re.compile(r"(\*\*|`)(\w[\w ]*+)\1")


def unwrapped(text: str) -> str:
    """The paste alone, on the same lines."""
    for pattern, message in _REFUSED.items():
        if re.search(pattern, text[:MAX_LINE], re.MULTILINE) and re.search(r"\d", text):
            raise InputError(message)
    if (prompt := _PROMPT.match(text)) and prompt[0].strip():
        text = "\n" * prompt[0].count("\n") + text[prompt.end() :]
    if len(text) > MAX_LINE or text.count("\n") > 2 * HEAD:
        return text
    lines = [
        _EMPHASIS.sub(r"\2", line) if re.match(r" *+[-*•|] |.*[-→]", line) else line
        for line in text.replace("\r\n", "\n").split("\n")
    ]
    lines = _without_starts(lines, _BULLET, "")
    if counts_up([found[1] or found[2] for found in map(_NUMBERED.match, lines) if found]):
        lines = _without_starts(lines, _NUMBERED, "")
    lines = _without_starts(lines, _CALLED, r"\2: ")
    lines = _without_starts(_without_starts(lines, _INTRODUCED, ""), _FROM_TO, r"\1 -> ")
    return "\n".join(_without_starts(lines, _KEYED, r"\1\2: "))


def _without_starts(lines: list[str], start: re.Pattern[str], instead: str) -> list[str]:
    """Only if every line has it, a title aside."""
    body = [line for line in lines if line.strip()]
    body = body[bool(body) and body[0].endswith(":") :]
    if len(body) < 2 or not all(map(start.match, body)):
        return lines
    return [
        found.expand(instead) + line[found.end() :] if (found := start.match(line)) else line
        for line in lines
    ]
