"""LaTeX as the part of MathML that every browser draws."""

import re
import unicodedata
from contextlib import suppress
from html import unescape
from typing import Any
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element

Words = list[Any]  # text and elements, as in `web/deck/deck.d.ts`

MAX_LATEX = 1000  # characters
MAX_DEPTH = 30

_MACRO = re.compile(r"\\(def|(re)?new(command|environment))(?![a-zA-Z])")  # it can grow without end
_PARTS = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "munder": 2, "mover": 2}
_PARTS |= {"msubsup": 3, "munderover": 3}
_ELEMENTS = {*_PARTS, "math", "mi", "mn", "mo", "mtext", "mspace", "msqrt", "mstyle", "mpadded"}
_ELEMENTS |= {"mphantom", "mtable", "mtr", "mtd"}
_ATTRIBUTES = {"display", "displaystyle", "mathvariant", "mathcolor", "columnalign", "notation"}
_ATTRIBUTES |= {"accent", "stretchy", "form", "movablelimits", "linethickness", "width"}
_ATTRIBUTES |= {"minsize", "maxsize", "lspace", "rspace"}
_VALUE = re.compile(r"[a-zA-Z]+|#[0-9a-fA-F]{3,6}|\d?(\.\d+)?(em|ex|pt|px)?")  # no great length


def element(name: str, children: Words, **attributes: str) -> dict[str, Any]:
    return {"name": name, "attributes": attributes, "children": children}


def mathml(latex: str, display: bool) -> dict[str, Any] | None:
    """None if the formula cannot be drawn as it was meant."""
    bare = re.sub(r"\\.", "", latex)
    if len(latex) > MAX_LATEX or _MACRO.search(latex) or bare.count("{") != bare.count("}"):
        return None
    # The converter knows no "aligned", and leaves a lone upright letter in italics.
    latex = re.sub(r"\\mathrm\{(\w)\}", r"\\mathrm{{\1}}", latex.replace("{aligned}", "{align*}"))
    try:
        return _allowed(convert_to_element(latex, display="block" if display else "inline"), 0)
    except Exception:  # the converter's errors have no common base
        return None


def _allowed(node: Element, depth: int) -> dict[str, Any]:
    text = unescape(node.text or "")
    unknown = node.tag == "mi" and re.fullmatch(r"\\.+|&", node.text or "")
    if unknown or depth > MAX_DEPTH or len(node) != _PARTS.get(node.tag, len(node)):
        raise ValueError("not a formula")
    _space(node)
    if variant := node.get("mathvariant"):
        text = "".join(_styled(letter, variant) for letter in text)
    attributes = {
        name: value
        for name, value in node.items()
        if name in _ATTRIBUTES and _VALUE.fullmatch(value)
    }
    children = [text] if text else [_allowed(child, depth + 1) for child in node]
    return element(node.tag if node.tag in _ELEMENTS else "mrow", children, **attributes)


def _space(row: Element) -> None:
    """As TeX does: a little room around "log", and none after a sign."""
    for before, node in zip([None, *row], row, strict=False):
        text = unescape(node.text or "")
        if node.tag in ("mi", "mo") and re.fullmatch("[a-zA-Z]{2,}", text):
            node.tag = "mo"
            node.attrib |= {"lspace": "0.13em", "rspace": "0.13em"}
        elif text == "∞":
            node.tag = "mi"
        elif text == "−" and (before is None or unescape(before.text or "") in set("([,=<>≤≥≈→")):
            node.set("form", "prefix")


def _styled(letter: str, variant: str) -> str:
    """Chromium draws no variant but "normal", so take the letter that Unicode has for it."""
    plain = re.sub(r"LATIN |GREEK |LETTER ", "", unicodedata.name(letter, ""))
    style = variant.upper().replace("BOLD-", "BOLD ")
    for name in (f"MATHEMATICAL {style} {plain}", f"{style} {plain}"):
        with suppress(KeyError):
            return unicodedata.lookup(name)
    return letter
