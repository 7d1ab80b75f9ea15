"""The page's controls. `screen.py` answers their requests."""

from gatviz.masks import PATTERNS
from gatviz.scene.controls import NEW_LINE, SPACE, check, menu, request, slider, text_field
from gatviz.scene.figures import Control
from gatviz.scene.model import Scene
from gatviz.screens.real_model.catalogue import BERT, listed
from gatviz.screens.real_model.examples import EXAMPLES
from gatviz.screens.real_model.patterns import pattern_of
from gatviz.screens.real_model.scenes import Controls, is_pattern, listing_of

WIDTHS, COUNTS = (1, 2, 3, 4, 5, 6, 8), (1, 2, 3, 4, 6)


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
        # A field of one line would drop a line break that the model has added.
        text_field("Your sentence", Controls.of(scene).text.replace("\n", "↵"), "text"),
        menu(listing.title if listing else "Model", *models),
        *([menu("Examples", *examples)] if examples else []),
    ]


def _patterns(scene: Scene, causal: bool) -> list[Control]:
    """The pattern has a name and sliders only while the graph is its own."""
    if Controls.of(scene).only_windows:
        windows = [request(f"Window of {width}", "window", str(width)) for width in WIDTHS]
        return [request("Complete", "pattern", "complete"), menu("Window", *windows)]
    items = [request(pattern.title, "pattern", key) for key, pattern in PATTERNS.items()]
    if not is_pattern(scene):
        return [menu("Pattern", *items)]
    pattern = pattern_of(scene)
    controls = [menu(f"Pattern: {pattern.title}", *items)]
    for each in pattern.parameters:
        # A lesson names a control by its label, and “Window” is in the menu.
        label, field = "Width" if each.name == "width" else each.label, f"controls.{each.name}"
        if each.name != "causal":
            controls.append(slider(label, field, each.least, each.most, 1))
        elif not causal:
            controls.append(check(label, field))
    return controls


def toolbar(scene: Scene, causal: bool) -> list[Control]:
    strongest = [request(f"Each token’s top {count}", "strongest", str(count)) for count in COUNTS]
    words = [request(node.name, "cut", str(node.id)) for node in scene.drawing.nodes]
    return [
        *choosing(scene),
        NEW_LINE,
        *_patterns(scene, causal),
        SPACE,
        menu("Strongest edges", *strongest),
        menu("Cut a word", *words),
    ]
