"""What a sliding window saves and what it loses, ending on a real model."""

from functools import partial

from gatviz.decks.playing import Link
from gatviz.scene.model import Scene
from gatviz.screens.masks.page import reaching
from gatviz.screens.masks.scenes import mask_of, masks_scene
from gatviz.teaching.authoring import Draft, Facts, Lesson, choice, number
from gatviz.teaching.lessons.scenes import real_model, scores

_WIDTH, _LAST = 2, 15
_WINDOW = masks_scene("window", _LAST + 1, width=_WIDTH, causal=1, layers=2)
_GLOBAL = _WINDOW.with_controls(pattern="global", globals=1)
_NARROW = 4
_RIVER = real_model("river")


def _layers(scene: Scene, sender: int) -> int:
    """Until the last token has heard from this one."""
    return next(n for n in range(_LAST) if reaching(mask_of(scene), _LAST, n)[sender])


def _unrolled(facts: Facts, sender: int) -> Scene:
    return facts.scene.with_controls(layers=_layers(facts.scene, sender))


def _perplexity(facts: Facts, name: str = "perplexity") -> float:
    return float(facts.page.facts[name])


def _size_of_loss(facts: Facts) -> int:
    times = _perplexity(facts) / _perplexity(facts, "trained_perplexity")
    return (times > 2) + (times > 10)


WINDOWS = Lesson(
    "windows",
    "Windows, depth and sinks",
    further=Link("Try other patterns: Masks", "masks"),
    drafts=[
        Draft(
            _WINDOW,
            "A mask is a graph: each filled cell is an edge, along which the row's token reads the "
            f"column's. In this **sliding window**, each reads itself and the {_WIDTH} before it.",
            choice(
                f"Can token 10 affect token {_LAST}?",
                f"Token {_LAST} reads token {_LAST - _WIDTH}. Whom did that read, a layer earlier?",
                ["Never", "Yes, in one layer", "Yes, after several layers"],
                lambda f: min(_layers(f.scene, 10), 2),
            ),
            lambda f: (
                f"Each layer passes on what the last one read. After {_layers(f.scene, 10)} "
                f"layers, a path leads from token 10 to token {_LAST}."
            ),
            panels=["mask"],
            then=partial(_unrolled, sender=10),
            then_panels=["reach"],
        ),
        Draft(
            _WINDOW,
            f"Here the layers are unrolled. Each one reaches {_WIDTH} tokens further back.",
            number(
                f"How many layers does token {_LAST} need to hear from token 0?",
                f"There are {_LAST} places to cover, and only whole layers.",
                lambda f: _layers(f.scene, 0),
                {
                    "That gets as far as token 1.": lambda f: _layers(f.scene, 1),
                    "There are no half layers: round up.": lambda _: _LAST / _WIDTH,
                    "A token's own cell takes it no further back.": lambda _: _LAST // (_WIDTH + 1),
                    f"A layer covers {_WIDTH} places, not one.": lambda _: _LAST,
                },
            ),
            lambda f: (
                "A full causal mask needs one layer, but computes "
                f"{scores(f.scene.with_controls(pattern='causal'))} scores to the window's "
                f"{scores(f.scene)}. The window is faster only if a kernel skips masked cells."
            ),
            panels=["reach"],
            then=partial(_unrolled, sender=0),
            then_panels=["reach", "costs"],
        ),
        Draft(
            _GLOBAL,
            "Longformer's window looks both ways, and it adds a **global token**. Here that is "
            "token 0: it reads every token, and every token reads it.",
            number(
                f"How many layers does token {_LAST} need to hear from token 1?",
                "Look for a shortcut.",
                lambda f: _layers(f.scene, 1),
                {
                    "Token 0 offers a shorter way than the window.": lambda _: _layers(_WINDOW, 1),
                    "Token 0 must read token 1 before it can pass it on.": lambda _: 1,
                },
            ),
            "Token 0 reads everyone in one layer, and everyone reads it in the next, however long "
            "the text.",
            panels=["mask"],
            then=partial(_unrolled, sender=1),
            then_panels=["reach"],
        ),
        Draft(
            _WINDOW.with_controls(pattern="sink", sinks=1),
            "Back to the causal window. StreamingLLM lets every token read the first one too, and "
            "calls it a **sink**.",
            number(
                f"Now how many layers does token {_LAST} need to hear from token 1?",
                "Look at the sink's row. What has it to pass on?",
                lambda f: _layers(f.scene, 1),
                {
                    "That needs a global token. A sink reads no other.": lambda _: _layers(
                        _GLOBAL, 1
                    )
                },
            ),
            "As many as without it. The sink reads only itself, so it passes nothing on. It has "
            "another use: a row's weights must add to 1, and trained models put what they can "
            "spare on the first token (Xiao et al. 2023).",
            panels=["mask"],
            then=partial(_unrolled, sender=1),
            then_panels=["reach"],
        ),
        Draft(
            _RIVER.with_controls(pattern="causal"),
            "DistilGPT2 was trained with the full causal mask. Its **perplexity** says how "
            "surprised it is by a text: lower is better. We will give every layer a window of "
            f"{_NARROW}, which hides the first token from most of the others.",
            choice(
                "What will that do to the perplexity?",
                "The weight that went to the first token must now go somewhere else.",
                ["It hardly changes", "It grows a few times over", "It grows more than tenfold"],
                _size_of_loss,
            ),
            lambda f: (
                f"It goes from {_perplexity(f.before):,.0f} to {_perplexity(f):,.0f}. That does "
                "not show that a model *trained* on a window would fail."
            ),
            panels=["heatmap0", "surprise"],
            then=_RIVER.with_controls(pattern="window", width=_NARROW, causal=1),
        ),
        Draft(
            _RIVER.with_controls(pattern="window", width=_NARROW + 1, causal=1),
            f"Let each token read one more. We start with a window of {_NARROW + 1}. Then we try "
            f"a window of {_NARROW} with a sink, which has the same number of scores.",
            choice(
                "Which leaves the model less surprised?",
                "Which of the two gives back the place for spare weight?",
                ["The wider window", "The sink"],
                lambda f: int(_perplexity(f) < _perplexity(f.before)),
            ),
            lambda f: (
                f"With {f.page.facts['scores']} scores each, the wider window has a perplexity of "
                f"{_perplexity(f.before):,.0f} and the sink {_perplexity(f):,.0f}, against "
                f"{_perplexity(f, 'trained_perplexity'):,.0f} as trained. Here the choice "
                "of edges matters more than their number."
            ),
            panels=["heatmap0", "surprise"],
            then=_RIVER.with_controls(pattern="sink", width=_NARROW, sinks=1),
        ),
    ],
)
