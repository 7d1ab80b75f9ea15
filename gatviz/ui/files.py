"""Files to and from a visitor. They travel on the visitor's own socket.

Streamlit's controls use HTTP requests beside it. There a download belongs to no session, so that
other visitors' runs delete it, and an upload from a frame on another site fails the XSRF check.
"""

import json
from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from gatviz.readers.graphs import MAX_BYTES
from gatviz.scene.model import InputError
from gatviz.ui.components import ignore, mount
from gatviz.ui.session import component_value, state_of

_UPLOAD_FORM = """<div class="upload"><input type="file" hidden><button></button>
<span role="status"></span><button hidden>Remove</button></div>"""


def download(
    label: str,
    make: Callable[[], str | bytes],
    file_name: str,
    mime: str,
    primary: bool = False,
    version: str = "",
) -> None:
    """A button that saves what `make` returns, or shows the `InputError` that it raises.

    `make` is called after a press, in the visitor's own run. What crosses the socket:

    1. The browser sets the state `{"press": n}`, for a new whole number n > 0, on the component
       whose key is `download <file_name>`. That reruns the dialog, or the page.
    2. The component's data is one line of JSON, `{label, name, mime, primary, version, press,
       problem}`, then a newline, then the file's bytes (UTF-8 for text). With no press, `press`
       is null; with no press or with a `problem`, there are no bytes.
    3. The browser saves the bytes and sets `{"press": null}`. Until then every run answers
       again, because Streamlit may drop one run's output in favour of the next's.
       If there is a `version`, it also tells the page, in the event `gatviz-saved`.
    """
    key = f"download {file_name}"
    press = component_value(key, "press")
    content: str | bytes = b""
    problem = None
    if press:
        try:
            content = make()
        except InputError as error:
            problem = str(error)
    header = {"label": label, "name": file_name, "mime": mime, "primary": primary}
    line = json.dumps(header | {"version": version, "press": press, "problem": problem}) + "\n"
    data = line.encode() + (content.encode() if isinstance(content, str) else content)
    mount("offerDownload", key, data, "<button></button>", width="content", on_press_change=ignore)


@dataclass
class Upload:
    """The last file that a visitor sent. Only one is kept."""

    id: int = 0
    name: str = ""
    data: bytes = b""
    is_new: bool = False  # whether it arrived with this run


def upload(label: str, key: str) -> Upload | None:
    """A control to choose or drop a file. The browser refuses one that is over the limit.

    It sets the state `{"file": {id, name, base64}}`, and drops all but the id once that comes back.
    """
    last = state_of(Upload)
    last.is_new = False
    sent = component_value(key, "file")
    match sent:
        case {"id": int(number), "name": str(name), "base64": str(text)} if number != last.id:
            with suppress(ValueError):  # our own script sends nothing malformed
                last.data, last.id, last.name, last.is_new = b64decode(text), number, name, True
    file = last if isinstance(sent, dict) and sent.get("id") == last.id else None
    held = {"id": file.id, "name": file.name} if file else {}
    data = {"label": label, "limit": MAX_BYTES} | held
    mount("offerUpload", key, data, _UPLOAD_FORM, on_file_change=ignore)
    return file
