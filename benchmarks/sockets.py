"""A visitor with no browser: it speaks Streamlit's websocket protocol, so one process can be many.

Like the page, it keeps one message in flight, which holds only what has changed. Unlike the page,
it draws nothing, never resends, and leaves out the values of widgets that it has not touched.
"""

import asyncio
import base64
import json
import random
import re
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.Element_pb2 import Element
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

from benchmarks.workload import outputs
from gatviz.scene.model import Drawing

PATIENCE_SECONDS = 60


@dataclass
class Edit:
    number: int  # from 1
    drawing: Drawing
    sent: float  # on the clock of `time.perf_counter`
    acknowledged: float | None = None
    answer: dict[str, Any] | None = None  # the app's data; a later edit's, if the two were merged

    @property
    def reply_ms(self) -> float:
        assert self.acknowledged is not None, f"edit {self.number} has no answer yet"
        return 1000 * (self.acknowledged - self.sent)


@dataclass(frozen=True)
class Widget:
    id: str
    fragment: str  # empty outside any fragment


class SocketVisitor:
    def __init__(self, socket: ClientConnection, page: str, query: str) -> None:
        self.edits: list[Edit] = []
        self.board: dict[str, Any] = {}  # its latest update
        self.deck: dict[str, Any] | None = None  # the last that it was sent
        self._held: Drawing | None = None  # by the server, once it has the last message
        self._carried: dict[int, int] = {}  # how many edits each revision brings the server up to
        self._socket, self._page, self._query = socket, page, query
        self._page_hash = ""
        self._widgets: dict[str, Widget] = {}  # by key
        self._states: dict[str, WidgetState] = {}  # by id; all are sent with every request
        self._cache: dict[str, ForwardMsg] = {}  # by hash
        self._timers: dict[str, asyncio.Task[None]] = {}  # by fragment
        self.runs_finished = 0
        self.running = False
        self._failure: Exception | None = None
        self._news = asyncio.Condition()

    async def open(self, drawing: Drawing, controls: Mapping[str, Any] | None = None) -> None:
        """Hand over the drawing and the page's controls to start from, which counts as no edit."""
        await self._send(drawing, *[{"path": ["controls"], "value": controls}] * bool(controls))
        await self.until(lambda: not self._in_flight)

    async def edit(self, drawing: Drawing) -> Edit:
        """This does not wait for the answer."""
        edit = self._begin(drawing)
        await self._flush()
        return edit

    def check(self, answer: dict[str, Any]) -> None:
        """Both sides' outputs must be those of the drawing that was acknowledged."""
        drawing = self.edits[self._carried[answer["status"]["acknowledged"]] - 1].drawing
        sent = np.frombuffer(base64.b64decode(answer["results"]["outputs"]))
        np.testing.assert_allclose(sent, outputs(drawing).flatten(), rtol=0, atol=1e-12)

    async def set(self, key: str, **value: Any) -> None:
        """Change a widget, and wait for the run. A slider takes `double_array_value`."""
        await self._rerun_and_wait(self._hold(key, **value))

    async def press(self, key: str) -> None:
        """Press a button, and wait for the run."""
        button = self._widgets[key]
        await self._rerun_and_wait(button.fragment, WidgetState(id=button.id, trigger_value=True))

    def has_shown(self, key: str) -> bool:
        return key in self._widgets

    async def settle(self) -> None:
        """Wait until every edit has been acknowledged."""
        await self.until(lambda: not self.edits or self.edits[-1].acknowledged is not None)

    async def until(self, condition: Callable[[], bool], seconds: float = PATIENCE_SECONDS) -> None:
        async with asyncio.timeout(seconds), self._news:
            await self._news.wait_for(lambda: self._failure or condition())
        if self._failure:
            raise self._failure

    @property
    def _in_flight(self) -> bool:
        return max(self._carried, default=0) > self.board["status"]["acknowledged"]

    async def _flush(self) -> None:
        """Edits made while a message was in flight travel together in the next."""
        behind = self.board and len(self.edits) > max(self._carried.values(), default=0)
        if behind and not self._in_flight:
            await self._send(self.edits[-1].drawing)

    async def _send(self, drawing: Drawing, *other_changes: dict[str, Any]) -> None:
        changes = [_change(self._held, drawing), *other_changes]
        self._held, self._carried[self._next_revision] = drawing, len(self.edits)
        await self._send_changes(changes)

    @property
    def _next_revision(self) -> int:
        return self.board["status"]["acknowledged"] + 1

    async def _send_changes(
        self, changes: list[dict[str, Any]], request: dict[str, str] | None = None
    ) -> None:
        """As `store/sync.js` and `hosts/streamlit.js` do."""
        status = self.board["status"]
        message = {
            "session": status["session"],
            "epoch": status["epoch"],
            "revision": self._next_revision,
            "changes": changes,
            "request": request,
            "holding": self.board["results"]["sourceKey"],
            "deck": self.deck and self.deck["version"],
        }
        value = {"message": {"text": json.dumps(message), "nonce": random.random()}}
        await self._rerun(self._hold("board", json_value=json.dumps(value)))

    def _begin(self, drawing: Drawing) -> Edit:
        self.edits.append(Edit(len(self.edits) + 1, drawing, time.perf_counter()))
        return self.edits[-1]

    def _hold(self, key: str, **value: Any) -> str:
        """Keep a widget's new value. Returns the fragment to rerun."""
        widget = self._widgets[key]
        self._states[widget.id] = WidgetState(id=widget.id, **value)
        return widget.fragment

    async def _rerun_and_wait(self, fragment: str = "", *triggers: WidgetState) -> None:
        before = self.runs_finished
        await self._rerun(fragment, *triggers)
        await self.until(lambda: self.runs_finished > before)

    async def _rerun(self, fragment: str, *triggers: WidgetState, timed: bool = False) -> None:
        message = BackMsg()
        state = message.rerun_script
        state.page_name, state.page_script_hash = self._page, self._page_hash
        state.query_string, state.fragment_id, state.is_auto_rerun = self._query, fragment, timed
        state.widget_states.widgets.extend([*self._states.values(), *triggers])
        state.cached_message_hashes.extend(self._cache)
        await asyncio.wait_for(self._socket.send(message.SerializeToString()), PATIENCE_SECONDS)

    async def _listen(self) -> None:
        while not self._failure:
            try:
                self._receive(ForwardMsg.FromString(await self._socket.recv(decode=False)))
                await self._flush()
            except Exception as error:  # for whoever is waiting to raise
                self._failure = error
            async with self._news:
                self._news.notify_all()

    def _receive(self, message: ForwardMsg) -> None:
        if message.ref_hash:
            message = self._cache[message.ref_hash]
        elif message.metadata.cacheable:
            self._cache[message.hash] = message

        kind = message.WhichOneof("type")
        if kind in ("delta", "script_finished"):
            self.running = kind == "delta"
        match kind:
            case "new_session" if not message.metadata.run.fragment_ids:
                self._stop_timers(*self._timers)
            case "stop_auto_rerun":
                self._stop_timers(*message.stop_auto_rerun.fragment_ids)
            case "navigation":
                self._page_hash = message.navigation.page_script_hash
            case "delta" if message.delta.HasField("new_element"):
                self._see(message.delta.new_element, message.delta.fragment_id)
            case "auto_rerun" if (fragment := message.auto_rerun.fragment_id) not in self._timers:
                timer = self._rerun_every(message.auto_rerun.interval, fragment)
                self._timers[fragment] = asyncio.create_task(timer)
            case "script_finished":
                self.runs_finished += message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN

    def _see(self, element: Element, fragment: str) -> None:
        if element.HasField("exception"):
            raise RuntimeError(f"the page failed: {element.exception.message}")
        content = getattr(element, element.WhichOneof("type") or "empty")
        if not (widget_id := getattr(content, "id", "")):
            return
        key = widget_id.split("-", 2)[-1]  # an id is "$$ID-hash-key"
        key = re.sub(r"^board_(?!source$).+", "board", key)  # that of a deck, or a page's own scene
        self._widgets[key] = Widget(widget_id, fragment)
        self._read(key, content)

    def _read(self, key: str, content: Any) -> None:
        if key == "board":
            self.board = json.loads(content.bytes)
            status = self.board["status"]
            if status["reply"]:
                raise RuntimeError(f"an edit was refused: {status['reply']}")
            self._acknowledge(self._carried.get(status["acknowledged"], 0), self.board)

    def _acknowledge(self, count: int, answer: dict[str, Any]) -> None:
        for edit in self.edits[:count]:
            if edit.acknowledged is None:
                edit.acknowledged, edit.answer = time.perf_counter(), answer

    async def _rerun_every(self, seconds: float, fragment: str) -> None:
        while True:
            await asyncio.sleep(seconds)
            await self._rerun(fragment, timed=True)

    def _stop_timers(self, *fragments: str) -> None:
        for fragment in self._timers.keys() & fragments:
            self._timers.pop(fragment).cancel()


