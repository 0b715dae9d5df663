# parlour: compiled
"""What a template's generated code calls: Jinja's own operations, with short ways for the commonest."""

from __future__ import annotations

from typing import Any, Final

from jinja2 import StrictUndefined
from jinja2.runtime import Macro
from jinja2.utils import missing

from parlour.render.markup import escaped, safe
from parlour.render.reuse.access import ABSENT, attribute, item

_MACRO: Final[Any] = Macro
_MISSING: Final[Any] = missing


def attribute_or_undefined(value: Any, name: str) -> Any:
    found = attribute(value, name)
    return StrictUndefined(obj=value, name=name) if found is ABSENT else found


def item_or_undefined(value: Any, key: Any) -> Any:
    found = item(value, key)
    return StrictUndefined(obj=value, name=key) if found is ABSENT else found


def joined(parts: tuple[Any, ...]) -> Any:
    """The operator `~`, which gives markup if any part is markup."""
    texts: list[Any] = [part if isinstance(part, str) else str(part) for part in parts]
    for text in texts:
        if type(text) is not str and hasattr(text, "__html__"):
            return safe("".join([escaped(each) for each in texts]))
    return "".join(texts)


def call(
    function: Any, args: tuple[Any, ...], kwargs: dict[str, Any], context: Any, loop: Any, block: Any
) -> Any:
    """`loop` and `block` are the variables that have been set in those, for a function that wants them."""
    text = _drawn_by(function, args, kwargs)
    if text is not None:
        return safe(text)
    if type(function) is not _MACRO and hasattr(function, "jinja_pass_arg"):
        return context.call(function, *args, _loop_vars=loop, _block_vars=block, **kwargs)
    return function(*args, **kwargs) if kwargs else function(*args)


def escaped_call(
    function: Any, args: tuple[Any, ...], kwargs: dict[str, Any], context: Any, loop: Any, block: Any
) -> Any:
    """A call that is written out at once, so that what a macro draws need not be copied to become markup."""
    text = _drawn_by(function, args, kwargs)
    return escaped(call(function, args, kwargs, context, loop, block)) if text is None else text


def unescaped(value: Any) -> Any:
    """Likewise for `value | safe`."""
    return value if type(value) is str else safe(value)


def _drawn_by(macro: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """A macro's text; or `None` for a function and for any unusual call, which is left to Jinja."""
    if type(macro) is not _MACRO:
        return None
    names: tuple[str, ...] = macro.arguments
    if (
        len(args) > len(names)
        or macro.catch_varargs
        or macro.explicit_caller
        or not macro._default_autoescape
    ):
        return None
    values, left = list(args), kwargs.copy() if kwargs else kwargs
    for place in range(len(args), len(names)):
        values.append(left.pop(names[place], _MISSING) if left else _MISSING)
    if macro.caller:
        if left.get("caller") is None:
            return None
        values.append(left.pop("caller"))
    if macro.catch_kwargs:
        values.append(left)
    elif left:
        return None
    return macro._func(*values)
