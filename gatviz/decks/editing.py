"""What a lecture's outline needs to know about a step's scene."""

from collections.abc import Sequence
from string import ascii_uppercase

from gatviz.decks.model import MAX_WORDS, Choice, Open, Question, Step
from gatviz.scene.model import Scene
from gatviz.screens import SCREENS

# A test holds these two to `board/web/display.js` and to the titles on the board.
PICTURES = {
    "matrix": ("graph", "heatmaps", "worked"),
    "graphs": ("graph", "complete", "worked"),
    "geometry": ("graph", "keys", "values", "worked"),
}
TITLES = {
    "graph": "Who may read whom",
    "keys": "Who matches",
    "values": "What is mixed",
    "worked": "The selected node, step by step",
    "conclusion": "Conclusion",
    "gallery": "Patterns",
    "mask": "The mask",
    "reach": "What reaches a token",
}


def own_panels(scene: Scene) -> list[str]:
    """Those that the scene's page shows, with a name for each heatmap."""
    page = SCREENS[scene.page].page(scene)
    if page.panels is not None:
        return _each_heatmap(page.panels, page.only_side or "both")
    return _each_heatmap(PICTURES[scene.view.picture], page.only_side or scene.view.sides)


def panel_choices(step: Step) -> list[tuple[str, str, bool]]:
    """Each panel's name, its title on screen, and whether the step shows it."""
    page, own = SCREENS[step.scene.page].page(step.scene), own_panels(step.scene)
    shown = own
    if step.panels is not None:
        sides = step.scene.view.sides if page.panels is None else "both"
        shown = _each_heatmap(step.panels, page.only_side or sides)
    left, right = step.titles or page.titles
    titles = TITLES | {"heatmap0": f"{left} (heatmap)", "heatmap1": f"{right} (heatmap)"}
    if "complete" in (*shown, *own):
        titles |= {"graph": f"{left} (graph)", "complete": f"{right} (graph)"}
    titles |= {name: title for name, (title, _) in {**page.headings, **step.headings}.items()}
    titles |= {name: figure.title for name, figure in page.figures.items()}
    charts = {"chart": step.chart.title} if step.chart else {}
    names = dict.fromkeys([*shown, *own, *charts])
    return [(name, (titles | charts).get(name) or name, name in shown) for name in names]


def with_scene(step: Step, scene: Scene) -> Step:
    """The step on an edited scene, without what was worked out for the old one."""
    old = SCREENS[step.scene.page].page(step.scene).completed or step.scene
    edited = step.but(scene=scene)
    if not set(own_panels(scene)) <= set(own_panels(old)):  # another picture was chosen
        edited = edited.but(panels=None, then_panels=None)
    if _numbers(scene) == _numbers(old):
        return edited
    question = step.question
    # A lecturer's own answer stays. One that reveals rows or a scene was worked out with them.
    if question and (question.kind != "open" or step.then or step.hidden):
        question = _unanswered(question)
    return edited.but(question=question, chart=None, then=None, about=None)


def _unanswered(question: Question) -> Open:
    """A question's choices stay in its words, if they fit."""
    options = question.options if isinstance(question, Choice) else ()
    lettered = (f"{letter}. {text}" for letter, text in zip(ascii_uppercase, options, strict=False))
    prompt = "\n".join([question.prompt, *lettered])
    return Open(prompt=prompt if len(prompt) <= MAX_WORDS else question.prompt)


def _numbers(scene: Scene) -> object:
    """All that an answer may follow from. Where the nodes are drawn is no part of it."""
    drawing = scene.drawing.model_dump(exclude={"example": True, "nodes": {"__all__": {"x", "y"}}})
    return drawing, scene.settings, scene.controls, scene.shown_head


def _each_heatmap(panels: Sequence[str], sides: str) -> list[str]:
    heatmaps = {"gat": ["heatmap0"], "transformer": ["heatmap1"], "both": ["heatmap0", "heatmap1"]}
    return [each for name in panels for each in (heatmaps[sides] if name == "heatmaps" else [name])]
