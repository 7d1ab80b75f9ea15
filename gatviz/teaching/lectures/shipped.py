"""“Transformers are GNNs”, in 15 and in 50 minutes. The numbers in the answers are computed."""

from gatviz.explain.arithmetic import vector
from gatviz.explain.rounding import whole_percent
from gatviz.scene.comparison import compare_scene
from gatviz.scene.examples import open_example
from gatviz.scene.model import Quiz, Scene
from gatviz.screens.depth.examples import GRID
from gatviz.screens.depth.scenes import with_view
from gatviz.screens.real_model.examples import EXAMPLES
from gatviz.screens.structure.scenes import EXAMPLE
from gatviz.teaching.lectures.model import Lecture, Slide
from gatviz.teaching.lessons.scenes import BANK, FOUR_WORDS, RIVER, TOKENS, TRIANGLE
from gatviz.teaching.lessons.scoring_rules import PUBLISHED_GAT


def _gat_weights(scene: Scene) -> str:
    return vector(compare_scene(scene).gat.weights[0, scene.selected_row])


def _real_model(key: str, cut: bool) -> Scene:
    """It has no nodes until the model has split its text into tokens."""
    controls = {name: getattr(EXAMPLES[key], name) for name in ("model", "text", "layer", "head")}
    return Scene(page="real_model", controls=controls | {"example": key if cut else ""})


def _depth(view: str) -> Scene:
    return with_view(GRID, view).but(page="depth")


def _structure(view: str, **controls: float) -> Scene:
    return EXAMPLE.but(page="structure", controls={"view": view, **controls})


def _training() -> Scene:
    return Scene(
        page="structure",
        drawing=EXAMPLE.drawing,
        controls={"view": "training", "condition": "true"},
    )


_RIVER_SHARE = whole_percent(compare_scene(FOUR_WORDS).gat.weights[0, BANK, RIVER].item())
_STATIC, _, _DYNAMIC = (step.scene for step in PUBLISHED_GAT.steps)
_LAST_QUIZ = open_example(TOKENS, "directed").but(quiz=Quiz(on=True))

_BANK = Slide(
    title="Which “bank”?",
    text="A word takes its meaning from the words it reads. Its query is matched with their keys, "
    "and the better the match, the more of their value it takes. We chose these vectors by hand.",
    question="Loan’s key matches as well as river’s. Why does bank lean towards nature in the GAT?",
    answer=f"No link, no attention: river gets {_RIVER_SHARE}, and loan nothing.",
    scene=FOUR_WORDS,
)
_BY_HAND = Slide(
    title="Attention by hand",
    text="Mask the senders that may not be read, take exp, divide by the sum, and mix the values.",
    question="What weights does node 0 give in the GAT?",
    answer=f"{_gat_weights(TOKENS)}: it has no edge to node 2.",
    scene=TOKENS.but(quiz=Quiz(on=True)),
)
_SAME_ROW = Slide(
    title="Only the mask differs",
    text="Both sides have the same scores and the same values.",
    question="Which node has the same row on both sides, and why?",
    answer="Node 1. It is linked to every other node, so the GAT masks nothing in its row.",
    scene=TOKENS.but(quiz=Quiz(on=True, by_row=True)),
)
_COMPLETE = Slide(
    title="A Transformer is a GNN on the complete graph",
    text="One more edge, from 0 to 2, and every node reads every node. Now all the rows agree.",
    scene=TRIANGLE,
)
_RULES = Slide(
    title="The published GAT",
    question="The graph is complete, so why do the two sides differ?",
    answer="The scoring rule. A Transformer multiplies a query by a key. The published GAT adds "
    "a number for the receiver to one for the sender, so all its rows rank the senders alike.",
    scene=_STATIC,
)
_LAYERS = Slide(
    title="The rest of the layer",
    text="Both layers have attention at their core. Here are all their parameters.",
    question="What else does a Transformer layer add, which has no parameters to count?",
    answer="Residual connections, around its attention and around its MLP.",
    scene=TOKENS.but(page="layers", controls={"view": "counts"}),
)
_KEYS = Slide(
    title="A real model, on our graph",
    text="DistilBERT fills the gap twice: as it was trained, and on our graph, which is complete.",
    question="If we cut “keys” out of the graph, will the verb still agree with it?",
    scene=_real_model("keys", cut=False),
)
_KEYS_CUT = Slide(
    title="Without “keys”",
    text="Now no other word can read “keys”, and the verb turns singular, like “cabinet”.",
    scene=_real_model("keys", cut=True),
)

