"""Ways to get a mask wrong, each run beside the right answer."""

import inspect
from collections.abc import Callable

from torch import Tensor

from gatviz.models import mistakes
from gatviz.models.mistakes import Mistake
from gatviz.scene.model import Scene
from gatviz.teaching.authoring import Asking, Draft, Facts, Lesson, choice, f4, number, table
from gatviz.teaching.lessons.scenes import TOKENS, WORKING


def _first_row(mistake: Mistake, facts: Facts) -> Tensor:
    return mistake(facts.gat.scores, facts.gat.mask)[0]


def _step(
    mistake: Mistake,
    text: str,
    question: Asking,
    explanation: Callable[[Tensor], str],
    scene: Scene = TOKENS,
) -> Draft:
    def explained(facts: Facts) -> str:
        wrong = _first_row(mistake, facts)
        rows = {"right": facts.gat.weights[0], "this code": wrong}
        return explanation(wrong) + table("sender", facts.scene.drawing.names, rows)

    line = inspect.getsource(mistake).partition("return ")[2]
    text += f"\n\n```\n{line}```"
    return Draft(scene, text, question, explained, panels=WORKING, sides="gat")


def _weight_of_node_2(mistake: Mistake, hint: str) -> Asking:
    return number(
        "With this code, what weight does node 0 give to node 2?",
        hint,
        lambda facts: _first_row(mistake, facts)[2],
    )


def _row_sum(mistake: Mistake, hint: str) -> Asking:
    return number(
        "With this code, what does node 0's row add to?",
        hint,
        lambda f: _first_row(mistake, f).sum(),
    )


_LEAKY = TOKENS.with_drawing(scores=[[2, 1, 3], [1, 2, 1], [3, 1, 2]])
_EMPTY_ROW = TOKENS.with_drawing(edges=[(1, 2)]).with_settings(self_loops=False)

MASKS_GONE_WRONG = Lesson(
    "masks-gone-wrong",
    "Masks gone wrong",
    drafts=[
        _step(
            mistakes.multiply_scores,
            "`mask` is 1 where a node may read and 0 elsewhere. The board shows the right answer. "
            "This line tries to get there by multiplying. `softmax(-1)` works along each row.",
            _weight_of_node_2(
                mistakes.multiply_scores, "The row's scores become 2, 1 and 0, and exp(0) is 1."
            ),
            lambda wrong: (
                f"A score of 0 is not a weight of 0: node 2 keeps {f4(wrong[2])}. Had its score "
                "been 0 already, the line would have masked nothing at all."
            ),
            _LEAKY,
        ),
        _step(
            mistakes.multiply_weights,
            "Then multiply after the softmax?",
            _row_sum(
                mistakes.multiply_weights, "Take the softmax of 2, 1 and 0, and drop the last."
            ),
            lambda wrong: (
                f"Node 2's share is thrown away, not handed on. The row adds to {f4(wrong.sum())}, "
                "and the output shrinks with it."
            ),
        ),
        _step(
            mistakes.add_the_mask,
            "Given a mask of floats, torch's `scaled_dot_product_attention` adds it to the scores. "
            "With a mask of ones and zeros, that is:",
            _weight_of_node_2(
                mistakes.add_the_mask, "The scores become 3, 2 and 0. Take their softmax."
            ),
            lambda wrong: (
                f"The edges only get a bonus, and node 2 keeps {f4(wrong[2])}. A mask that is "
                "added must hold 0 and −∞."
            ),
        ),
        _step(
            mistakes.flip_the_mask,
            "In `scaled_dot_product_attention`, true means *may read*. In `MultiheadAttention` it "
            "means *blocked*. `masked_fill` overwrites where the mask is true. Mix them up:",
            _weight_of_node_2(
                mistakes.flip_the_mask, "Which senders are left with a finite score?"
            ),
            lambda wrong: f"Node 0 reads only what it should not: node 2 gets {f4(wrong[2])}.",
        ),
        _step(
            mistakes.down_the_columns,
            "The mask is right this time: `~` flips it. Look at the softmax's axis:",
            choice(
                "With this code, what does node 0's row add to?",
                "Axis 0 makes each *column* add to 1. Work out cells (0, 0) and (0, 1) that way.",
                ["Less than 1", "Exactly 1", "More than 1"],
                lambda f: 1 + int((_first_row(mistakes.down_the_columns, f).sum() - 1).sign()),
            ),
            lambda wrong: (
                f"It adds to {f4(wrong.sum())}. The zeros are in the right places, which makes "
                "it easy to miss."
            ),
        ),
        _step(
            mistakes.forget_empty_rows,
            "This is the usual, right line. But now node 0 has no edge and may not read itself.",
            choice(
                "What does the line give for node 0's row?",
                "Every exp in the row is 0, and so is their sum.",
                ["Zeros", "NaN, “not a number”"],
                lambda f: int(_first_row(mistakes.forget_empty_rows, f).isnan().all()),
            ),
            lambda _: "0 ÷ 0 is NaN, which spreads to all that reads it. gatviz writes 0 there.",
            _EMPTY_ROW,
        ),
        _step(
            mistakes.almost_infinity,
            "A popular cure is a huge negative number in place of −∞. Node 0 still has no edge.",
            _weight_of_node_2(
                mistakes.almost_infinity, "All three scores in the row are now equal."
            ),
            lambda wrong: (
                f"Equal scores share equally: {f4(wrong[2])} each. The node that may read nobody "
                "reads everybody, and nothing warns you."
            ),
            _EMPTY_ROW,
        ),
    ],
)
