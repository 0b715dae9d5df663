"""Rewriting a template so that each of its larger parts asks the cache before it draws."""

from collections.abc import Collection

from jinja2 import nodes

from parlour.render.reuse.access import Route, Step
from parlour.render.reuse.cache import Site
from parlour.render.reuse.reads import CALLED, Item, Path, Toplevel, Unknowable, bound_in, called, reads

_LEAST_WEIGHT = 14
"""A lighter part is drawn as quickly as it is looked up."""
_WEIGHTS = {nodes.Call: 3, nodes.For: 6, nodes.Filter: 1, nodes.Name: 1}
_SCOPES = (nodes.For, nodes.Macro, nodes.CallBlock, nodes.With, nodes.AssignBlock, nodes.FilterBlock)
_LOOPS_AND_CALLS = (nodes.For, nodes.CallBlock)
_PARTS = (*_LOOPS_AND_CALLS, nodes.Output)
KEEP = "_keep"
_OLD = "_drawn_before"


class Rewriter:
    def __init__(self, template: nodes.Template, constants: Collection[str], sites: list[Site]) -> None:
        self._template = template
        self._top = Toplevel(template, constants)
        self._sites = sites
        # All is read before anything is rewritten, since a macro is read again wherever it is called.
        self._found: list[tuple[list[nodes.Node], slice, list[Path]]] = []

    def rewrite(self) -> None:
        self._survey(self._template, set())
        rebound = {each.name for each in self._template.find_all(nodes.Name) if each.ctx != "load"}
        fixed = {*self._top.constants, *self._top.macros} - rebound
        for call in list(self._template.find_all(nodes.Call)):
            if (name := called(call)) and name.name not in fixed:
                method = call.node.attr if isinstance(call.node, nodes.Getattr) else None
                call.node = _filtered(name, "_callable", nodes.Const(method))
        for body, span, paths in reversed(self._found):
            body[span] = [self._asking_first(body[span], paths)]

    def _survey(self, node: nodes.Node, hidden: set[str]) -> None:
        if isinstance(node, nodes.Block):
            # Its names are looked up afresh, and may be those of a template that extends this one.
            hidden = hidden | bound_in(node) | set(self._top.macros) | self._top.constants
        elif isinstance(node, _SCOPES):
            hidden = hidden | bound_in(node)
        for field in ("body", "else_"):
            body = getattr(node, field, [])
            whole = field == "body" and isinstance(node, nodes.For | nodes.Macro)
            whole = whole and self._consider(body, slice(None), hidden)
            for place, statement in enumerate(body):
                if isinstance(statement, _LOOPS_AND_CALLS if whole else _PARTS) and not (
                    whole and len(body) == 1
                ):
                    self._consider(body, slice(place, place + 1), hidden)
                self._survey(statement, hidden)
        for branch in getattr(node, "elif_", []):
            self._survey(branch, hidden)

    def _consider(self, body: list[nodes.Node], span: slice, hidden: set[str]) -> bool:
        part = body[span]
        if (
            sum(_WEIGHTS.get(type(each), 0) for node in part for each in (node, *node.find_all(nodes.Node)))
            < _LEAST_WEIGHT
        ):
            return False
        try:
            paths = reads(part, self._top, hidden)
        except Unknowable:
            return False
        if any(path[0] == "caller" for path in paths):
            return False
        self._found.append((body, span, paths))
        return True

    def _asking_first(self, part: list[nodes.Node], paths: list[Path]) -> nodes.Node:
        """As `{% with old = recall(...) %}`, then `{{ old }}` or else the part in `{% filter keep %}`."""
        names: list[str] = []
        self._sites.append(site := Site([_route(path, names) for path in paths]))
        old = nodes.Name(_OLD, "load")
        # With a name among them, Jinja does not try to work the filter out while it compiles.
        variables = nodes.Tuple([nodes.Name(name, "load") for name in names or ["range"]], "load")
        asked = _filtered(nodes.Const(self._sites.index(site)), "_recall", variables)
        hit = nodes.Compare(old, [nodes.Operand("ne", nodes.Const(None))])
        again = nodes.Output([_filtered(old, "safe")])
        either = nodes.If(hit, [again], [], [nodes.FilterBlock(part, _filtered(None, KEEP))])
        return nodes.With([nodes.Name(_OLD, "param")], [asked], [either]).set_lineno(part[0].lineno)


def _route(path: Path, names: list[str]) -> Route:
    """It adds the variables that it starts from to `names`."""
    if path[0] not in names:
        names.append(str(path[0]))
    steps = [
        Step(None, _route(step.path, names) if step.path else step.constant)
        if isinstance(step, Item)
        else Step(step)
        for step in path[1:]
        if step != CALLED
    ]
    return Route(names.index(str(path[0])), steps, path[-1] == CALLED)


def _filtered(value: nodes.Expr | None, name: str, *arguments: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(value, name, list(arguments), [], None, None)
