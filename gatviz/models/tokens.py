"""A text as a model's tokens, each with a name that a person can read."""

from dataclasses import dataclass
from threading import Lock
from typing import Any

from gatviz.scene.drawings import distinct_names

_BROKEN = "\N{REPLACEMENT CHARACTER}"  # what some of a character's bytes decode to
_BLANKS = str.maketrans({" ": "␣", "\n": "↵", "\r": "↵", "\t": "⇥"})
_tokenizing = Lock()  # each call rewrites the tokenizer's settings for truncation and padding


@dataclass(frozen=True)
class Tokens:
    ids: tuple[int, ...]
    names: tuple[str, ...]  # all different: the, the₂
    gaps: tuple[int, ...]  # the positions of the mask token
    words: tuple[int, ...] = ()  # the word, counted by spaces, that each is in; −1 for none


def tokenize(tokenizer: Any, text: str) -> Tokens:
    with _tokenizing:
        encoded = tokenizer(text, return_offsets_mapping=True, verbose=False)
    ids, spans = encoded["input_ids"], encoded["offset_mapping"]
    names = [_name(tokenizer, text, token, at, spans) for at, token in enumerate(ids)]
    gaps = [at for at, token in enumerate(ids) if token == tokenizer.mask_token_id]
    words = [len(text[:end].split()) - 1 for _, end in spans]
    return Tokens(tuple(ids), tuple(distinct_names(names)), tuple(gaps), tuple(words))


def continuation(tokenizer: Any, tokens: Tokens, token: int) -> str:
    """What the token adds to the text. Whether that starts with a space depends on the text."""
    before, after = (
        tokenizer.decode(ids, clean_up_tokenization_spaces=False)
        for ids in (tokens.ids, (*tokens.ids, token))
    )
    if _BROKEN in after[len(before) :]:
        raise ValueError("it is only part of a character")
    return str(after[len(before) :])


def separator(tokenizer: Any) -> int | None:
    """The token after which a pair's second text is marked as segment 1, if the tokenizer does."""
    with _tokenizing:
        pair = tokenizer("a", "b")
    return tokenizer.sep_token_id if 1 in pair.get("token_type_ids", ()) else None


def word(tokenizer: Any, token: int, after: str = "") -> str:
    """A token by itself. A hyphen marks a piece that goes on with the word in `after`."""
    piece = tokenizer.decode([token])
    if _BROKEN in piece:
        return "(part of a character)"
    if piece.startswith("##") and piece[2:].strip("#"):
        return f"-{piece[2:]}"
    starts_word = (tokenizer.convert_ids_to_tokens(token) or "").startswith(("Ġ", "▁"))
    if after[-1:].isalnum() and piece[:1].isalnum() and not starts_word:
        return f"-{piece}"
    return piece.strip() or piece.translate(_BLANKS) or "␣"


def _name(tokenizer: Any, text: str, token: int, at: int, spans: list[tuple[int, int]]) -> str:
    start, end = spans[at]
    source = text[start:end].strip()
    if token == tokenizer.unk_token_id and source not in ("", tokenizer.unk_token):
        return f"{source[:20]} {tokenizer.unk_token}"
    if _BROKEN in tokenizer.decode([token]):
        parts = [i for i, (left, right) in enumerate(spans) if left < end <= right]
        return f"{source} {parts.index(at) + 1}/{len(parts)}" if len(parts) > 1 else source
    return word(tokenizer, token, after=text[:start])
