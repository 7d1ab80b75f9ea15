"""Scenes that are hard to export."""

from gatviz.scene.examples import open_example
from gatviz.scene.model import Scene

ODD_NAMES = ["<b>x</b>", "$a_1$", "=1+1", "50%", "\"q\" 'r'", "a\nb\x00\uffff", "🙂 é", "</script>"]


def named(names):
    scene = open_example(Scene(), "random", len(names))
    nodes = [node.but(name=name) for node, name in zip(scene.drawing.nodes, names, strict=True)]
    return scene.with_drawing(nodes=nodes)


def long_names(n):
    return named([f"Department of Mathematics, Warsaw {i}" for i in range(n)])


ODD = named(ODD_NAMES)
