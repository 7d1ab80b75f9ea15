"""How far a quiz has revealed each row. `web/store/quiz.js` has the same rule."""

from enum import IntEnum

from gatviz.scene.model import Quiz, Scene


class Revealed(IntEnum):
    """How far a row has been revealed."""

    INPUTS = -1
    SCORES = 0
    MASK = 1
    EXP = 2
    WEIGHTS = 3
    OUTPUT = 4


def revealed_in(quiz: Quiz, node: int) -> Revealed:
    if not quiz.on or node in quiz.revealed_rows:
        return Revealed.OUTPUT
    start = Revealed.INPUTS if quiz.given == "inputs" else Revealed.SCORES
    return Revealed(min(start + quiz.revealed_stages, Revealed.OUTPUT))


def is_hidden(quiz: Quiz, node: int) -> bool:
    """Whether any of this node's row is still to be revealed."""
    return revealed_in(quiz, node) < Revealed.OUTPUT


def hides_anything(scene: Scene) -> bool:
    return any(is_hidden(scene.quiz, node) for node in scene.drawing.ids)
