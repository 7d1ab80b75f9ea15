"""The lesson: a guess before each cut, then a challenge. The model is the judge of every guess."""

from dataclasses import dataclass
from functools import partial

from gatviz.scene.model import Drawing, Scene
from gatviz.screens.real_model import graphs
from gatviz.screens.real_model.runs import Answer
from gatviz.screens.real_model.scenes import Controls, example_of, for_example, with_controls
from gatviz.screens.real_model.sentences import conclusion, same_word

TITLE = "Cut a word, change the answer"
ADDRESS = "lesson"  # the value of `?view=`
GUESSES = {"same": "The answer stays", "other": "The answer changes"}


@dataclass(frozen=True)
class Step:
    example: str
    question: str
    cut: graphs.Preset | None = None  # the challenge has none


STEPS = [
    Step(
        "keys",
        "The gap needs a verb that agrees with “keys”. What if no other token may read “keys”?",
        partial(graphs.cut_off, token=2),
    ),
    Step(
        "coffee",
        "The gap depends on “coffee”. What if we cut only the edge between those two?",
        partial(graphs.without_edge, ends={4, 7}),
    ),
    Step(
        "coffee",
        "Other tokens can pass on what they read. What if none of them may read “coffee”?",
        partial(graphs.cut_off, token=4),
    ),
    Step(
        "keys",
        "On a path, six layers can carry “keys” to the gap. What if only neighbours are linked?",
        partial(graphs.window, width=1),
    ),
    Step(
        "keys",
        "Keep the answer with as few edges as you can. Start from a preset, then pick cells of "
        "your graph’s heatmap to add or delete edges.",
    ),
]


def step_of(scene: Scene) -> Step | None:
    controls = Controls.of(scene)
    if not (0 < controls.step <= len(STEPS) and example_of(controls)):
        return None
    step = STEPS[controls.step - 1]
    return step if step.example == controls.example else None


def at_step(number: int) -> Scene:
    return for_example(STEPS[number - 1].example, step=number)


def next_step(scene: Scene) -> Scene:
    return at_step(Controls.of(scene).step % len(STEPS) + 1)


def with_guess(scene: Scene, guess: str) -> Scene:
    step = step_of(scene)
    if not (step and step.cut and guess in GUESSES):
        return scene
    return with_controls(scene, guess=guess).but(drawing=step.cut(graphs.complete(scene.drawing)))


def edge_count(drawing: Drawing) -> int:
    """Linked pairs of tokens, so that an edge counts once however it is drawn."""
    return len({frozenset(edge) for edge in drawing.edges if edge[0] != edge[1]})


def with_record(scene: Scene, answer: Answer) -> Scene:
    """The scene itself, unless it keeps the answer with fewer edges than any before it."""
    step, fewest = step_of(scene), Controls.of(scene).fewest
    if not step or step.cut or not same_word(answer):
        return scene
    count = edge_count(scene.drawing)
    return scene if 0 <= fewest <= count else with_controls(scene, fewest=count)


def verdict(scene: Scene, step: Step, answer: Answer) -> str:
    guess, drawing = Controls.of(scene).guess, scene.drawing
    if step.cut is None:
        count = edge_count(drawing)
        outcome = "holds" if same_word(answer) else "is lost"
        fewest = Controls.of(scene).fewest
        record = "" if fewest < 0 else f" Your best is {fewest}."
        effect = f" {conclusion(answer)}" if answer.question.mask is not None else ""
        return f"With {count} edge{'s' * (count != 1)} the answer {outcome}.{record}{effect}"
    if not guess and answer.question.mask is None:
        return "Nothing is cut yet. Make your guess above, and the model will run."
    if not guess or drawing != step.cut(graphs.complete(drawing)):
        return conclusion(answer)
    right = same_word(answer) == (guess == "same")
    return f"{'As you guessed.' if right else 'Not what you guessed.'} {conclusion(answer)}"
