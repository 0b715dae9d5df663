"""Keeping a run's games in a folder, each as a record in a file of its own."""

from os import PathLike
from pathlib import Path
from tempfile import TemporaryFile

from parlour.kernel.errors import ParlourError
from parlour.lab.batches import Record


class RecordFolder:
    """It is checked before the run, so that a slip costs no games, and it overwrites nothing."""

    def __init__(self, path: str | PathLike[str], game: str, seed: int, games: int, variants: int) -> None:
        self._path, self._stem = Path(path).expanduser(), f"{game}-{seed}"
        self._digits, self._variants = max(6, len(str(games - 1))), variants
        try:
            self._path.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=self._path).close()
            earlier = next(self._path.glob(f"{self._stem}-*.json"), None)
        except OSError as error:
            raise self._refusal(error) from None
        if earlier:
            raise ParlourError(
                f"{self._path} holds games of this seed already, such as {earlier.name}. "
                "Choose another folder or another seed."
            )

    def keep(self, records: list[Record]) -> None:
        for variant, number, text in records:
            part = f"-v{variant + 1}" if self._variants else ""
            path = self._path / f"{self._stem}{part}-{number:0{self._digits}}.json"
            # An interrupted run leaves no half record.
            draft = path.with_name(f".{path.stem}.tmp")
            try:
                try:
                    draft.write_bytes(text.encode())
                    draft.replace(path)
                finally:
                    draft.unlink(missing_ok=True)
            except OSError as error:
                raise self._refusal(error) from None

    def _refusal(self, error: OSError) -> ParlourError:
        cause = "it is a file" if isinstance(error, FileExistsError) else (error.strerror or str(error))
        return ParlourError(f"Cannot save games in {self._path}: {cause.lower()}. Choose another folder.")
