"""Everything that a part of a template can read from outside itself."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from jinja2 import nodes


class Item(NamedTuple):
    """A step in square brackets: a constant, or the value at another path."""

    constant: object = None
    path: "Path | None" = None


CALLED = "()"
"""The last step of a path whose variable is only called, or has only its methods called."""

Path = tuple[str | Item, ...]
"""A variable's name, then attributes and items: `view.players[seat].score`."""

_BEYOND_SIGHT = (nodes.Include, nodes.Block, nodes.Extends, nodes.Import, nodes.FromImport, nodes.Macro)


class Unknowable(Exception):
    """The part includes another template, or changes something outside itself."""


class Toplevel:
    """The names that a template gives once and for all."""

    def __init__(self, template: nodes.Template, constants: Collection[str]) -> None:
        given = Counter(name for statement in template.body for name in _bound_by(statement))
        once = [each for each in template.body if all(given[name] == 1 for name in _bound_by(each))]
        self.macros = {each.name: each for each in once if isinstance(each, nodes.Macro)}
        modules = {each.target for each in once if isinstance(each, nodes.Import) and not each.with_context}
        self.constants = modules | (set(constants) - set(given))


def reads(part: list[nodes.Node], top: Toplevel, hidden: Collection[str]) -> list[Path]:
    """The paths whose values decide what the part draws. `hidden` are the names that its scopes bind."""
    found, pending, seen = set[Path](), _Reader(part).paths, set[str]()
    while pending:
        path = pending.pop()
        name = str(path[0])
        if name in hidden or not (name in top.macros or name in top.constants):
            found.add(path)
        elif name in top.macros and name not in seen:
            # A macro is made anew for each drawing, so what counts is what it reads.
            seen.add(name)
            macro = top.macros[name]
            more = _Reader([*macro.defaults, *macro.body], _parameters(macro)).paths
            if any(each in hidden for path in more for each in _names_in(path)):
                raise Unknowable
            pending |= more
    return sorted(
        (path for path in found if not any(path[:end] in found for end in range(len(path)))), key=repr
    )


def called(call: nodes.Call) -> nodes.Name | None:
    """The variable in `name(...)` or `name.method(...)`."""
    target = call.node.node if isinstance(call.node, nodes.Getattr) else call.node
    return target if isinstance(target, nodes.Name) else None


def bound_in(scope: nodes.Node) -> set[str]:
    """The names that may mean something else inside a scope than around it."""
    names = {name for child in scope.iter_child_nodes() for name in _bound_by(child)}
    if isinstance(scope, nodes.Macro | nodes.CallBlock):
        return names | _parameters(scope)
    return names | {"loop"} if isinstance(scope, nodes.For) else names


def _bound_by(node: nodes.Node) -> list[str]:
    """The names that a statement or a target binds in the scope that it stands in."""
    match node:
        case nodes.Name(ctx="store" | "param") | nodes.Macro():
            return [node.name]
        case nodes.Import():
            return [node.target]
        case nodes.FromImport():
            return [each if isinstance(each, str) else each[1] for each in node.names]
        case nodes.Assign() | nodes.AssignBlock():
            return _bound_by(node.target)
        case nodes.If() | nodes.Tuple():
            return [name for child in node.iter_child_nodes() for name in _bound_by(child)]
    return []


def _parameters(macro: nodes.Macro | nodes.CallBlock) -> set[str]:
    return {each.name for each in macro.args} | {"caller", "kwargs", "varargs"}


def _names_in(path: Path) -> Iterable[str]:
    yield str(path[0])
    for step in path:
        if isinstance(step, Item) and step.path:
            yield from _names_in(step.path)


class _Reader:
    def __init__(self, part: list[nodes.Node], own: Iterable[str] = ()) -> None:
        self.paths: set[Path] = set()
        # A name that is set under a condition may be the outer one or not.
        self._unsure = {
            name for node in part for each in (node, *node.find_all(nodes.If)) for name in _bound_by(each)
        }
        self._read_all(part, set(own))

    def _read_all(self, part: Iterable[nodes.Node], own: set[str]) -> None:
        own = set(own)
        for node in part:
            self._read(node, own)
            if isinstance(node, nodes.Assign | nodes.AssignBlock):
                own.update(_bound_by(node))

    def _read(self, node: nodes.Node, own: set[str]) -> None:
        if isinstance(node, _BEYOND_SIGHT) or (isinstance(node, nodes.NSRef) and node.name not in own):
            raise Unknowable
        if path := self._path(node, own):
            self.paths.add(path)
            return
        match node:
            case nodes.Call() if (name := called(node)) and name.name not in own:
                self.paths.add((name.name, CALLED))
                self._read_all(node.iter_child_nodes(exclude=("node",)), own)
            case nodes.Call(node=nodes.Getattr(node=owner)):
                # A method may read all of its object.
                self._read_all([owner, *node.iter_child_nodes(exclude=("node",))], own)
            case nodes.For():
                self._read_all([node.iter, *node.else_], own)
                inner = own | set(_bound_by(node.target))
                self._read_all(node.iter_child_nodes(only=("test",)), inner)
                self._read_all(node.body, inner | {"loop"})
            case nodes.CallBlock():
                self._read_all([node.call, *node.defaults], own)
                self._read_all(node.body, own | {each.name for each in node.args})
            case nodes.If():
                for branch in ([node.test, *node.body], node.elif_, node.else_):
                    self._read_all(branch, own)
            case nodes.With():
                self._read_all(node.values, own)
                self._read_all(node.body, own | {name for each in node.targets for name in _bound_by(each)})
            case nodes.AssignBlock() | nodes.FilterBlock():
                self._read_all(node.iter_child_nodes(exclude=("body",)), own)
                self._read_all(node.body, own)
            case _:
                self._read_all(node.iter_child_nodes(), own)

    def _path(self, node: nodes.Node, own: set[str]) -> Path | None:
        match node:
            case nodes.Name(ctx="load") if node.name not in own:
                return (node.name,)
            case nodes.Getattr() if owner := self._path(node.node, own):
                return (*owner, node.attr)
            case nodes.Getitem() if owner := self._path(node.node, own):
                if isinstance(node.arg, nodes.Const):
                    return (*owner, Item(node.arg.value))
                index = self._path(node.arg, own)
                if index and self._unsure.isdisjoint([*_names_in(owner), *_names_in(index)]):
                    return (*owner, Item(path=index))
        return None
