"""Tell the format from the content, and hand the text to its reader."""

import re
import unicodedata
from collections.abc import Callable, Sequence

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

_COMMENTS = r"\s*+(?:(?:#.*+|//.*+|%(?!%*+ ?MatrixMarket).*+|/\*(?s:.*?)\*/)\s*+)*+"
_GML_PREAMBLE = r'(?:(?!graph\b)\w++\s++(?:"[^"]*+"|[\d.]++)\s++)*+'
_DOT_NAME = r'(?:(?:"(?:[^"\\]|\\(?s:.))*+"|<[^{\n]*+|[^\s{"/#=:]++)[\s+]*+){0,3}+'
_XML_START = r"<(?:\?xml|!--|!doctype|(?:\w++:)?(?:graphml|gexf|html|svg)\b)"
_JSON_START = (
    r"""\[\s*+\{\s*+(?:["'}]|$)"""  # a list of links
    r'|\{(?!(?s:.*)"edge_index")\s*+(?:\}|$|"(?![^"]*+"\s*+:\s*+[\[({]))'  # no dict of lists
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


def read_bytes(data: bytes, layout: Layout | None, ends: Sequence[str] | None) -> Draft:
    text = decoded(data)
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
        try:
            if re.match(pattern, body, re.IGNORECASE):
                return read(text)
        except InputError:
            raise
        except RecursionError:
            raise InputError(TOO_DEEP) from None
        except Exception as error:  # the libraries raise errors of every kind on damaged files
            reason = str(error).partition("\n")[0][:120].rstrip(". ")
            raise InputError(f"This {name} is cut off or damaged: {reason}.") from error
    return read_plain_text(text, layout, ends)
