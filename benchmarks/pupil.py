"""A visitor with no browser who does more than edit: they turn pages, ask, wait and download."""

import json
from typing import Any

from streamlit.proto.Element_pb2 import Element

from benchmarks.sockets import SocketVisitor, Widget

WAIT_SECONDS = 300  # for a job, behind those of a whole class


class Pupil(SocketVisitor):
    _file: tuple[dict[str, Any], bytes] = {}, b""  # the last download's header and content

    async def go_to(self, page: str, query: str = "") -> None:
        self._page, self._page_hash, self._query = page, "", query
        self._states.clear()
        await self._rerun_and_wait()

    async def change(self, path: list[str], value: Any) -> None:
        await self.tell([{"path": path, "value": value}], None)

    async def ask(self, name: str, text: str = "") -> None:
        await self.tell([], {"name": name, "text": text})

    async def finished(self) -> dict[str, Any]:
        """The page, once it waits for nothing. Like the board, this sends nothing meanwhile."""
        await self.until(lambda: not self.board["page"]["pending"], WAIT_SECONDS)
        return self.board["page"]

    async def download(self, name: str) -> bytes:
        """As `web/dialogs/download.js` does."""
        key = f"download {name}"
        await self._rerun(self._hold(key, json_value=json.dumps({"press": 1})))
        await self.until(lambda: self._file[0].get("name") == name)
        header, content = self._file
        await self.set(key, json_value=json.dumps({"press": None}))
        if header["problem"]:
            raise RuntimeError(f"{name} was not made: {header['problem']}")
        return content

    async def tell(self, changes: list[dict[str, Any]], request: dict[str, str] | None) -> None:
        revision = self._next_revision
        await self._send_changes(changes, request)
        await self.until(lambda: self.board["status"]["acknowledged"] == revision)
        await self.until(lambda: not self.running)  # or its end would pass for that of the next run

    def _see(self, element: Element, fragment: str) -> None:
        super()._see(element, fragment)
        if element.HasField("button"):  # most have no key
            self._widgets[element.button.label] = Widget(element.button.id, fragment)

    def _read(self, key: str, content: Any) -> None:
        if key == "board":
            self.board = json.loads(content.bytes)
            self.deck = self.board.get("deck", self.deck)
            if reply := self.board["status"]["reply"]:
                raise RuntimeError(f"a request was refused: {reply}")
        elif key.startswith("download "):
            line, _, data = content.bytes.partition(b"\n")
            if (header := json.loads(line))["press"]:
                self._file = header, data
