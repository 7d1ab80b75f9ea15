import random

import pytest

from gatviz.readers.number import _parts, has_decimal_comma, read_number
from gatviz.scene.model import InputError
from tests.board.node import run_in_node

READ = {
    **{"0.25": 0.25, "0,25": 0.25, " .25 ": 0.25, "1/4": 0.25, "0,5 / 2": 0.25, "25 %": 0.25},
    **{"1e-3": 0.001, "1E−3": 0.001, "−2": -2, "+2.": 2, "1/3": 1 / 3, "0.7%": 0.007},
    **{"0,125": 0.125, "1.000": 1, "1234,567": 1234.567},
}
REFUSED = {
    "1,000": "could mean 1.000 or 1000",
    "1/1,000": "could mean 1.000 or 1000",
    "1,000,000": "marks between its thousands",
    "1.000,5": "marks between its thousands",
    "1/0": "divides by zero",
    "1e999": "too large",
    "2e6": "beyond the limit of ±1000000",
    "": "empty",
    **dict.fromkeys(["nan", "inf", "1_0", "0x10", "1 2", "1/2/3", "٣", "x" * 30], "not a number"),
}


@pytest.mark.parametrize(("text", "number"), READ.items())
def test_what_is_read(text, number):
    assert read_number(text) == number


@pytest.mark.parametrize(("text", "cause"), REFUSED.items())
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_number(text, limit=1e6)


def test_a_neighbour_can_show_that_a_comma_is_decimal():
    assert has_decimal_comma(["1,250", "0,5"])
    assert not has_decimal_comma(["1,250", "0.5", "a,b"])
    assert read_number("1,250", decimal_comma=True) == 1.25


def test_the_browser_reads_as_python_does():
    def read(text, decimal_comma):
        try:
            return read_number(text, limit=1e6, decimal_comma=decimal_comma)
        except InputError as error:
            return str(error)

    chance = random.Random(0)
    pieces = [*"0011257..,,/%eE-−–+ \u00a0'x", "000", "250", "999"]
    texts = [*READ, *REFUSED]
    texts += ["".join(chance.choices(pieces, k=chance.randint(1, 6))) for _ in range(20_000)]
    script = """
        import { hasDecimalComma, isNumber, readNumber } from "./number.js";
        const result = given.map((text) => [
            ...[false, true].map((decimalComma) => readNumber(text, { limit: 1e6, decimalComma })),
            isNumber(text),
            hasDecimalComma([text]),
        ]);"""
    expected = [
        [read(t, False), read(t, True), bool(_parts(t.strip())), has_decimal_comma([t])]
        for t in texts
    ]
    assert sum(isinstance(row[0], float) for row in expected) > 2000
    assert run_in_node(script, texts) == expected
