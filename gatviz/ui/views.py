"""Parts of a page that the bundle draws from data. `board/web/views.js` lists them."""

from gatviz.ui.components import ignore, mount
from gatviz.ui.session import component_value


def view(name: str, data: object) -> None:
    mount("showView", f"view_{name}", {"name": name, "data": data}, on_message_change=ignore)


def told(name: str, field: str) -> str:
    """A field of the view's last message, or "". It is untrusted, and stays until the next."""
    match component_value(f"view_{name}", "message"):
        case {"message": dict(message)} if isinstance(message.get(field), str):
            return message[field]
    return ""
