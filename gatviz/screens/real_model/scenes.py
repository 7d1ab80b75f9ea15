"""The page's scenes. Until its model is loaded a scene has no nodes, as the tokens are unknown."""

from pydantic import Field

from gatviz.models.language_model import LanguageModel
from gatviz.models.tokens import Tokens
from gatviz.scene.model import Drawing, InputError, Scene
from gatviz.scene.page import PageControls
from gatviz.screens.real_model.catalogue import Listing, listed
from gatviz.screens.real_model.examples import EXAMPLES, Example
from gatviz.screens.real_model.graphs import forwards, tokens_drawing
from gatviz.screens.real_model.loading import loader_of

MAX_TOKENS = 48


class Controls(PageControls):
    model: str = ""  # by default, the first on the host's list
    text: str = ""  # by default, one that suits the model
    layer: int = Field(default=0, ge=0)
    head: int = Field(default=0, ge=0)
    example: str = ""  # which one the text is from
    # A choice that waits for its model to be loaded. Until then, the graph stays as it is.
    next_model: str = ""
    next_example: str = ""


def with_controls(scene: Scene, **changes: str | int) -> Scene:
    return scene.but(controls=Controls.of(scene).but(**changes).model_dump())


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
        return _started(Controls(model=name, text=controls.text))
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
        )
    )


def with_text(scene: Scene, text: str) -> Scene:
    """New tokens start on the complete graph."""
    if not text.strip():
        raise InputError("The text is empty. Type a sentence, or pick an example.")
    # A space at the end would be a token of its own, which nobody can see that they typed.
    controls = Controls.of(scene).but(text=text.strip(), example="")
    started = _started(controls)
    if started.drawing.names == scene.drawing.names:
        return scene.but(controls=started.controls)
    return started


def with_tokens(scene: Scene) -> Scene:
    """Give a scene its nodes, if it has none and its model is there."""
    model = model_of(scene)
    if scene.drawing.nodes or not model:
        return scene
    controls = Controls.of(scene)
    text = controls.text or _text_for(model)
    tokens = tokens_of(model, text)
    drawing = tokens_drawing(tokens.names)
    selected = tokens.gaps[0] if tokens.gaps else len(tokens.ids) - 1
    if example := example_of(controls):
        selected = example.selected
        if not scene.controls.get("step"):  # a stored step of the lesson starts uncut
            drawing = example.graph(drawing)
    return with_graph(with_controls(scene, text=text), drawing).but(selected=selected)


def with_graph(scene: Scene, drawing: Drawing) -> Scene:
    model = model_of(scene)
    return scene.but(drawing=forwards(drawing) if model and model.causal else drawing)


def example_of(controls: Controls) -> Example | None:
    example = EXAMPLES.get(controls.example)
    fits = example and (example.model, example.text) == (controls.model, controls.text)
    return example if fits else None


def _started(controls: Controls) -> Scene:
    return with_tokens(Scene(page="real_model", controls=controls.model_dump()))


def _text_for(model: LanguageModel) -> str:
    return EXAMPLES["sink" if model.causal else "keys"].text.replace("[MASK]", model.gap or "")
