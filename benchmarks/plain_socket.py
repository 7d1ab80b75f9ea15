"""A visitor with no browser, for the plain app."""

import base64
import json
from typing import Any

import numpy as np
from numpy.typing import NDArray

from benchmarks.sockets import Edit, SocketVisitor
from benchmarks.workload import gat_weights, starting_drawing
from gatviz.scene.model import Drawing


class PlainVisitor(SocketVisitor):
    """The plain app numbers nothing. So each edit must add one edge, and the edges are counted."""

    async def open(self, drawing: Drawing, controls: object = None) -> None:
        """Its address has chosen the drawing already."""

    async def edit(self, drawing: Drawing) -> Edit:
        """Send the cells ticked so far, as `st.data_editor` does."""
        edit = self._begin(drawing)
        ticks: dict[int, dict[str, bool]] = {}
        for row, column in drawing.edges[-edit.number :]:
            ticks.setdefault(row, {})[drawing.names[column]] = True
        state = {"edited_rows": ticks, "added_rows": [], "deleted_rows": []}
        await self._rerun(self._hold("adjacency", string_value=json.dumps(state)))
        return edit

    def check(self, answer: dict[str, Any]) -> None:
        count, weights = _shown(answer)
        expected = gat_weights(self.edits[count - 1].drawing).flatten()
        np.testing.assert_allclose(weights, expected, atol=1e-6)

    def _read(self, key: str, content: Any) -> None:
        if key == "gat":
            cells = json.loads(content.spec)["data"][0]["z"]
            self._acknowledge(_shown(cells)[0], cells)


def _shown(cells: dict[str, Any]) -> tuple[int, NDArray[np.float64]]:
    """How many edits a heatmap shows, and its weights, row after row."""
    weights = np.frombuffer(base64.b64decode(cells["bdata"]), cells["dtype"])
    n = int(cells["shape"].split(",")[0])
    edges = (int(np.count_nonzero(weights)) - n) // 2
    return edges - len(starting_drawing(n).edges), weights