_SHORT = [_BANK, _BY_HAND, _SAME_ROW, _COMPLETE, _RULES, _LAYERS, _KEYS, _KEYS_CUT]
_LONG = [
    _BANK,
    _BY_HAND,
    _SAME_ROW,
    _COMPLETE,
    Slide(
        title="Self-loops",
        text="Here they are off, so a node of the GAT reads its neighbours alone.",
        question="The graph is complete. Are the two sides still equal?",
        answer="No. A Transformer’s token reads itself too, so its graph has every self-loop.",
        scene=TRIANGLE.with_settings(self_loops=False).but(quiz=Quiz(on=True, by_row=True)),
    ),
    Slide(
        title="A decoder’s graph",
        text="Under the causal mask, a token reads itself and the tokens before it.",
        question="Which arrows would make the GAT equal to it?",
        answer="One from each node to every later node.",
        scene=TOKENS.with_settings(causal=True),
    ),
    _RULES,
    Slide(
        title="GATv2",
        text="It applies LeakyReLU earlier. Here, closer features score higher.",
        question="Could the published GAT give the three rows of this GAT’s heatmap?",
        answer="No. Each row here has its own favourite, and its rows would share one.",
        scene=_DYNAMIC,
    ),
    _LAYERS,
    _KEYS,
    _KEYS_CUT,
    Slide(
        title="One edge fewer",
        text="Only the edge between “coffee” and the gap is cut, and the model has several layers.",
        question="By what route can the gap still learn about the coffee?",
        answer="Another word reads “coffee” in one layer, and the gap reads that word in the next.",
        scene=_real_model("coffee", cut=True),
    ),
    Slide(
        title="How far a node hears",
        question="How many layers does a corner need to hear from the opposite corner?",
        answer="As many as there are edges on the shortest path. A Transformer needs one.",
        scene=_depth("Reach"),
    ),
    Slide(
        title="Oversmoothing",
        text="Each layer takes weighted means, so the nodes grow alike.",
        question="Why is that faster on the complete graph?",
        answer="There all nodes average the same senders from the first layer on. A residual "
        "connection slows it on both sides: tick “Residual and LayerNorm”.",
        scene=_depth("Oversmoothing"),
    ),
    Slide(
        title="Oversquashing",
        text="All that crosses from one clique to the other must pass along one edge.",
        question="If we link node 9 to node 0, will it have as much influence as in a Transformer?",
        answer="No. Press “Link the sender”: it grows over tenfold, and still falls short.",
        scene=_depth("Oversquashing"),
    ),
    Slide(
        title="A Transformer never sees the edges",
        text="We rewired the graph and no output moved: to a Transformer the nodes are a set.",
        question="Add each node’s random-walk position to its features. Does rewiring matter now?",
        answer="Yes. Tick “Add graph positions”: they depend on the edges, so the outputs do too.",
        scene=_structure("set"),
    ),
    Slide(
        title="Putting the graph back",
        text="Take λ off a score for each step of distance beyond a neighbour.",
        question="At λ = 1, how much does a sender two edges away lose against a neighbour?",
        answer="The ratio of their weights is divided by e, since softmax takes exp of each score.",
        scene=_structure("distance", strength=1),
    ),
    Slide(
        title="Does the graph help?",
        text="One model learns the nodes’ classes from a few labels, on six different graphs.",
        question="Which will do better: the true graph, or the complete one, which has every edge?",
        answer="The true graph: press Train. Its edges say who is likely to share a class, and the "
        "complete graph’s say nothing.",
        scene=_training(),
    ),
    Slide(
        title="Your turn",
        text="Messages follow the arrows, and each node reads itself.",
        question="What weights does node D give in the GAT?",
        answer=f"{_gat_weights(_LAST_QUIZ)}: no arrow runs from A to D.",
        scene=_LAST_QUIZ,
    ),
]

# By their addresses.
SHIPPED = {
    "15-minutes": Lecture(title="Transformers are GNNs, in 15 minutes", slides=tuple(_SHORT)),
    "50-minutes": Lecture(title="Transformers are GNNs, in 50 minutes", slides=tuple(_LONG)),
}
