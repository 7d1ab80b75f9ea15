"""What a question starts from when it hides the scores, for the board and for paper."""

from typing import TypedDict

from torch import Tensor

from gatviz.explain.quiz import sides_asked, starts_from_inputs
from gatviz.explain.rounding import short
from gatviz.scene.comparison import Sides
from gatviz.scene.model import Scene


class Given(TypedDict):
    name: str  # a formula of ours
    labels: list[str]  # the nodes' names, if there is a column for each
    rows: list[list[str]]


def givens(scene: Scene, sides: Sides) -> list[Given]:
    """The features and weights. Vectors are columns, so that W h is the product as written."""
    if not (starts_from_inputs(scene) and sides.scorings):
        return []
    scorings = {sides.scorings[side].rule: sides.scorings[side] for side in sides_asked(scene)}
    found = [given("h", sides.scorings[0].features.T, scene.drawing.names)]
    for rule, scoring in scorings.items():
        for name, heads in scoring.parameters.items():
            twice = name == "a" and scorings.keys() == {"gat", "gatv2"}
            found.append(
                given(f"a_{rule}" if twice else name, heads if name == "a" else heads[0].T)
            )
    if "gat" in scorings or "gatv2" in scorings:
        found.append({"name": "slope", "labels": [], "rows": [[short(scene.settings.slope)]]})
    return found


def given(name: str, matrix: Tensor, labels: list[str] | None = None) -> Given:
    rows = [[short(number, 6) for number in row] for row in matrix.tolist()]
    return {"name": name, "labels": labels or [], "rows": rows}
