"""Names as a text to read, whether they are words or a tokeniser's raw pieces."""

import codecs
from collections.abc import Sequence

# A byte-level tokeniser writes a printable byte as itself, and the others from U+0100 on.
_PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_OTHERS = [byte for byte in range(256) if byte not in _PRINTABLE]
_BYTES = {chr(byte): byte for byte in _PRINTABLE} | {
    chr(256 + at): byte for at, byte in enumerate(_OTHERS)
}


def as_text(names: Sequence[str]) -> list[str]:
    """Each name with the space, if any, that comes before it."""
    if any(name.startswith(("Ġ", "Ċ")) for name in names):
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        return [_decoded(name, decoder) for name in names]
    if any(name.startswith("▁") for name in names):
        return [name.replace("▁", " ") for name in names]
    if any(name.startswith(" ") for name in names):
        return list(names)
    return [name[2:] if name.startswith("##") and name.strip("#") else f" {name}" for name in names]


def _decoded(name: str, decoder: codecs.IncrementalDecoder) -> str:
    """A character of several tokens shows in the last of them, and the others end in "…"."""
    if not set(name) <= _BYTES.keys():
        return name
    text = decoder.decode(bytes(_BYTES[letter] for letter in name))
    return f"{text}…" if decoder.getstate()[0] else text
