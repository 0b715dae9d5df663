"""What a game supplies to the learning environments: a vocabulary, and a seat's knowledge as numbers."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, Self, TypeVar

from parlour.kernel.asks import Ask
from parlour.kernel.game import Settings
from parlour.kernel.slices import Numbers as Numbers
from parlour.kernel.slices import Slices
from parlour.kernel.state import State

S = TypeVar("S", bound=State)


class Encoding(ABC, Generic[S]):
    """A game's `encoding` module names its subclass `ENCODING`, and lists any later versions in `LATER`.

    Trained policies rest on every word, every slice and their order, so any change takes a new `version`.
    They may depend on the number of players and on the components, but never on the deal.
    """

    version: ClassVar[int] = 1

    def __init__(self, players: int, settings: Settings) -> None:
        self.players = players
        self.settings = settings
        self.words = tuple(self.vocabulary())
        whole = Slices()
        parts = {name: whole.add(name, length) for name, length in self.lengths().items()}
        self.at = {name: part.start for name, part in parts.items()}
        """Where each named slice begins."""
        self.slices = {name: slice(part.start, part.stop) for name, part in parts.items()}
        self.size = whole.size

    @abstractmethod
    def vocabulary(self) -> Sequence[str]:
        """Every word that `word` can give, each once."""

    @abstractmethod
    def lengths(self) -> Mapping[str, int]:
        """The observation's named slices, in order, with their lengths: by hand, or from a `Slices`."""

    @abstractmethod
    def observe(self, state: S, seat: int, ask: Ask | None, out: Numbers) -> None:
        """Write what the seat knows, and the move under way, into zeros. `ask` is its own open question.

        Count seats from its own, and scale the numbers to about 1.
        """

    def word(self, option: str, seat: int) -> str:
        """An option as the vocabulary has it. One that names a seat counts it from the chooser's own."""
        return option

    def lacks(self, state: S | None = None) -> str:
        """Something that this version cannot express, such as a card newer than it; or nothing.

        Without a state, it answers for every match that its settings could deal.
        """
        return ""

    def __deepcopy__(self, memo: object) -> Self:
        return self
