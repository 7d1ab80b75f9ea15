"""Masks that keep tokens apart on purpose, and the ones that let a model keep its work."""

from torch import Tensor

from gatviz.decks.playing import Link
from gatviz.screens.masks.scenes import mask_of, masks_scene, with_next_token
from gatviz.teaching.authoring import Draft, Facts, Lesson, choice, number
from gatviz.teaching.lessons.scenes import scores

_FIRST, _SECOND = ["cats", "chase", "mice"], ["rain", "fell", "all", "night", "long"]
_PADDED = [*_SECOND, "pad1", "pad2", "pad3"]
_TOKENS, _WIDTH = 8, 2


def _rows_changed(facts: Facts) -> int:
    return int(mask_of(facts.scene)[:-1, -1].sum())


def _next_row(facts: Facts) -> Tensor:
    return mask_of(with_next_token(facts.scene))[-1]


PADDING_AND_CACHE = Lesson(
    "padding-and-cache",
    "Padding, packing and the cache",
    further=Link("Try other patterns: Masks", "masks"),
    drafts=[
        Draft(
            masks_scene("complete", _PADDED, selected=0),
            "The texts of a batch must be equally long, so a short one is filled up with "
            "**padding**. That must not change the words' outputs. A row reads the columns.",
            choice(
                "Which cells must be masked?",
                "An output is made from the cells of its own row.",
                ["The padding's rows", "The padding's columns"],
                lambda f: int(not mask_of(f.scene)[:, len(_SECOND) :].any()),
            ),
            "Nobody reads the padding. It still reads, which does no harm, as its outputs are "
            "ignored. Masking its rows would leave a softmax over nothing.",
            panels=["mask"],
            then=masks_scene("padding", _PADDED, selected=0, real=len(_SECOND)),
        ),
        Draft(
            masks_scene("causal", _FIRST + _SECOND),
            f"Padding wastes room. **Packing** fills it with another text: “{' '.join(_FIRST)}”, "
            f"then “{' '.join(_SECOND)}”. So far they share one causal mask.",
            number(
                "How many of the filled cells let one text read the other?",
                "Find the rows of the second text, and in them the columns of the first.",
                lambda f: scores(f.before.scene) - scores(f.scene),
                {
                    "Only one text reads the other.": lambda _: 2 * len(_FIRST) * len(_SECOND),
                    "That is one row. Each word of the second text has one.": lambda _: len(_FIRST),
                },
            ),
            "With those masked, no number of layers joins the texts, and that is the purpose. A "
            "GNN library batches graphs in the same way: as one graph, in separate pieces.",
            panels=["mask"],
            then=masks_scene("packed", _FIRST + _SECOND, first=len(_FIRST)),
            then_panels=["mask", "reach"],
        ),
        Draft(
            masks_scene("causal", _TOKENS),
            "A decoder writes one token at a time. Each new token adds a row and a column to its "
            "causal mask.",
            number(
                f"How many of these {_TOKENS} rows change when token {_TOKENS} arrives?",
                "A row changes only if it reads the new token.",
                _rows_changed,
                {
                    "The new token reads them all. Do they read it?": lambda _: _TOKENS,
                    "The new row is extra. Count only the old ones.": lambda _: 1,
                },
            ),
            "No earlier token reads it, in any layer. So their keys and values can be kept, in a "
            "**KV cache**, and only the new row is computed.",
            panels=["mask"],
            then=lambda f: with_next_token(f.scene),
        ),
        Draft(
            masks_scene("window", _TOKENS, width=_WIDTH, causal=0),
            f"This window looks both ways: a token reads those up to {_WIDTH} places away.",
            number(
                f"In the first layer, how many of these rows change when token {_TOKENS} arrives?",
                "Which tokens are near enough to read it?",
                _rows_changed,
                {
                    "That takes a causal mask. Here tokens read ahead.": lambda _: 0,
                    "The new row is extra. Count only the old ones.": lambda _: _WIDTH + 1,
                    "That would be so on the complete graph.": lambda _: _TOKENS,
                },
            ),
            "Those rows must be done again, and in the next layer so must all that read them. "
            "What a cache held for them would be out of date.",
            panels=["mask"],
            then=lambda f: with_next_token(f.scene),
        ),
        Draft(
            masks_scene("sink", _TOKENS, width=_WIDTH, sinks=1),
            "Under the full causal mask, the cache grows with the text. Here a token reads only "
            f"itself, the {_WIDTH} before it and the first.",
            number(
                f"Token {_TOKENS} arrives. How many of the {_TOKENS + 1} keys must then be kept?",
                "Picture the row after that one. Which of those columns does it read?",
                lambda f: _next_row(f)[:-1].sum(),
                {
                    "That is the window. What else does every row read?": lambda _: _WIDTH,
                    "The next token brings its own key.": lambda f: _next_row(f).sum(),
                    "A key that no later row reads can be dropped.": lambda _: _TOKENS + 1,
                },
            ),
            "The first token's, and the window's. With each new token one key comes and one can "
            "go, so this cache stays the same size, however long the text.",
            panels=["mask"],
            then=lambda f: with_next_token(f.scene),
        ),
    ],
)
