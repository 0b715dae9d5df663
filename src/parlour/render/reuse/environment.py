"""Jinja, set up to reuse what it has drawn, and quicker at what boards do most."""

from collections.abc import Callable, Mapping, MutableMapping
from typing import Any

from jinja2 import BaseLoader, Environment, StrictUndefined, Template

from parlour.render.rendering import Rendering
from parlour.render.reuse.cache import Cache, callee
from parlour.render.reuse.generator import Generator
from parlour.render.reuse.rewriting import Rewriter
from parlour.render.reuse.tracing import Trace


class _Template(Template):
    def render(self, *args: Any, **kwargs: Any) -> str:
        context = self.new_context(dict(self.globals, **dict(*args, **kwargs)), shared=True)
        try:
            return "".join(self.root_render_func(context))
        except Exception:
            self.environment.handle_exception()
        finally:
            # Its macros refer to it, so it would keep all that it was given until the next collection.
            context.vars.clear()


class BoardEnvironment(Environment):
    code_generator_class = Generator
    template_class = _Template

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
            cache_size=-1,
        )
        self.globals.update(functions)
        self._constants = frozenset({*functions, "range", "dict", "namespace"})
        self._reuses = reuses
        self._drawn = Cache()
        self.filters.update(_recall=self._drawn.recall, _keep=self._drawn.keep, _callable=callee)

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
