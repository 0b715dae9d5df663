"""Compiles the hot modules with mypyc. Without a C compiler, the same source ships interpreted.

A module is hot if its first line is `# parlour: compiled`. With `, optimised` after that, the C compiler
takes longer over it. PARLOUR_BUILD=interpreted skips compiling, and PARLOUR_BUILD=compiled makes a failure
to compile an error.
"""

import os
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build import build
from setuptools.command.build_ext import build_ext

MARK = "# parlour: compiled"
MODE = os.environ.get("PARLOUR_BUILD", "")
GROUP = "parlour_compiled"


def probe() -> list[Extension]:
    """A one-line extension, which finds a missing compiler or header before any time is spent."""
    source = Path(SCRATCH, "probe.c")
    source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    return [Extension("probe", [str(source)])]


def marked(mark: str) -> list[Path]:
    sources = sorted(Path("src").rglob("*.py"))
    return [path for path in sources if path.read_text(encoding="utf-8").startswith(mark)]


def c_name(module: Path) -> str:
    """What mypyc calls a module's C file."""
    return f"__native_{'___'.join(module.with_suffix('').parts[1:])}.c"


def hot_modules() -> list[Extension]:
    from mypyc.build import mypycify

    hot = [path.as_posix() for path in marked(MARK)]
    flags = [
        "--config-file=",
        "--ignore-missing-imports",
        "--follow-imports=silent",
        f"--cache-dir={os.devnull}",
    ]
    c_folder = str(Path(SCRATCH, "c"))
    return mypycify(
        flags + hot, opt_level="1", debug_level="0", multi_file=True, group_name=GROUP, target_dir=c_folder
    )


class CompileInParallel(build_ext):
    """Nearly all the C belongs to one extension, so spread its files over the cores."""

    def build_extensions(self) -> None:
        compile_files = self.compiler.compile
        optimised = set(map(c_name, marked(f"{MARK}, optimised")))

        def compile_each(sources: list[str], extra_postargs: list[str], **options: object) -> list[str]:
            def compile_one(source: str) -> list[str]:
                level = ["-O2"] if Path(source).name in optimised else []
                return compile_files([source], extra_postargs=extra_postargs + level, **options)

            largest_first = sorted(sources, key=os.path.getsize, reverse=True)
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                return [name for batch in pool.map(compile_one, largest_first) for name in batch]

        if self.compiler.compiler_type == "unix":
            self.compiler.compile = compile_each
            # Functions that no other library can replace are called directly, and may be inlined.
            self.compiler.compiler_so.append("-fvisibility=hidden")
            if sys.platform == "linux":
                # Compiled code calls into Python all the time, and this saves each call a jump.
                self.compiler.compiler_so.append("-fno-plt")
        super().build_extensions()


def compiled(extensions: list[Extension], name: str) -> str:
    """Build extensions into a folder of their own, and return it."""
    command = CompileInParallel(Distribution({"ext_modules": extensions}))
    command.build_lib, command.build_temp = str(Path(SCRATCH, name)), str(Path(SCRATCH, "objects"))
    command.ensure_finalized()
    command.run()
    return command.build_lib


class CompileAllOrNone(build_ext):
    """The hot modules call into each other's binaries, so one failure must drop them all."""

    def run(self) -> None:
        self.extensions = []
        if self.editable_mode or self.inplace or MODE == "interpreted":
            return
        try:
            compiled(probe(), "probe")
            binaries = compiled(hot_modules(), "binaries")
        except (Exception, SystemExit) as error:
            if MODE == "compiled":
                raise
            print(f"Parlour could not be compiled and will run interpreted: {error}", file=sys.stderr)
        else:
            shutil.copytree(binaries, self.build_lib, dirs_exist_ok=True)


class FreshBuild(build):
    """Builds in a new folder, since one left by an earlier build would ship its stale files."""

    def initialize_options(self) -> None:
        super().initialize_options()
        self.build_base = SCRATCH


with tempfile.TemporaryDirectory() as SCRATCH:
    # The empty extension only makes setuptools run build_ext and tag the wheel for this platform.
    setup(ext_modules=[Extension(GROUP, [])], cmdclass={"build": FreshBuild, "build_ext": CompileAllOrNone})
