"""What `simulate` and `tournament` show while they run, and hand over afterwards."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile

import typer

from parlour.cli.messages import complain, harmless
from parlour.cli.output_files import claim_free_name, replace_text, writing_to
from parlour.kernel.errors import ParlourError
from parlour.kernel.game import Json
from parlour.lab import result_tables
from parlour.lab.scheduler import INTERRUPTED, Progress


@dataclass(frozen=True)
class Outputs:
    """Checked before the run, so that a slip costs no games."""

    as_json: bool
    as_csv: bool
    cards: bool
    report: Path | None

    def __post_init__(self) -> None:
        if self.as_json and self.as_csv:
            raise ParlourError("--json and --csv both print the results. Give one of the two.")
        if self.report is not None:
            _check_report(self.report)

    @contextmanager
    def progress(self, unit: str = "games") -> Iterator[Progress | None]:
        """A bar on a terminal. Whatever a bot prints meanwhile stays out of the results."""
        with redirect_stdout(sys.stderr):
            if not sys.stderr.isatty():
                yield None
                return
            from rich import progress as bars

            from parlour.cli.console import SafeConsole

            columns = (bars.BarColumn(), bars.MofNCompleteColumn(), unit, bars.TimeRemainingColumn())
            # It is drawn without a thread, since worker processes may be forked.
            bar = bars.Progress(
                *columns,
                console=SafeConsole(stderr=True),
                auto_refresh=False,
                transient=True,
                redirect_stdout=False,
                redirect_stderr=False,
            )
            with bar:
                task = bar.add_task("", total=None)
                yield lambda done, total: bar.update(task, completed=done, total=total, refresh=True)

    def deliver(self, results: Json) -> None:
        complaints = _keep_failures(results)
        if results["stopped"]:
            complaints.append(f"The results are of the games played so far. {results['stopped']}")
        # Neither a closed pipe nor a full disk may cost both the report and the printed results.
        try:
            if self.report is not None:
                from parlour.lab.report import page

                replace_text(self.report, page(results))
        finally:
            self._print(results)
        for complaint in complaints:
            complain(complaint)
        if complaints:
            raise typer.Exit(130 if results["stopped"] == INTERRUPTED else 1)

    def _print(self, results: Json) -> None:
        if self.as_json:
            print(json.dumps(results, indent=2))
        elif self.as_csv:
            print(harmless(result_tables.as_csv(results, self.cards)), end="")
        else:
            _print_tables(results)


def _check_report(path: Path) -> None:
    from parlour.lab.report import is_report

    with writing_to(path):
        TemporaryFile(dir=path.parent).close()
        if path.exists() and not is_report(path):
            raise ParlourError(f"{path} exists and is not a Parlour report. Choose another name.")


def _keep_failures(results: Json) -> list[str]:
    """Move each failure's record into a file, and say what happened."""
    complaints = []
    for run in results.get("variants", [results]):
        for failure in run["failures"]:
            who = f"The bot {failure['bot']} in seat {failure['seat']}" if failure["bot"] else "The game"
            complaint = f"{who}, with match seed {failure['seed']}, {failure['cause'].rstrip('.')}."
            if failure["record"] is not None:
                try:
                    path = claim_free_name(Path(f"failure-{results['game']}-{failure['seed']}.json"))
                    replace_text(path, json.dumps(failure["record"]))
                except ParlourError as error:
                    complaint += f" {error}"
                else:
                    failure["record"] = str(path)
                    complaint += f" See 'parlour replay {path}'."
            complaints.append(complaint)
    return complaints


def _print_tables(results: Json) -> None:
    from parlour.cli.console import SafeConsole, grid

    console = SafeConsole()
    console.show(result_tables.title(results), "bold")
    console.show(result_tables.settings(results), "dim")
    console.show(result_tables.totals(results))
    if findings := result_tables.findings(results):
        console.show("\n" + "\n".join(findings))
    for table in result_tables.readable(results):
        drawn = grid(*table.headers, words=table.words)
        for row in table.rows:
            drawn.add_row(*row)
        console.show()
        if findings:
            console.show(table.title, "bold")
        console.show(drawn)
    console.show(f"\n{result_tables.key(results)}", "dim")
    if "sample" in results:
        console.show("\nThe first game", "bold")
        console.show("\n".join(results["sample"]))
