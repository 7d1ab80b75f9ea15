"""Tell the format from the content, and hand the text to its reader."""

import re
import unicodedata
from collections.abc import Callable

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

_COMMENTS = r"(?:\s++|(?:[#%]|//).*+|/\*(?s:.*?)\*/)*+"
_GML_PREAMBLE = r'(?:(?!graph\b)\w++\s++(?:"[^"]*+"|[\d.]++)\s++)*+'
_DOT_NAME = r'(?:"[^"]*+"|[\w.]++)?'
_XML_START = r"<(?:\?xml|!--|!doctype|(?:\w++:)?(?:graphml|gexf|html|svg)\b)"

# Each pattern is matched at the start. Their quantifiers never give back, so they take linear time.
_FORMATS: list[tuple[str, str, Callable[[str], Draft]]] = [
    ("XML", rf"\s*+{_XML_START}", read_xml),
    ("Matrix Market", r"\s*+%++ ?MatrixMarket", read_matrix_market),
    ("JSON", _COMMENTS + r'(?:\[\s*+)?\{\s*+(?:["\']|\}|$)', read_json),
    ("Pajek", rf"{_COMMENTS}(?:[^*\n].*+\n++)?\*(?:network|vertices)\b", read_pajek),
    ("GML", rf"{_COMMENTS}{_GML_PREAMBLE}{_COMMENTS}graph\s*+\[", read_gml),
    ("DOT", rf"{_COMMENTS}(?:strict\s++)?(?:di)?graph\b\s*+{_DOT_NAME}{_COMMENTS}\{{", read_dot),
]
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_PILED_ACCENTS = re.compile(r"[^\w\s\x00-\u02ff\u2500-\u259f]{200}")  # slow to normalise
_FENCED = re.compile(r"\s*+```.*+\n((?s:.*))```\s*+")


def read_bytes(data: bytes, layout: Layout | None) -> Draft:
    text = decoded(data)
    if _PILED_ACCENTS.search(text):
        raise InputError(
            "The file is not readable text: it has a very long run of accents or symbols."
        )
    # A name must be one node however its accents and spaces were typed.
    text = unicodedata.normalize("NFC", text).replace("\xa0", " ")
    text = re.sub(r"\r\n?", "\n", text).removesuffix("\x1a")
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1]
    if not text.strip():
        raise InputError("The file is empty.")
    if text.startswith("PK\x03\x04"):
        raise InputError("This is a workbook or a zip archive. Save it as CSV, or paste the cells.")
    if _CONTROL.search(text) or text.startswith("%PDF-"):
        raise InputError("This is not a text file: it may be an image, a PDF or compressed.")

    for name, pattern, read in _FORMATS:
        if re.match(pattern, text, re.IGNORECASE):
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