def _change(before: Drawing | None, after: Drawing) -> dict[str, Any]:
    """A splice if only the edges differ, and otherwise the whole drawing."""
    if before is None or vars(before) | {"edges": ()} != vars(after) | {"edges": ()}:
        return {"path": ["drawing"], "value": after.model_dump()}
    kept = min(len(before.edges), len(after.edges))
    if before.edges[:kept] != after.edges[:kept]:
        kept = 0
    splice = kept, len(before.edges) - kept
    return {"path": ["drawing", "edges"], "value": after.edges[kept:], "splice": splice}


@asynccontextmanager
async def visit(
    port: int, page: str = "", query: str = "", kind: type[SocketVisitor] = SocketVisitor
) -> AsyncIterator[SocketVisitor]:
    """Open a page of the server on this machine's `port`, and wait for its first run."""
    async with connect(
        f"ws://127.0.0.1:{port}/_stcore/stream",
        subprotocols=[Subprotocol("streamlit")],
        max_size=None,
        proxy=None,
        ping_interval=None,  # a browser sends none
        open_timeout=PATIENCE_SECONDS,
    ) as socket:
        visitor = kind(socket, page, query)
        listener = asyncio.create_task(visitor._listen())
        try:
            await visitor._rerun_and_wait()
            yield visitor
        finally:
            visitor._stop_timers(*visitor._timers)
            listener.cancel()
