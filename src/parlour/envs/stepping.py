# parlour: compiled
"""The inner loop of a batch: each row takes its action, and writes what its next seat observes."""

from collections.abc import Callable
from typing import Any, Final

from parlour.envs.episodes import Episodes
from parlour.kernel.encoding import Encoding

_WHOLE: Final = slice(None)


class Row:
    """A row's matches, and views of its numbers, which take values faster than arrays do."""

    def __init__(self, episodes: Episodes, observation: object, mask: object) -> None:
        self.episodes: Final = episodes
        self.observation: Final[Any] = observation
        self.mask: Final[Any] = mask


class Stepper:
    """The caller clears the masks. `zeros` is a view of one empty observation."""

    def __init__(self, rows: list[Row], seats: object, zeros: object) -> None:
        self._rows: Final = rows
        self._seats: Final[Any] = seats
        self._zeros: Final = zeros

    def show(self, encoding: Encoding[Any]) -> None:
        for number, row in enumerate(self._rows):
            self._write(number, row, encoding.observe)

    def step(
        self,
        actions: list[Any],
        encoding: Encoding[Any],
        scored: bool,
        settle: Callable[[int, int, bool], None],
    ) -> None:
        """Where a reward may be due, `settle` gets the row, its actor and whether the action was open."""
        observe = encoding.observe
        for number, row in enumerate(self._rows):
            episodes = row.episodes
            seat, option = episodes.seat, episodes.option(actions[number])
            if option is not None:
                episodes.play.choose(option)
                episodes.play_to_a_choice()
            if option is None or scored or not episodes.actions:
                settle(number, seat, option is not None)
            # Written at once, while the match is still in the processor's cache.
            self._write(number, row, observe)

    def _write(self, number: int, row: Row, observe: Any) -> None:
        episodes, mask = row.episodes, row.mask
        row.observation[_WHOLE] = self._zeros
        observe(episodes.play.state, episodes.seat, episodes.play.ask, row.observation)
        for action in episodes.actions:
            mask[action] = True
        self._seats[number] = episodes.seat
