"""The shipped lectures. The numbers in the answers are computed."""

from dataclasses import replace
from functools import partial

from gatviz.explain.rounding import whole_percent
from gatviz.scene.drawings import sentence
from gatviz.scene.examples import open_example
from gatviz.scene.model import Quiz, Scene
from gatviz.scene.revealed import Revealed
from gatviz.screens.depth.examples import GRID
from gatviz.screens.depth.reach import measure_reach
from gatviz.screens.depth.scenes import with_shortcut, with_view
from gatviz.screens.masks.scenes import masks_scene
from gatviz.screens.structure.scenes import EXAMPLE
from gatviz.teaching.authoring import Draft, Script, choice, number, row
from gatviz.teaching.lessons.core_idea import same_row
from gatviz.teaching.lessons.layers_and_cost import SAME_CORE
from gatviz.teaching.lessons.neighbourhoods import DECODER
from gatviz.teaching.lessons.padding_and_cache import PADDING_AND_CACHE
from gatviz.teaching.lessons.scenes import (
    BANK,
    FOUR_WORDS,
    GRAPHS,
    PICTURES,
    PREDICTING,
    RIVER,
    TOKENS,
    TRIANGLE,
    WORKING,
    on_page,
    real_model,
)
from gatviz.teaching.lessons.scoring_rules import DYNAMIC, SCALING, STATIC
from gatviz.teaching.lessons.windows import WINDOWS

_slide = partial(Draft, edits=None, controls=None)  # a lecturer may change what the page allows

_SQUASHED = with_view(GRID, "Oversquashing").but(page="depth")
_DECODER = TOKENS.with_settings(causal=True)
_SENTENCE = EXAMPLE.but(drawing=sentence("dog bites old man").but(edges=()), selected=0)

_BANK = _slide(
    FOUR_WORDS,
    "A word takes its meaning from the words it reads. The better its query matches their keys, "
    "the more of their values it takes. These vectors are made up.",
    "Loan’s key matches as well as river’s. Why does bank lean towards nature in the GAT?",
    lambda f: (
        f"No link, no attention: river gets {whole_percent(f.gat.weights[BANK, RIVER].item())}, "
        "and loan nothing."
    ),
    title="Which “bank”?",
    panels=["keys", "values"],
    then_panels=["graph", "values"],
    sides="gat",
)
_BY_HAND = _slide(
    TOKENS.but(quiz=Quiz(on=True)),
    "Mask the senders that may not be read, take exp, divide by the sum, and mix the values.",
    "What weights does node 0 give in the GAT?",
    lambda f: f"{row(f.gat.weights[0])}: it has no edge to node 2.",
    title="Attention by hand",
    panels=WORKING,
    sides="gat",
    arithmetic=True,
)
_SAME_ROW = _slide(
    TOKENS,
    "The GAT and the Transformer have the same scores and the same values.",
    same_row("Node 0", "Node 1", "Node 2"),
    "Node 1 is linked to every other node, so the GAT masks nothing in its row.",
    title="Only the mask differs",
    panels=GRAPHS,
    shown=Revealed.SCORES,
    then_panels=["heatmaps"],
)
_COMPLETE = _slide(
    TRIANGLE,
    "One more edge, from 0 to 2, and every node reads every node. Now all the rows agree.",
    title="A Transformer is a GNN on the complete graph",
    panels=["heatmaps"],
)
_RULES = _slide(
    STATIC,
    question="The graph is complete, so why do the two sides differ?",
    explanation="The scoring rule. A Transformer multiplies a query by a key. The published GAT "
    "adds a number for the receiver to one for the sender, so all its rows rank the senders alike.",
    title="The published GAT",
    panels=["heatmaps"],
)
_LAYERS = _slide(
    on_page("layers", TOKENS, view="counts"),
    "Both layers have attention at their core. Here are all their parameters.",
    "What else does a Transformer layer add, which has no parameters to count?",
    "Residual connections, around its attention and around its MLP.",
    title="The rest of the layer",
    panels=["counts"],
)
_KEYS = _slide(
    real_model("keys").with_controls(only_windows=True),
    "DistilBERT fills the gap twice: as trained, and on our complete graph.",
    "If we cut “keys” out of the graph, will the verb still agree with it?",
    title="A real model, on our graph",
    panels=PREDICTING,
    controls=["Complete", "Window", "Cut a word"],
)
_KEYS_CUT = replace(
    _KEYS,
    scene=real_model("keys", cut=True).with_controls(only_windows=True),
    text="Now no other word can read “keys”, and the verb turns singular, like “cabinet”.",
    question=None,
    title="Without “keys”",
)

