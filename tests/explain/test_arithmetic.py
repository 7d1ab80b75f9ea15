import math
import re

import pytest
import torch

from gatviz.explain.arithmetic import exponentials, score_steps
from gatviz.explain.rounding import fixed, short
from gatviz.scene.comparison import compare_scene
from tests.scenes import TOKENS, assert_near


def test_halves_round_away_from_zero_and_zero_has_no_sign():
    assert [fixed(1 / 32), fixed(-1 / 32), fixed(-1e-9)] == ["0.0313", "−0.0313", "0.0000"]
    assert [short(100.0), short(0.5), short(0.0)] == ["100", "0.5", "0"]


def test_the_top_score_comes_off_only_where_exp_is_unreadable():
    rows = [[2, 1], [1000, 999], [-1000, -math.inf], [-math.inf, -math.inf]]
    steps = exponentials(torch.tensor(rows, dtype=torch.float64))
    assert steps.shifts.tolist() == [0, 1000, -1000, 0]
    assert_near(steps.sums, [math.e**2 + math.e, 1 + 1 / math.e, 1, 0])


@pytest.mark.parametrize("rule", ["dot", "gat", "gatv2"])
def test_the_printed_arithmetic_holds_and_ends_at_the_score(rule):
    scene = TOKENS.with_settings(mode="random", gat_rule=rule, head_size=3)
    scoring = compare_scene(scene).scorings[0]
    steps = [text for _, text in score_steps(scoring, 0, 2, scene.settings)]
    assert steps[-1].endswith(fixed(scoring.scores[0, 0, 2].item()))

    sums = [text.replace("−", "-").split(" = ") for text in steps if "×" in text]
    assert sums
    for products, result in sums:
        factors = [float(number) for number in re.findall(r"-?[\d.]+", products)]
        total = sum(a * b for a, b in zip(factors[::2], factors[1::2], strict=True))
        assert total == pytest.approx(float(result), abs=5e-4)
