"""The page's scenes. Until its model is loaded a scene has no nodes, as the tokens are unknown."""

from collections.abc import Mapping

from pydantic import Field
from torch import Tensor

from gatviz.masks import PATTERNS, is_causal
from gatviz.models.language_model import LanguageModel
from gatviz.models.tokens import Tokens
from gatviz.scene.comparison import scene_links
from gatviz.scene.model import Drawing, InputError, Scene
from gatviz.scene.page import PageControls, Scalar
from gatviz.screens.real_model import patterns
from gatviz.screens.real_model.catalogue import BERT, GPT2, Listing, listed
from gatviz.screens.real_model.examples import EXAMPLES, Example
from gatviz.screens.real_model.graphs import forwards, masked, tokens_drawing
from gatviz.screens.real_model.loading import loader_of

MAX_TOKENS = 48
_MAX_CHARACTERS = 1000  # as many as a scene's control holds


class Controls(PageControls):
    model: str = ""  # by default, the first on the host's list
    text: str = ""  # by default, one that suits the model
    layer: int = Field(default=0, ge=0)
    head: int = Field(default=0, ge=0)
    example: str = ""  # which one the text is from
    pattern: str = ""  # its parameters are controls too, by their names
    drawn: str = ""  # the pattern and values that the graph was last drawn from
    changes: str = Field(default="", pattern="^[0-9a-f ]{0,700}$")  # edits from the Masks page
    only_windows: bool = False  # in a menu, since a published step cannot follow these sliders
    # A choice that waits for its model to be loaded. Until then, the graph stays as it is.
    next_model: str = ""
    next_example: str = ""


def with_controls(scene: Scene, **changes: str | int) -> Scene:
    return scene.with_controls(**Controls.of(scene).but(**changes).model_dump())


def listing_of(scene: Scene) -> Listing | None:
    name, listings = Controls.of(scene).model, listed()
    return listings.get(name) if name else next(iter(listings.values()), None)


def model_of(scene: Scene) -> LanguageModel | None:
    listing = listing_of(scene)
    return loader_of(listing).model if listing else None


def tokens_of(model: LanguageModel, text: str) -> Tokens:
    try:
        tokens = model.tokenize(text)
    except ValueError as error:
        raise InputError(f"The model cannot read this text: {error}.") from None
    if len(tokens.ids) > MAX_TOKENS:
        raise InputError(
            f"This text has {len(tokens.ids)} tokens, and the limit is {MAX_TOKENS}. Shorten it."
        )
    return tokens


def with_model(scene: Scene, name: str) -> Scene:
    """On the visitor's own text, or else on the model's first example."""
    controls, listing = Controls.of(scene), listing_of(scene)
    if listing and listing.name == name and scene.drawing.nodes:
        return scene
    if controls.text and not controls.example:
        return _started(Controls(model=name, text=controls.text), _pattern_in_use(scene))
    keys = [key for key, example in EXAMPLES.items() if example.model == name]
    return for_example(keys[0]) if keys else _started(Controls(model=name))


def for_example(key: str) -> Scene:
    example = EXAMPLES[key]
    return _started(
        Controls(
            model=example.model,
            text=example.text,
            layer=example.layer,
            head=example.head,
            example=key,
        ),
        example.pattern,
    )


def for_pattern(
    pattern: str, values: Mapping[str, int], text: str = "", mask: Tensor | None = None
) -> Scene:
    """On a model that suits it. `mask` is the pattern on the text's words, after any edits."""
    plain = PATTERNS[pattern].mask(MAX_TOKENS if mask is None else len(mask), values)
    mask = plain if mask is None else mask
    name, changes = GPT2 if is_causal(mask) else BERT, (mask != plain)[:MAX_TOKENS, :MAX_TOKENS]
    controls = Controls(
        model=name if name in listed() else "",
        text=text.strip() or (EXAMPLES["river"].text if is_causal(mask) else ""),
        changes=patterns.packed(changes) if changes.any() else "",
    )
    # The page refuses a text of too many tokens, and there it can be shortened.
    if len(controls.text) > _MAX_CHARACTERS:
        raise InputError(f"A model’s text can have at most {_MAX_CHARACTERS} characters.")
    return Scene(
        page="real_model", controls={**values, **controls.model_dump(), "pattern": pattern}
    )


