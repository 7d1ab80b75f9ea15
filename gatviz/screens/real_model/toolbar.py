"""The page's controls. `screen.py` answers their requests."""

from gatviz.scene.controls import SPACE, menu, request, text_field
from gatviz.scene.figures import Control
from gatviz.scene.model import Scene
from gatviz.screens.real_model.catalogue import BERT, listed
from gatviz.screens.real_model.examples import EXAMPLES
from gatviz.screens.real_model.scenes import Controls, listing_of

WIDTHS, COUNTS = (1, 2, 3, 5), (1, 2, 3, 4, 6)


def choosing(scene: Scene) -> list[Control]:
    """The text, the model and the examples."""
    listings, listing = listed(), listing_of(scene)
    models = [request(other.title, "model", name) for name, other in listings.items()]
    examples = [
        request(example.title, "example", key)
        for key, example in EXAMPLES.items()
        if example.model in listings
    ]
    if BERT in listings:
        examples.append(request("Lesson: Cut a word, change the answer", "dialog", "real-model"))
    return [
        text_field("Your sentence", Controls.of(scene).text, "text"),
        menu(listing.title if listing else "Model", *models),
        *[menu("Examples", *examples)] * bool(examples),
    ]


def presets(scene: Scene) -> list[Control]:
    windows = [request(f"Window of {width}", "window", str(width)) for width in WIDTHS]
    windows += [
        request(f"Window of {width} + first token", "window and first", str(width))
        for width in WIDTHS
    ]
    strongest = [request(f"Each token’s top {count}", "strongest", str(count)) for count in COUNTS]
    words = [request(node.name, "cut", str(node.id)) for node in scene.drawing.nodes]
    return [
        request("Complete", "complete"),
        menu("Window", *windows),
        menu("Strongest edges", *strongest),
        menu("Cut a word", *words),
    ]


def toolbar(scene: Scene) -> list[Control]:
    return [*choosing(scene), SPACE, *presets(scene)]
