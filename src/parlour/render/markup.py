# parlour: compiled
"""MarkupSafe's two operations, with short ways for the commonest values."""

from typing import Any, Final

from markupsafe import Markup, escape

_MARKUP: Final[Any] = Markup
_new: Final[Any] = str.__new__


def safe(text: Any) -> Any:
    """As `Markup`."""
    return _new(_MARKUP, text) if type(text) is str else _MARKUP(text)


def escaped(value: Any) -> Any:
    """As `escape`, but what it gives may be plain text, to be written out as it is."""
    kind = type(value)
    if kind is _MARKUP:
        return value
    if kind is str:
        return escaped_text(value)
    return str(value) if kind is int else escape(value)


def escaped_text(text: str) -> str:
    """Of plain text."""
    if "&" in text or "<" in text or ">" in text or '"' in text or "'" in text:
        text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
        return text.replace('"', "&#34;").replace("'", "&#39;")
    return text
