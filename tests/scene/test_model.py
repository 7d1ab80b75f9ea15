import pytest

from gatviz.scene.model import InputError, Scene
from tests.scenes import TOKENS

NODES = TOKENS.drawing.nodes


def test_round_trip():
    assert Scene.model_validate_json(TOKENS.model_dump_json()) == TOKENS


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"edges": [(0, 9)]}, "id 9, which is no node"),
        ({"scores": [[1, 2, 3]] * 2}, "3 × 3 scores"),
        ({"values": [[1], [1, 2], [1]]}, "one length"),
        ({"values": [[1], [float("nan")], [1]]}, r"values\.1\.0"),
        ({"values": [[1], [1], [1e7]]}, r"values\.2\.0"),
        ({"nodes": [NODES[0], NODES[1], NODES[2].but(name="0")]}, "a name of its own"),
        ({"nodes": [NODES[0]] * 151}, "at most 150"),
    ],
)
def test_faults_are_named(changes, message):
    with pytest.raises(InputError, match=message):
        TOKENS.with_drawing(**changes)
