from dataclasses import replace

import pytest

from gatviz.scene.comparison import compare_scene
from gatviz.scene.examples import open_example
from gatviz.scene.model import InputError
from gatviz.scene.typed import all_drawn
from gatviz.screens.layers.gat_sheet import GATSheet
from tests.scenes import TOKENS

UVA = open_example(TOKENS, "uva")
SHEET = GATSheet("0 1\n2 3\n4 5\n6 7", None, "-0.2 0.3\n0.1 -0.1", heads=2)


def test_the_identity_is_split_between_the_heads():
    typed = SHEET.applied(all_drawn(UVA).with_settings(heads=5, head_size=3, feature_size=7))
    assert typed.drawing == UVA.drawing.but(example="")
    assert typed.settings == UVA.settings


@pytest.mark.parametrize("flipped", [False, True])
def test_a_sheet_left_as_it_opened_changes_no_number(flipped):
    drawn = TOKENS.with_settings(mode="random", gat_rule="gat", heads=3, feature_size=5)
    typed = GATSheet.of(drawn, flipped).applied(drawn).with_settings(seed=9)
    before, after = (compare_scene(scene, every_head=True).gat for scene in (drawn, typed))
    assert before.output.equal(after.output)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"W": "1 0\n0 1\n1 1"}, "expected 2 rows, but found 3"),
        ({"W": "1 0 1\n0 1 1"}, "equal shares"),
        ({"a": "1 2 3 4"}, "a row for each head"),
        ({"a": "1 2 3\n4 5 6"}, "expected 2 numbers, but found 3"),
        ({"h": "1 2"}, "expected 4 rows"),
    ],
)
def test_shapes_that_do_not_fit_are_named(changes, message):
    with pytest.raises(InputError, match=message):
        replace(SHEET, **changes).applied(UVA)
