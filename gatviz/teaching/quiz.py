"""Any scene as an exercise: what is hidden, and checking a typed row."""

from torch import Tensor

from gatviz.attention import Trace
from gatviz.explain.rounding import short
from gatviz.scene.comparison import compare_scene
from gatviz.scene.model import Scene
from gatviz.teaching.answers import TOO_ROUGH, as_written, is_near, is_rough, read_answer


def right_answer(scene: Scene, asked: str) -> list[float]:
    return _asked_row(scene, asked)[1]


def _asked_row(scene: Scene, asked: str) -> tuple[Trace, list[float]]:
    sides = compare_scene(scene)
    trace = sides.gat if asked.startswith("GAT") else sides.transformer
    stage: Tensor = getattr(trace, asked.split()[-1])
    return trace, stage[0, scene.selected_row].tolist()


def fault_in_row(scene: Scene, asked: str, text: str) -> str | None:
    """What is wrong with this answer for the selected node, or None if it is right."""
    i, names, weights = scene.selected_row, scene.drawing.names, asked.endswith("weights")
    trace, right = _asked_row(scene, asked)
    if asked.endswith("scores"):
        return _fault_in_scores(names, right, text)
    each = ", one for each sender, with 0 where it is masked" if weights else ""
    advice = f"Type {len(right)} numbers with spaces between them{each}."
    if isinstance(given := read_answer(text, len(right), advice), str):
        return given

    accepted = [right]
    if not weights:
        accepted += [(row @ trace.values[0]).tolist() for row in as_written(trace.weights[0, i])]
    wrong = [j for j in range(len(right)) if not any(is_near(given[j], row[j]) for row in accepted)]
    if not wrong:
        return None
    if all(is_rough(given[j], right[j]) for j in wrong):
        return TOO_ROUGH
    if not weights:
        return f"Entry {wrong[0] + 1} is off. Multiply each sender's value by its weight, and add."
    if masked := [j for j in wrong if trace.masked[0, i, j].isneginf()]:
        return f"Look at sender {names[masked[0]]} again: may node {names[i]} read it?"
    if abs(sum(given) - 1) > 0.02:
        return f"Your weights add to {short(sum(given))}. Divide each exp by the sum of the exps."
    return f"The weight of sender {names[wrong[0]]} is off. Take exp of each score before dividing."


def _fault_in_scores(names: list[str], right: list[float], text: str) -> str | None:
    advice = f"Type {len(right)} numbers with spaces between them: every score, before the mask."
    if isinstance(given := read_answer(text, len(right), advice), str):
        return given
    for name, typed, score in zip(names, given, right, strict=True):
        if not is_near(typed, score):
            off = f"The score of sender {name} is off. Follow the rule above the heatmap."
            return TOO_ROUGH if is_rough(typed, score) else off
    return None
