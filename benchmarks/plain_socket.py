"""A visitor with no browser, for the plain app."""

import base64
import json
from typing import Any

import numpy as np

from benchmarks.sockets import Edit, SocketVisitor, Weights
from benchmarks.workload import starting_drawing
from gatviz.scene.model import Drawing


class PlainVisitor(SocketVisitor):
    """The plain app numbers nothing. So each edit must add one edge, and the edges are counted."""

    async def edit(self, drawing: Drawing, selected: int | None = None) -> Edit:
        """Send the cells ticked so far, as `st.data_editor` does."""
        edit = self._begin(drawing)
        ticks: dict[int, dict[str, bool]] = {}
        for row, column in drawing.edges[-edit.revision :]:
            ticks.setdefault(row, {})[drawing.names[column]] = True
        state = {"edited_rows": ticks, "added_rows": [], "deleted_rows": []}
        await self._rerun(self._hold("adjacency", string_value=json.dumps(state)))
        return edit

    def shown(self, answer: dict[str, Any]) -> tuple[int, Weights]:
        weights = np.frombuffer(base64.b64decode(answer["bdata"]), answer["dtype"])
        n = int(answer["shape"].split(",")[0])
        edges = (int(np.count_nonzero(weights)) - n) // 2
        return edges - len(starting_drawing(n).edges), weights

    def _read(self, key: str, content: Any) -> None:
        if key == "gat":
            cells = json.loads(content.spec)["data"][0]["z"]
            self._acknowledge(self.shown(cells)[0], cells)
