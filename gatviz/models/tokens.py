"""A text as a model's tokens, each with a name that a person can read."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from threading import Lock
from typing import Any

import torch

from gatviz.scene.drawings import distinct_names

_BROKEN = "\N{REPLACEMENT CHARACTER}"  # what some of a character's bytes decode to
_BLANKS = str.maketrans({" ": "␣", "\n": "↵", "\r": "↵", "\t": "⇥", "\xa0": "⍽"})
_WITHOUT_SPACES = ("CJK", "HIRAGANA", "KATAKANA")  # scripts that do not mark where a word ends
_tokenizing = Lock()  # each call rewrites the tokenizer's settings for truncation and padding


@dataclass(frozen=True)
class Tokens:
    ids: tuple[int, ...]
    names: tuple[str, ...]  # all different: the, the₂
    gaps: tuple[int, ...]  # the positions of the mask token
    words: tuple[int, ...] = ()  # the word, counted by spaces, that each is in; −1 for none
    segments: tuple[int, ...] = ()  # which text of a pair each is in, if the tokenizer said
    pieces: tuple[str, ...] = ()  # as a text to read: not numbered, and with a space before a word


def tokenize(tokenizer: Any, given: Any) -> Tokens:
    """Of a text, a pair of texts, chat messages or the tokenizer's own output."""
    segments: list[int] = []
    is_chat = isinstance(given, list | tuple) and given and isinstance(given[0], Mapping)
    if is_chat:
        awaits_reply = given[-1].get("role") != "assistant"
        given = tokenizer.apply_chat_template(
            list(given), tokenize=False, add_generation_prompt=awaits_reply
        )
    if isinstance(given, tuple) and [type(part) for part in given] == [str, str]:
        with _tokenizing:
            given = tokenizer(*given, verbose=False)
    if isinstance(given, str):
        # A chat template writes its own start token.
        has_start = is_chat or (tokenizer.bos_token and given.startswith(tokenizer.bos_token))
        with _tokenizing:
            encoded = tokenizer(
                given, add_special_tokens=not has_start, return_offsets_mapping=True, verbose=False
            )
        text, ids, spans = given, encoded["input_ids"], encoded["offset_mapping"]
    else:
        ids, segments = _without_padding(given)
        text, spans = _decoded(tokenizer, ids)
    if not text.strip() or not ids:
        raise ValueError("expected a text, got an empty one")
    names = [_name(tokenizer, text, ids, at, spans) for at in range(len(ids))]
    gaps = [at for at, token in enumerate(ids) if token == tokenizer.mask_token_id]
    words = [len(text[:end].split()) - 1 for _, end in spans]
    pieces = [
        name if at and words[at] == words[at - 1] else f" {name}" for at, name in enumerate(names)
    ]
    return Tokens((*ids,), (*distinct_names(names),), (*gaps,), (*words,), (*segments,), (*pieces,))


def _without_padding(encoded: Any) -> tuple[list[int], list[int]]:
    """The ids, and any segments."""
    if not isinstance(encoded, Mapping) or "input_ids" not in encoded:
        raise TypeError(
            "expected a string, a tuple of two, a list of chat messages or the tokenizer's output; "
            f"got {encoded!r:.60}"
        )
    ids = encoded["input_ids"]
    if len(ids) > 1 and torch.as_tensor(ids[0]).ndim:
        raise ValueError(f"expected one text, got a batch of {len(ids)}")
    ids, segments, is_real = (
        torch.as_tensor(encoded.get(key, [])).flatten().tolist()
        for key in ("input_ids", "token_type_ids", "attention_mask")
    )
    places = [at for at in range(len(ids)) if not is_real or is_real[at]]
    return [ids[at] for at in places], [segments[at] for at in places if segments]


def _decoded(tokenizer: Any, ids: list[int]) -> tuple[str, list[tuple[int, int]]]:
    """The text, and each token's span in it. The tokens of one character share theirs."""
    from tokenizers.decoders import DecodeStream

    stream, text, spans = DecodeStream(skip_special_tokens=False), "", list[tuple[int, int]]()
    for count, token in enumerate(ids, start=1):
        piece = stream.step(tokenizer.backend_tokenizer, token) or ""
        if piece or count == len(ids):
            spans += [(len(text), len(text) + len(piece))] * (count - len(spans))
            text += piece
    return text, spans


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


def words_after(tokenizer: Any, before: Sequence[int], choices: list[int]) -> list[str]:
    """Names for the tokens that may come next. Of two that read alike, one shows its space."""
    words = [_word(tokenizer, token, before) for token in choices]
    pieces = tokenizer.convert_ids_to_tokens(choices)
    return [
        f"␣{word}" if words.count(word) > 1 and (piece or "").startswith(("Ġ", "▁")) else word
        for word, piece in zip(words, pieces, strict=True)
    ]


def _word(tokenizer: Any, token: int, before: Sequence[int]) -> str:
    """A token by itself. A hyphen marks a piece that goes on with the word before it."""
    piece = tokenizer.decode([token])
    if _BROKEN in piece:
        return "(part of a character)"
    if piece.startswith("##") and piece[2:].strip("#"):
        return f"-{piece[2:]}"
    if not (word := str(piece.strip())):
        return re.sub(r"\s", "␣", piece.translate(_BLANKS)) or "␣"
    # A character has at most four bytes, so four tokens hold the last one whole.
    lead = tokenizer.decode([*before[-4:], token]).rstrip().removesuffix(word)
    goes_on = lead and all(
        letter.isalnum() and not unicodedata.name(letter, "").startswith(_WITHOUT_SPACES)
        for letter in (lead[-1], word[0])
    )
    return f"-{word}" if goes_on else word


def _name(tokenizer: Any, text: str, ids: list[int], at: int, spans: list[tuple[int, int]]) -> str:
    token, (start, end) = ids[at], spans[at]
    source = text[start:end].strip()
    if token == tokenizer.unk_token_id and source not in ("", tokenizer.unk_token):
        return f"{source[:20]} {tokenizer.unk_token}"
    if _BROKEN in tokenizer.decode([token]):
        parts = [i for i, (left, right) in enumerate(spans) if left < end <= right]
        return (
            f"{source} {parts.index(at) + 1}/{len(parts)}" if at in parts and parts[1:] else source
        )
    return _word(tokenizer, token, ids[:at])
