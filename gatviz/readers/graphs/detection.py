"""Tell the format from the content, and hand the text to its reader."""

import re
import sys
import threading
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from gatviz.readers.graphs.dot import read_dot
from gatviz.readers.graphs.draft import TOO_DEEP, Draft, Layout
from gatviz.readers.graphs.gml import read_gml
from gatviz.readers.graphs.markup import read_xml
from gatviz.readers.graphs.matrix_market import read_matrix_market
from gatviz.readers.graphs.node_link import read_json
from gatviz.readers.graphs.pajek import read_pajek
from gatviz.readers.graphs.plain_text import read_plain_text
from gatviz.readers.text import decoded
from gatviz.scene.model import InputError

_LARGE_BYTES = 30_000
_TURN = threading.Lock()

_COMMENTS = r"\s*+(?:(?:#.*+|//.*+|%(?!%*+ ?MatrixMarket).*+|/\*(?s:.*?)\*/)\s*+)*+"
_GML_PREAMBLE = r'(?:(?!graph\b)\w++\s++(?:"[^"]*+"|[\d.]++)\s++)*+'
_DOT_NAME = r'(?:"[^"]*+"|[\w.]++)?'
_XML_START = r"<(?:\?xml|!--|!doctype|(?:\w++:)?(?:graphml|gexf|html|svg)\b)"
_JSON_START = (
    r"""\[\s*+\{\s*+(?:["'}]|$)"""  # a list of links
    r'|\{\s*+(?:\}|$|"(?![^"]*+"\s*+:\s*+[\[({]))'  # an object, but no dict of neighbours
    r'|\{(?s:.*?)"(?:nodes|links|edges|elements|graph)"\s*+:'
)

# Each pattern is matched past any comments. None backtracks, so they take linear time.
_FORMATS: list[tuple[str, str, Callable[[str], Draft]]] = [
    ("XML", _XML_START, read_xml),
    ("Matrix Market", r"%++ ?MatrixMarket", read_matrix_market),
    ("JSON", _JSON_START, read_json),
    ("Pajek", r"(?:[^*\n].*+\n++)?\*(?:network|vertices)\b", read_pajek),
    ("GML", rf"{_GML_PREAMBLE}{_COMMENTS}graph\s*+\[", read_gml),
    ("DOT", rf"(?:strict\s++)?(?:di)?graph\b\s*+{_DOT_NAME}{_COMMENTS}\{{", read_dot),
]
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
# Normalising a run of accents or symbols takes its length squared.
_ACCENT = r"[^\x00-\u02ff\u2500-\u259f\w\s]"
_PILED_ACCENTS = re.compile(rf"{_ACCENT}(?<!{_ACCENT}.){_ACCENT}{{20,}}+")
_FENCED = re.compile(r"\s*+```.*+\n((?s:.*))```\s*+")


def read_bytes(data: bytes, layout: Layout | None) -> Draft:
    with _sharing_the_interpreter() if len(data) > _LARGE_BYTES else nullcontext():
        return _read_text(_decoded(data), layout)


@contextmanager
def _sharing_the_interpreter() -> Iterator[None]:
    """Large files take turns, and give way to other threads far sooner than the usual 5 ms."""
    with _TURN:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(1e-4)
        try:
            yield
        finally:
            sys.setswitchinterval(usual)


def _decoded(data: bytes) -> str:
    """XML may declare its encoding. Once pasted it is UTF-8, whatever it declares."""
    from bs4.dammit import EncodingDetector, UnicodeDammit

    if not (declared := EncodingDetector.find_declared_encoding(data[:200])):
        return decoded(data)
    return UnicodeDammit(data, user_encodings=["utf-8", declared, "cp1252"]).unicode_markup or ""


def _read_text(text: str, layout: Layout | None) -> Draft:
    if sum(len(run) ** 2 for run in _PILED_ACCENTS.findall(text)) > 10**6:
        raise InputError("The file is not readable text: it has long runs of accents or symbols.")
    # A name must be one node however its accents and spaces were typed.
    text = unicodedata.normalize("NFC", text).replace("\xa0", " ")
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1]
    if not text.strip():
        raise InputError("The file is empty.")
    if text.startswith("PK\x03\x04"):
        raise InputError("This is a workbook or a zip archive. Save it as CSV, or paste the cells.")
    if _CONTROL.search(text) or text.startswith("%PDF-"):
        raise InputError("This is not a text file: it may be an image, a PDF or compressed.")

    body = re.sub(_COMMENTS, "", text, count=1, flags=re.IGNORECASE)
    for name, pattern, read in _FORMATS:
        if re.match(pattern, body, re.IGNORECASE):
            return _read_as(name, read, text)
    return read_plain_text(text, layout)


def _read_as(name: str, read: Callable[[str], Draft], text: str) -> Draft:
    try:
        return read(text)
    except InputError:
        raise
    except RecursionError:
        raise InputError(TOO_DEEP) from None
    except Exception as error:  # the libraries raise errors of every kind on damaged files
        reason = str(error).partition("\n")[0][:120].rstrip(". ")
        raise InputError(f"This looks like {name}, but is cut off or damaged: {reason}.") from error
