"""People and bots around one keyboard."""

import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress

from rich.columns import Columns
from rich.text import Text

from parlour.bots.analysis import analyze
from parlour.bots.effort import Effort
from parlour.cli.analysis_output import show_analysis
from parlour.cli.console import SafeConsole
from parlour.cli.match_output import names_of, show_board, show_log
from parlour.cli.save_file import SaveFile
from parlour.cli.transcript import Transcript
from parlour.kernel.bot import Bot
from parlour.kernel.errors import IllegalChoice, ParlourError
from parlour.kernel.hosting import taken_back
from parlour.kernel.inspection import game_of, waiting_seats
from parlour.kernel.match import Match, log_of
from parlour.lab.batches import crash_in_words
from parlour.render import board_of, scene_of

COMMANDS = ("undo", "hint", "log", "board", "help", "quit")
HELP = """Type an option's number, or enough of its words to tell it from the others. Or:
  undo   take back your last choice, if it showed you nothing new
  hint   what your options are worth, from what you know
  log    all that you have seen so far
  board  the board again
  quit   leave the match"""
_HINT_SECONDS = 2.0
_HINTED = 5


class TerminalMatch:
    def __init__(
        self, match: Match, occupants: Sequence[str], bots: Mapping[int, Bot], file: SaveFile | None
    ) -> None:
        self.match = match
        self.occupants = occupants
        self.bots = bots
        self.file = file
        self.game = game_of(match)
        self.board = board_of(self.game)
        self.console = SafeConsole()
        self.names = names_of(occupants)
        self.people = [seat for seat in range(match.players) if seat not in bots]
        self.shared = len(self.people) > 1
        self.viewer = self.people[0] if len(self.people) == 1 else None
        """Whose secrets the screen may show."""
        self.transcript = Transcript(match, (*self.people, None))

    def play(self) -> None:
        """Until the match is over, or the people leave."""
        self.console.show(f"{self.game.title}: {', '.join(self.names)}", "bold")
        if self.game.caveat:
            self.console.show(self.game.caveat, "dim")
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401  (importing it gives input() its editing keys)
        self._save()
        try:
            with suppress(EOFError):
                while self.match.pending:
                    self._take_turn()
                    self.transcript.follow(self.match)
                    if self.file and self.file.due:
                        self._save()
                if self.shared:
                    self._wipe()
                    self.viewer = None
                self._catch_up()
                show_board(self.console, self.match, self.viewer, self.names)
        finally:
            self._save()
            if self.file and not self.file.failing:
                command = "go on: parlour play --resume" if self.match.pending else "see it: parlour replay"
                self.console.show()
                self.console.show(f"Saved. To {command} {self.file.path}", "dim")

    def _take_turn(self) -> None:
        asked = waiting_seats(self.match)
        # Bots never keep people waiting, and whoever has the keyboard keeps it for as long as they are asked.
        seat = min(asked, key=lambda each: (each not in self.bots, each != self.viewer))
        if seat in self.bots:
            self._let_bot_move(seat)
        elif (option := self._automatic(self.match, seat)) is not None:
            self.match.choose(seat, option)
        else:
            self._save()
            self._hand_over(seat)
            self._ask(seat)

    def _let_bot_move(self, seat: int) -> None:
        who = f"The bot {self.occupants[seat]} in seat {seat}"
        try:
            option = self.bots[seat].choose(self.match.perspective(seat))
        except (Exception, SystemExit) as error:
            raise ParlourError(f"{who} {crash_in_words(error)}") from error
        try:
            self.match.choose(seat, option)
        except IllegalChoice as error:
            raise ParlourError(f"{who} answered illegally: {error}") from None
        if not self.shared:
            self._catch_up()

    def _automatic(self, match: Match, seat: int) -> str | None:
        """At a shared keyboard, skipping somebody's question could tell the others what they do not hold."""
        scene = scene_of(match, seat, self.names)
        if not scene.decision or (self.shared and seat != self.viewer and self.board.pauses(scene)):
            return None
        return self.board.automatic(scene)

    def _hand_over(self, seat: int) -> None:
        if seat != self.viewer:
            if self.viewer is not None:
                self._wipe()
            self.console.show(f"Pass the keyboard to {self.names[seat]}, then press Enter.", "bold")
            if _typed("") == "quit":
                raise EOFError
            self.viewer = seat

    def _wipe(self) -> None:
        if self.console.is_terminal:
            self.console.clear()
            # The scrollback would still show the last player's hand.
            self.console.file.write("\x1b[3J")

    def _ask(self, seat: int) -> None:
        """Until the person has chosen or taken back."""
        scene = scene_of(self.match, seat, self.names)
        self._show_question(seat)
        while True:
            typed = _typed("> ")
            meant = options_meant(typed, scene.options)
            try:
                if typed in COMMANDS and typed not in scene.options:
                    if self._obey(typed, seat):
                        return
                elif len(meant) == 1:
                    if self._confirmed(self.board.confirm(scene, meant[0])):
                        self.match.choose(seat, meant[0])
                        return
                    self._show_options(scene.options, scene.options)
                elif meant:
                    self.console.show("Which of these?")
                    self._show_options(meant, scene.options)
                elif not typed or typed.isdecimal():
                    self.console.show(f"Type a number from 1 to {len(scene.options)}, or 'help'.")
                else:
                    self.match.choose(seat, typed)
                    return
            except IllegalChoice as error:
                self.console.show(str(error), "red")

    def _obey(self, command: str, seat: int) -> bool:
        """Whether the command changed the match."""
        if command == "quit":
            if self.file or not sys.stdin.isatty() or self._confirmed("This match is not saved. Leave it?"):
                raise EOFError
        elif command == "undo":
            self._take_back(seat)
            return True
        elif command == "hint":
            found = analyze(self.match.perspective(seat), Effort(_HINT_SECONDS))
            show_analysis(self.console, found.json(), _HINTED)
        elif command == "log":
            show_log(self.console, log_of(self.match, seat), self.names)
        elif command == "board":
            self._show_question(seat)
        else:
            self.console.show(HELP)
        return False

    def _undone(self, seat: int) -> Match:
        return taken_back(self.match, seat, lambda match: self._automatic(match, seat))

    def _can_undo(self, seat: int) -> bool:
        try:
            self._undone(seat)
        except IllegalChoice:
            return False
        return True

    def _take_back(self, seat: int) -> None:
        self.match = self._undone(seat)
        self.console.show("Taken back.")

    def _confirmed(self, question: str) -> bool:
        if question:
            self.console.show(question, "yellow")
        return not question or _typed("(y/n) ").startswith("y")

    def _show_question(self, seat: int) -> None:
        self._catch_up()
        show_board(self.console, self.match, seat, self.names)
        options = self.match.perspective(seat).decision.options
        self._show_options(options, options)
        commands = [each for each in COMMANDS if each != "undo" or self._can_undo(seat)]
        self.console.show(f"or: {', '.join(commands)}", "dim")

    def _show_options(self, shown: Sequence[str], options: Sequence[str]) -> None:
        cells = [Text.assemble((f"{options.index(option) + 1:>3} ", "bold cyan"), option) for option in shown]
        self.console.show(Columns(cells, column_first=True, padding=(0, 2)))

    def _catch_up(self) -> None:
        self.transcript.follow(self.match)
        show_log(self.console, self.transcript.unread(self.viewer), self.names)

    def _save(self) -> None:
        if self.file:
            self.file.save(self.transcript, self.occupants)


def options_meant(typed: str, options: Sequence[str]) -> list[str]:
    """The options that fit what was typed: a number, the whole text, whole words, or words' beginnings."""
    if typed.isdecimal():
        return [option for number, option in enumerate(options, 1) if str(number) == typed]
    wanted, words = typed.casefold().split(), {option: option.casefold().split() for option in options}
    if not wanted:
        return []
    return (
        [option for option in options if words[option] == wanted]
        or [option for option in options if all(each in words[option] for each in wanted)]
        or [
            option
            for option in options
            if all(any(word.startswith(each) for word in words[option]) for each in wanted)
        ]
    )


def _typed(prompt: str) -> str:
    typed = " ".join(input(prompt).split())
    if not sys.stdin.isatty():
        print()
    typed = {"?": "help", "exit": "quit", "q": "quit"}.get(typed.casefold(), typed)
    return typed.casefold() if typed.casefold() in (*COMMANDS, "y", "yes") else typed
