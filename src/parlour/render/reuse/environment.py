"""Jinja, set up to reuse what it has drawn, and quicker at what boards do most."""

from collections.abc import Callable, Mapping, MutableMapping
from typing import Any

from jinja2 import BaseLoader, Environment, StrictUndefined
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context

from parlour.render.rendering import Rendering
from parlour.render.reuse.access import attribute_or_undefined, escaped
from parlour.render.reuse.cache import Cache, current_trace
from parlour.render.reuse.rewriting import Rewriter
from parlour.render.reuse.tracing import Trace


class _DirectContext(Context):
    def call(
        self, function: Any, /, *args: Any, _loop_vars: Any = None, _block_vars: Any = None, **kwargs: Any
    ) -> Any:
        if hasattr(function, "jinja_pass_arg"):
            return super().call(function, *args, _loop_vars=_loop_vars, _block_vars=_block_vars, **kwargs)
        return function(*args, **kwargs)


class _Generator(CodeGenerator):
    def _output_child_pre(self, node: Any, frame: Frame, finalize: Any) -> None:
        if frame.eval_ctx.autoescape and not frame.eval_ctx.volatile:
            self.write("environment.escaped(")
        else:
            super()._output_child_pre(node, frame, finalize)


class BoardEnvironment(Environment):
    context_class = _DirectContext
    code_generator_class = _Generator
    getattr = staticmethod(attribute_or_undefined)  # type: ignore[assignment]
    escaped = staticmethod(escaped)

    def __init__(
        self, loader: BaseLoader, functions: Mapping[str, Callable[..., object]], reuses: bool
    ) -> None:
        """What the `functions` give may depend on their arguments and on the rendering's facts alone."""
        super().__init__(
            loader=loader,
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self.globals.update(functions)
        self._constants = frozenset({*functions, "range", "dict", "namespace"})
        self._reuses = reuses
        self._drawn = Cache()
        self.filters.update(_recall=self._drawn.recall, _keep=self._drawn.keep, _callable=self._callable)

    def reuse_in(self, rendering: Rendering, variables: Mapping[str, Any]) -> None:
        if self._reuses and self._constants.isdisjoint(variables):
            rendering.trace = Trace(rendering, variables)

    def compile(self, source: Any, name: Any = None, filename: Any = None, *more: Any, **named: Any) -> Any:
        template = self.parse(source, name, filename)
        if self._reuses:
            Rewriter(template, self._constants, self._drawn.sites).rewrite()
            template.set_environment(self)
        return super().compile(template, name, filename, *more, **named)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a `ChainMap`, which it goes through slowly at each import and include."""
        return {**self.globals, **(d or {})}

    def _callable(self, value: Any, method: str | None) -> Any:
        if (trace := current_trace()) and (noting := trace.noting(value, method)):
            return noting
        return value if method is None else self.getattr(value, method)