def with_text(scene: Scene, text: str) -> Scene:
    """New tokens keep the pattern. After any other graph, they start complete."""
    if not text.strip():
        raise InputError("The text is empty. Type a sentence, or pick an example.")
    # A space at the end would be a token of its own, which nobody can see that they typed.
    typed = with_controls(scene, text=text.strip(), example="", changes="")
    started = _started(
        Controls.of(typed).but(pattern="", only_windows=False), _pattern_in_use(scene)
    )
    if scene.drawing.nodes and started.drawing.names == scene.drawing.names:
        return typed
    return started


def with_token(scene: Scene, model: LanguageModel, token: int) -> Scene:
    """The new token reads what the last pattern lets it, and the earlier ones keep their edges."""
    text = Controls.of(scene).text
    before = tokens_of(model, text)
    if len(before.ids) == MAX_TOKENS:
        raise InputError(f"The text has reached the limit of {MAX_TOKENS} tokens. Shorten it.")
    try:
        text += model.continuation(before, token)
    except ValueError as error:
        raise InputError(f"That cannot be added: {error}.") from None
    names = tokens_of(model, text).names
    longer = with_controls(scene, text=text, example="", changes="")
    longer = redrawn(longer.but(drawing=tokens_drawing(names), selected=len(names) - 1))
    shared = min(len(before.ids), len(names))  # a piece may merge with the token before it
    edges = [edge for edge in forwards(scene.drawing).edges if max(edge) < shared]
    edges += [edge for edge in longer.drawing.edges if max(edge) >= shared]
    return longer.with_drawing(edges=sorted(edges))


def with_tokens(scene: Scene) -> Scene:
    """Give a scene its nodes, if it has none and its model is there."""
    model = model_of(scene)
    if scene.drawing.nodes or not model:
        return scene
    controls = Controls.of(scene)
    text = controls.text or _text_for(model)
    tokens = tokens_of(model, text)
    scene = redrawn(with_controls(scene, text=text).but(drawing=tokens_drawing(tokens.names)))
    drawing = scene.drawing
    last_word = tokens.words.index(max(tokens.words))
    selected = tokens.gaps[0] if tokens.gaps else len(tokens.ids) - 1 if model.causal else last_word
    if controls.changes:
        drawing = masked(drawing, patterns.with_changes(scene, tokens, controls.changes))
    if example := example_of(controls):
        selected = example.selected
        if not (controls.pattern or scene.controls.get("step")):  # a stored step starts uncut
            scene = redrawn(scene.with_controls(**example.pattern))
            drawing = example.graph(scene.drawing) if example.graph else scene.drawing
    return with_graph(with_controls(scene, changes=controls.changes), drawing).but(
        selected=selected
    )


def redrawn(scene: Scene) -> Scene:
    """With its pattern's graph."""
    drawing = masked(scene.drawing, patterns.mask_of(scene, len(scene.drawing.nodes)))
    drawn = patterns.signature(scene)
    scene = scene.with_controls(**patterns.values_of(scene), drawn=drawn, changes="")
    return with_graph(scene, drawing)


def with_sliders(scene: Scene) -> Scene:
    """Redraw the graph, if the pattern or one of its values has changed."""
    controls = Controls.of(scene)
    moved = controls.pattern in PATTERNS and controls.drawn != patterns.signature(scene)
    return redrawn(scene) if moved else scene


def is_pattern(scene: Scene) -> bool:
    """Whether the graph is still its pattern's."""
    return scene_links(scene).mask().equal(scene_links(redrawn(scene)).mask())


def with_graph(scene: Scene, drawing: Drawing) -> Scene:
    model = model_of(scene)
    return scene.but(drawing=forwards(drawing) if model and model.causal else drawing)


def example_of(controls: Controls) -> Example | None:
    example = EXAMPLES.get(controls.example)
    fits = example and (example.model, example.text) == (controls.model, controls.text)
    return example if fits else None


def _pattern_in_use(scene: Scene) -> dict[str, Scalar]:
    if scene.drawing.nodes and not is_pattern(scene):
        return {}
    return {"pattern": Controls.of(scene).pattern, **patterns.values_of(scene)}


def _started(controls: Controls, pattern: Mapping[str, Scalar] = {}) -> Scene:
    return with_tokens(Scene(page="real_model", controls={**controls.model_dump(), **pattern}))


def _text_for(model: LanguageModel) -> str:
    return EXAMPLES["sink" if model.causal else "keys"].text.replace("[MASK]", model.gap or "")
