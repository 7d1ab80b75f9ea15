"""A guess before each cut, then a challenge. The model is the judge of every guess."""

from functools import partial

from gatviz.decks.goals import Between, Holds, Quantity
from gatviz.decks.playing import Link
from gatviz.screens.real_model.graphs import Preset, cut_off, window, without_edge
from gatviz.teaching.authoring import Draft, Lesson, choice, goal
from gatviz.teaching.lessons.scenes import PREDICTING, real_model

_EDGES = Quantity(of="edges")
_MOST_EDGES = 45  # of 66: as many as a window of 5 has


def _guess(example: str, cut: Preset, text: str, prompt: str, hint: str) -> Draft:
    return Draft(
        real_model(example),
        text,
        choice(
            prompt,
            hint,
            ["The answer stays", "The answer changes"],
            lambda f: 0 if f.page.facts["same_word"] else 1,
        ),
        lambda f: f.page.conclusion,
        panels=PREDICTING,
        then=lambda f: f.scene.but(drawing=cut(f.scene.drawing)),
    )


REAL_MODEL = Lesson(
    "real-model",
    "Cut a word, change the answer",
    further=Link("Try it on your own sentence", "real_model"),
    drafts=[
        _guess(
            "keys",
            partial(cut_off, token=2),
            "DistilBERT, a trained language model, fills the gap in “The keys to the cabinet "
            "[MASK] on the table.” Its words are the nodes, or **tokens**; [CLS] and [SEP] mark "
            "the start and the end. Our graph is the mask of every layer, or round of attention. "
            "The gap needs a verb that agrees with “keys”.",
            "What if no other token may read “keys”?",
            "Which noun is left for the verb to agree with?",
        ),
        _guess(
            "coffee",
            partial(without_edge, ends={4, 7}),
            "“She poured the coffee into her [MASK].” The gap depends on “coffee”.",
            "What if we cut only the edge between those two?",
            "The model has six layers, and the other tokens can still read “coffee”.",
        ),
        _guess(
            "coffee",
            partial(cut_off, token=4),
            "We start from the complete graph again. Tokens can pass on what they read.",
            "What if none of them may read “coffee”?",
            "Then nothing tells the gap what she poured.",
        ),
        _guess(
            "keys",
            partial(window, width=1),
            "Back to the keys. Even on a path, six layers could carry “keys” to the gap.",
            "What if only neighbours are linked?",
            "The model was trained on the complete graph, and never had to pass a word along.",
        ),
        Draft(
            real_model("keys").with_controls(only_windows=True),
            "The challenge: how few edges does the answer need? Start from a window. In the live "
            "app you can then pick a cell of the heatmap, to add or delete its edge.",
            goal(
                f"Keep the model's answer with {_MOST_EDGES} edges or fewer.",
                "Try the windows, from the widest down.",
                Holds(field="facts.same_word", value=True),
                Between(quantity=_EDGES, high=_MOST_EDGES),
                least=_EDGES,
            ),
            "The answer did not need every edge, though the model was trained with them all. Can "
            "you keep it with fewer still?",
            panels=["heatmap0", "predictions"],
            edits=["edges"],
            controls=["Complete", "Window", "Cut a word"],
            then=lambda f: f.scene.but(drawing=window(f.scene.drawing, 5)),
        ),
    ],
)