_SHORT = [_BANK, _BY_HAND, _SAME_ROW, _COMPLETE, _RULES, _LAYERS, _KEYS, _KEYS_CUT]
_LONG = [
    *_SHORT[:4],
    _slide(
        TRIANGLE.with_settings(self_loops=False),
        "Here they are off, so a node of the GAT reads its neighbours alone.",
        choice(
            "The graph is complete. Are the two sides still equal?",
            "Does a token of the Transformer read itself?",
            ["Yes", "No"],
            lambda f: 0 if f.gat.weights.equal(f.transformer.weights) else 1,
        ),
        "A Transformer’s token reads itself too, so its graph has every self-loop.",
        title="Self-loops",
        panels=["graph"],
        shown=Revealed.SCORES,
        then_panels=["heatmaps"],
    ),
    _slide(
        _DECODER,
        "Under the causal mask, a token reads itself and the tokens before it.",
        "Which arrows would make the GAT equal to it?",
        "One from each node to every later node.",
        title="A decoder’s graph",
        panels=["graph", "heatmap1"],
        then=_DECODER.with_drawing(edges=[(0, 1), (0, 2), (1, 2)], directed=True),
    ),
    replace(SCALING.slide(1, "Why divide by √d"), key=20),
    _RULES,
    _slide(
        DYNAMIC,
        "It applies LeakyReLU earlier. Here, closer features score higher.",
        "Could the published GAT give the three rows of this heatmap?",
        "No. Each row here has its own favourite, and its rows would share one.",
        title="GATv2",
        panels=["heatmap0"],
        sides="gat",
    ),
    replace(SAME_CORE.slide(0, "Several heads"), key=21),
    *_SHORT[5:],
    replace(
        _KEYS,
        scene=real_model("coffee", cut=True).with_controls(only_windows=True),
        text="Only the edge between “coffee” and the gap is cut.",
        question="How can the gap still hear from “coffee”?",
        explanation="Another word reads “coffee” in one layer, and the gap reads it in the next.",
        title="One edge fewer",
    ),
    _slide(
        on_page("depth", GRID),
        "Each layer carries a message along one edge. Node 0 has heard from the coloured nodes.",
        number(
            "How many layers does the GAT need for node 0 to hear from the opposite corner?",
            "Count the edges on a shortest path.",
            lambda f: measure_reach(f.scene, 1).hops.max(),
        ),
        "As many as there are edges on the shortest path. A Transformer needs one.",
        title="How far a node hears",
        panels=GRAPHS,
    ),
    _slide(
        on_page("depth", GRID, view="Oversmoothing"),
        "Each layer takes weighted means, so the nodes grow alike, and their colours fade.",
        "Why is that faster on the complete graph?",
        "There all nodes average the same senders from the first layer on. A residual connection "
        "slows it on both sides: tick “Residual and LayerNorm”.",
        title="Oversmoothing",
        panels=GRAPHS,
    ),
    _slide(
        _SQUASHED,
        "Where one edge joins two cliques, all that crosses must pass along it.",
        "If we link node 9 to node 0, will it have as much influence as in a Transformer?",
        "No. It grows over tenfold, and still falls short.",
        title="Oversquashing",
        panels=["graph", "influence"],
        then=with_shortcut(_SQUASHED, "9"),
    ),
    _slide(
        _SENTENCE,
        "A Transformer reads “dog bites old man”, with no positions and no mask.",
        choice(
            "In “man bites old dog”, does “dog” get another output?",
            "Does the order of a sum matter?",
            ["No", "Yes"],
            lambda f: int(f.page.colours["graph"].numbers[0] > 0),
        ),
        "It reads the same words, with the same weights. Order needs positions: add them.",
        key=22,
        title="Word order",
        panels=["complete"],
        controls=["Add row positions (sinusoidal)"],
        then=on_page("structure", _SENTENCE, view="set", change="shuffled", attempt=12),
        then_panels=["changed"],
    ),
    _slide(
        on_page("structure", EXAMPLE, view="set"),
        "Without positions, rewiring moves no output: to a Transformer the nodes are a set.",
        "Add each node’s random-walk position to its features. Does rewiring matter now?",
        "Yes. The positions depend on the edges, so now the outputs do too.",
        title="A Transformer never sees the edges",
        panels=["graph", "changed"],
        then=on_page("structure", EXAMPLE, view="set", graph_positions=True),
    ),
    _slide(
        on_page("structure", EXAMPLE, view="distance", strength=1),
        "Take λ off a score for each step of distance beyond a neighbour.",
        "At λ = 1, how much does a sender two edges away lose against a neighbour?",
        "The ratio of their weights is divided by e, since softmax takes exp of each score.",
        title="Putting the graph back",
        panels=PICTURES,
    ),
    _slide(
        on_page("structure", Scene(), view="training", condition="true"),
        "One model learns the nodes’ classes from a few labels, on six different graphs.",
        "Which will do better: the true graph, or the complete one, which has every edge?",
        "The true graph: press Train. Its edges say who is likely to share a class, and the "
        "complete graph’s say nothing.",
        title="Does the graph help?",
        panels=["learning", "accuracy"],
    ),
    _slide(
        open_example(TOKENS, "directed"),
        "Messages follow the arrows, and each node reads itself.",
        number(
            "What weight does node D give to node B in the GAT?",
            "Take the softmax of the scores of those that D may read.",
            lambda f: f.gat.weights[3, 1],
            {"That counts A, which has no arrow to D.": lambda f: f.transformer.weights[3, 1]},
        ),
        lambda f: f"D’s weights are {row(f.gat.weights[3])}: no arrow runs from A to D.",
        title="Your turn",
        panels=WORKING,
        sides="gat",
        shown=Revealed.SCORES,
    ),
]

