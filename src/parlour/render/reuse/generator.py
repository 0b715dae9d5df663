"""From a template to Python, as Jinja does it, but calling `runtime` for what boards do most."""

from typing import Any

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame

from parlour.render.reuse.rewriting import KEEP

_IMPORTS = (
    "from parlour.render.markup import escaped, safe as Markup",
    "from parlour.render.reuse.runtime import attribute_or_undefined, item_or_undefined, unescaped",
    "from parlour.render.reuse.runtime import call, escaped_call, joined as markup_join",
)


class Generator(CodeGenerator):
    _written_out: nodes.Node | None = None
    """The expression that sees to its own escaping."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        # They come last, so as to replace those of Jinja's that have the same names.
        for line in _IMPORTS:
            self.writeline(line)

    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:
        for child in node.nodes:
            # Without an `else`, Jinja would make an undefined value only to write out nothing.
            while isinstance(child, nodes.CondExpr):
                child.expr2 = child.expr2 or nodes.Const("", environment=self.environment)
                child = child.expr2
        super().visit_Output(node, frame)

    def _output_child_pre(self, node: Any, frame: Frame, finalize: Any) -> None:
        if not frame.eval_ctx.autoescape or frame.eval_ctx.volatile:
            super()._output_child_pre(node, frame, finalize)
        elif isinstance(node, nodes.Call) or (isinstance(node, nodes.Filter) and node.name == "safe"):
            self._written_out = node
            self.write("(")
        else:
            self.write("escaped(")

    def visit_Filter(self, node: nodes.Filter, frame: Frame) -> None:
        if node is self._written_out and node.node:
            self._write(frame, "unescaped(", node.node, ")")
        elif node.name == KEEP:
            self.write(f"{self.filters[KEEP]}(concat({frame.buffer}))")
        else:
            super().visit_Filter(node, frame)

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        self._write(frame, "attribute_or_undefined(", node.node, f", {node.attr!r})")

    def visit_Getitem(self, node: nodes.Getitem, frame: Frame) -> None:
        if isinstance(node.arg, nodes.Slice):
            super().visit_Getitem(node, frame)
        else:
            self._write(frame, "item_or_undefined(", node.node, ", ", node.arg, ")")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        self._write(frame, "escaped_call(" if node is self._written_out else "call(", node.node, ", (")
        for argument in node.args:
            self._write(frame, argument, ", ")
        if node.dyn_args:
            self._write(frame, "*", node.dyn_args, ", ")
        self.write("), dict({" if node.dyn_kwargs else "), {")
        for named in node.kwargs:
            self._write(frame, f"{named.key!r}: ", named.value, ", ")
        self.write("'caller': caller}" if forward_caller else "}")
        if node.dyn_kwargs:
            self._write(frame, ", **", node.dyn_kwargs, ")")
        loop = "_loop_vars" if frame.loop_frame else None
        block = "_block_vars" if frame.block_frame else None
        self.write(f", context, {loop}, {block})")

    def _write(self, frame: Frame, *parts: str | nodes.Node) -> None:
        for part in parts:
            if isinstance(part, str):
                self.write(part)
            else:
                self.visit(part, frame)
