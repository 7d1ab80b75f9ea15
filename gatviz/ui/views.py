"""Parts of a page that the bundle draws from data. `board/web/views.js` lists them."""

import json

from gatviz.ui.bundle import bundled
from gatviz.ui.components import ignore
from gatviz.ui.session import component_value

_mount = bundled("showView")


def view(name: str, data: object) -> None:
    sent = json.dumps({"name": name, "data": data}, separators=(",", ":")).encode()
    _mount(key=f"view_{name}", data=sent, on_message_change=ignore)


def told(name: str, field: str) -> str:
    """A field of the view's last message, or "". It is untrusted, and stays until the next."""
    match component_value(f"view_{name}", "message"):
        case {"message": dict(message)} if isinstance(message.get(field), str):
            return message[field]
    return ""
