"""Any scene as an exercise: what is asked. The board judges the answers."""

from gatviz.scene.model import Scene

_EVERY_ROW_UP_TO = 4  # nodes; on a larger graph the selected row alone is asked, unless others are


def starts_from_inputs(scene: Scene) -> bool:
    """Typed scores are made from nothing else, so they are always given."""
    return scene.quiz.on and scene.quiz.given == "inputs" and scene.settings.mode != "typed"


def sides_asked(scene: Scene) -> list[int]:
    """Those on show. 0 is the GAT."""
    return {"both": [0, 1], "gat": [0], "transformer": [1]}[scene.view.sides]


def rows_asked(scene: Scene) -> list[int]:
    ids = scene.drawing.ids
    chosen = [i for i, node in enumerate(ids) if node in scene.quiz.asked]
    return chosen or (
        list(range(len(ids))) if len(ids) <= _EVERY_ROW_UP_TO else [scene.selected_row]
    )


def shows_answers(scene: Scene) -> bool:
    quiz = scene.quiz
    return quiz.on and bool(quiz.revealed_stages or {*quiz.revealed_rows} & {*scene.drawing.ids})
