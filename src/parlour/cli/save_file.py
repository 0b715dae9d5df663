"""The file in which `play` keeps a match."""

from collections.abc import Sequence
from pathlib import Path
from time import monotonic

from parlour.cli.messages import complain
from parlour.cli.output_files import claim_free_name, replace_text, writing_to
from parlour.cli.transcript import Transcript
from parlour.kernel.errors import ParlourError

_BETWEEN_WRITES = 0.25


class SaveFile:
    """It overwrites only what it last saw there. If another program has written since, it moves aside."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.failing = False
        self._written = monotonic()
        self._seen = self._stamp()

    @classmethod
    def create(cls, path: Path) -> "SaveFile":
        with writing_to(path):
            try:
                path.touch(exist_ok=False)
            except FileExistsError:
                raise ParlourError(
                    f"{path} exists already. Save under another name, "
                    f"or go on with 'parlour play --resume {path}'."
                ) from None
        return cls(path)

    def move_aside(self, reason: str) -> None:
        old, self.path = self.path, claim_free_name(self.path)
        self._seen = self._stamp()
        complain(f"{old} {reason}, so it is left alone and this match goes to {self.path}.")

    @property
    def due(self) -> bool:
        """Whether to write although nobody is being asked. Bots can move far faster than a disk."""
        return monotonic() - self._written > _BETWEEN_WRITES

    def save(self, transcript: Transcript, occupants: Sequence[str]) -> None:
        """A full disk should not end the match: say so once, and try again after the next move."""
        if not transcript.unsaved:
            return
        try:
            if self._stamp() not in (self._seen, None):
                self.move_aside("was changed by another program")
            replace_text(self.path, transcript.record({"seats": list(occupants)}))
        except ParlourError as error:
            if not self.failing:
                complain(f"The match goes on unsaved. {error}")
            self.failing = True
        else:
            self._seen, self.failing, transcript.unsaved = self._stamp(), False, False
        self._written = monotonic()

    def _stamp(self) -> tuple[int, int, int] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_ino, status.st_size, status.st_mtime_ns
