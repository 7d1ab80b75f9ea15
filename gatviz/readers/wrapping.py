"""What notebooks and chat put around a paste: prompts, shapes, bullets and words before a label."""

import re

from gatviz.readers.table import HEAD, MAX_LINE, counts_up
from gatviz.scene.model import InputError

_PROMPT = re.compile(
    r"\A\s*+(?:(?:In ?\[\d++\]:|>>> ).*+\s++)?(?:(?:Out ?)?\[\d++\]:|Parameter containing:)?"
    r"(?:\s*+torch\.Size\(.{0,30}\)(?=\s++tensor))?"
)
_LINE_STARTS = [
    re.compile(r"(?m)^ *+[-*•] ++(?=\S)"),
    re.compile(r"(?m)^ *+([Ee]dge |e)?(?P<n>\d++)(?(1):|[.)]) ++(?!.*\d\.(?!\d)|.*\be\d)"),
    re.compile(r"(?im)^ *+(node|vertex|edge) (?!.*\1)(?=\w++ ?[-–—<=→↔]|\w++ \w)"),
]
_REFUSED = {
    r"[\s\[]\.\.\.(?:,|\s++[-\d\[.])|\S  ++\\$": (
        "The print is cut short with “...”, or wrapped. Print it whole, or save it as CSV."
    ),
    r"stored elements|^ *+\(\d++, \d++\)\t[\d.]++$|\Atensor\(indices=": (
        "This is a sparse matrix. Paste what its toarray() or to_dense() prints."
    ),
}


def unwrapped(text: str) -> str:
    """The paste alone, on the same lines."""
    for pattern, message in _REFUSED.items():
        if re.search(pattern, text[:MAX_LINE], re.MULTILINE) and re.search(r"\d", text):
            raise InputError(message)
    if (prompt := _PROMPT.match(text)) and prompt[0].strip():
        text = "\n" * prompt[0].count("\n") + text[prompt.end() :]
    if len(text) > MAX_LINE or text.count("\n") > 2 * HEAD:
        return text
    text = re.sub(r"(?<![\w`])(\*\*|`)(\w[\w ]*+)\1", r"\2", text)
    for start in _LINE_STARTS:
        body = re.findall(r".*\S.*", re.sub(r"\A.*:\n", "", text.lstrip()))
        numbers = [x["n"] for x in start.finditer(text) if "n" in start.groupindex]
        if body[1:] and all(map(start.match, body)) and counts_up(numbers):  # a title aside
            text = start.sub("", text)
    return text