_MASKS = [
    _slide(
        masks_scene("complete"),
        "Tokens are nodes, and a filled cell is an edge. Each model picks its own graph.",
        title="Every mask is a graph",
        panels=["gallery", "mask"],
        controls=[],
    ),
    DECODER.slide(0, "The causal mask"),
    WINDOWS.slide(0, "A sliding window"),
    WINDOWS.slide(1, "Depth makes up for width"),
    WINDOWS.slide(2, "A global token"),
    WINDOWS.slide(3, "A sink"),
    WINDOWS.slide(4, "A window on a real model"),
    WINDOWS.slide(5, "A wider window, or a sink?"),
    PADDING_AND_CACHE.slide(0, "Padding"),
    PADDING_AND_CACHE.slide(1, "Packing"),
    PADDING_AND_CACHE.slide(2, "The next token"),
    PADDING_AND_CACHE.slide(3, "Reading ahead"),
    PADDING_AND_CACHE.slide(4, "What the cache must keep"),
    _slide(
        masks_scene("sink"),
        "PyTorch’s FlexAttention takes the graph as a rule for who may read whom.",
        title="A mask is a function of two indices",
        panels=["mask", "code"],
        controls=["Window"],
    ),
]

SHIPPED = {  # by their addresses
    slug: Script(slug, title, slides)
    for slug, title, slides in (
        ("15-minutes", "Transformers are GNNs, in 15 minutes", _SHORT),
        ("50-minutes", "Transformers are GNNs, in 50 minutes", _LONG),
        ("masks", "The graphs inside today’s Transformers", _MASKS),
    )
}
