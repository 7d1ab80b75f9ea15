"""The nodes and the head whose numbers a step shows, and its tensors as pictures of them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from torch import Tensor

from gatviz.layers.gat import GATTrace
from gatviz.layers.transformer import TransformerTrace
from gatviz.scene.figures import Matrix
from gatviz.screens.layers.run import LayerRun

OTHERS_ON_SHOW = 7  # with the selected node, as many as leave room for digits
_LABELS = 2  # the room that a matrix's labels take, in cells


@dataclass(frozen=True)
class Focus:
    run: LayerRun
    trace: GATTrace | TransformerTrace  # of the layer that the step belongs to
    group: int = 1  # which of the other nodes are on show, where they do not all fit

    @cached_property
    def i(self) -> int:
        return self.run.scene.selected_row

    @property
    def head(self) -> int:
        return self.run.scene.shown_head

    @property
    def name(self) -> str:
        return self.run.scene.drawing.nodes[self.i].name

    @property
    def groups(self) -> int:
        return max(1, math.ceil((len(self.run.features) - 1) / OTHERS_ON_SHOW))

    @cached_property
    def rows(self) -> list[int]:
        """The selected node and one group of the others. Its neighbours come in the first."""
        unread = (~self.run.mask[self.i]).tolist()
        others = sorted((j for j in range(len(unread)) if j != self.i), key=unread.__getitem__)
        start = (min(self.group, self.groups) - 1) * OTHERS_ON_SHOW
        return sorted([self.i, *others[start : start + OTHERS_ON_SHOW]])

    def nodes(self, title: str, tensor: Tensor, axis: str = "channel") -> Matrix:
        """Of (node, channel)."""
        nodes = [self.run.scene.drawing.nodes[row] for row in self.rows]
        return replace(
            numbered(title, tensor[self.rows], ("", axis)),
            rows=[node.name for node in nodes],
            row_ids=[node.id for node in nodes],
        )

    def each(self, title: str, symbol: str, numbers: Tensor) -> Matrix:
        """Of one number for each node."""
        return replace(self.nodes(title, numbers[:, None], ""), columns=[symbol])

    def pairs(self, title: str, tensor: Tensor, weights: bool = False) -> Matrix:
        """Of (receiver, sender)."""
        matrix = self.nodes(title, tensor[:, self.rows])
        roomy = max(map(len, matrix.rows)) <= 4  # long names need the side title's room
        return replace(
            matrix,
            columns=matrix.rows,
            column_ids=matrix.row_ids,
            axes=("receiver" if roomy else "", "sender"),
            weights=weights,
        )

    def read(self, title: str, tensor: Tensor, weights: bool = False) -> Matrix:
        """Of (head, receiver, sender), under the layer's mask."""
        hidden = self.trace.masked[self.head].isinf()
        return self.pairs(title, tensor[self.head].masked_fill(hidden, math.nan), weights)


def numbered(title: str, cells: Tensor, axes: tuple[str, str]) -> Matrix:
    rows, columns = ([str(at + 1) for at in range(size)] for size in cells.shape)
    return Matrix(cells, rows, columns, axes, title=title, share=len(columns) + _LABELS)


def on_one_scale(matrices: Sequence[Matrix]) -> list[Matrix]:
    """Attention weights keep their own."""
    others = [matrix.cells.nan_to_num().abs() for matrix in matrices if not matrix.weights]
    top = max((cells.max().item() for cells in others), default=None)
    return [matrix if matrix.weights else replace(matrix, top=top) for matrix in matrices]
