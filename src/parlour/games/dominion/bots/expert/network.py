"""The network as it plays: one choice at a time, in NumPy. `training.model` has the same sums in PyTorch.

A card is a vector: what its traits imply, plus what was learned under its name. The vectors, weighted by
where the copies are, and the scene give a context. Each option is rated in that context, and so is the
seat's outlook.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from parlour.games.dominion.bots.expert.features import OPTION, PLACES, SCENE, UNIT, Choice, rows_of
from parlour.games.dominion.bots.expert.traits import traits
from parlour.games.dominion.components.catalogue import CATALOGUE
from parlour.games.dominion.model.pieces import Card
from parlour.games.dominion.model.supply import SupplyPlan
from parlour.kernel.errors import ParlourError

Array: TypeAlias = NDArray[np.float32]

FORMAT = 1
NO_CARD = ""
"""The name under which the vector for choosing no card is learned."""
LEAD = 20
"""The lead in points is squashed as tanh(lead / LEAD)."""
PRIORS = ((2.5, 1.5, 1.0), (2.5, 1.5, 1.0), (5.0, -1.0, -0.5))
"""For each kind of choice, what an option's first numbers add to its logit: they follow the heuristic."""
_PRIORS = [np.array([*each, *[0] * (OPTION - len(each))], np.float32) / UNIT for each in PRIORS]
_ZERO = np.zeros((), np.float32)


def read_weights(path: Path) -> dict[str, Any]:
    """Plain arrays. `names` and `traits` label the rows of `by_name` and `by_trait`."""
    with np.load(path, allow_pickle=False) as file:
        if file["format"] != FORMAT:
            raise ParlourError(
                f"{path} has weights of format {file['format']}, and this Parlour reads {FORMAT}."
            )
        return {name: file[name] for name in file.files if name != "format"}


class Network:
    def __init__(self, weights: Mapping[str, Any]) -> None:
        w = {name: each.astype(np.float32) for name, each in weights.items() if each.dtype.kind == "f"}
        self._by_name = dict(zip(weights["names"].tolist(), w["by_name"], strict=True))
        self._by_trait = dict(zip(weights["traits"].tolist(), w["by_trait"], strict=True))
        self._scene = w["first"][:SCENE] / UNIT
        self._places = w["first"][SCENE:].reshape(PLACES, len(w["card"]), -1) / UNIT
        self._first_bias = w["first_bias"]
        self._second, self._second_bias = w["second"], w["second_bias"]
        self._width = len(w["option"].T)
        used = 2 * self._width + 2
        self._third, self._third_bias = w["third"][:, :used].copy(), w["third_bias"][:used]
        self._card, self._option = w["card"], w["option"] / UNIT
        self._rows = lru_cache(maxsize=1024)(self._rows_of)
        self._layers = lru_cache(maxsize=16)(self._layers_of)

    def _rows_of(self, card: Card) -> tuple[Array, Array]:
        """What a card's places add to the context, and what it adds to its rating as an option."""
        nothing = np.zeros_like(self._by_name[NO_CARD])
        implied = sum(value * self._by_trait.get(name, nothing) for name, value in traits(card).items())
        vector = np.asarray(implied + self._by_name.get(card.name, nothing), np.float32)
        return vector @ self._places, vector @ self._card

    def _layers_of(self, layout: SupplyPlan) -> tuple[Array, Array]:
        """With a match's cards folded in, the first layer is half the size, and one product."""
        places, ratings = zip(*map(self._rows, rows_of(layout)), strict=True)
        return np.concatenate([self._scene, *places]), np.array(
            [self._by_name[NO_CARD] @ self._card, *ratings]
        )

    def judge(self, choice: Choice) -> tuple[Array, Array]:
        """The logit of each option; and the seat's outlook, as a logit of its share and a squashed lead."""
        first, as_options = self._layers(choice.index.layout)
        numbers = np.frombuffer(choice.numbers, np.int8).astype(np.float32)
        end, width = len(first), self._width
        context = numbers[:end].dot(first)
        context += self._first_bias
        np.maximum(context, _ZERO, out=context)
        inner = context.dot(self._second)
        inner += self._second_bias
        context += np.maximum(inner, _ZERO, out=inner)
        out = context.dot(self._third)
        out += self._third_bias
        options = numbers[end:].reshape(-1, OPTION)
        rated = options.dot(self._option)
        rated += as_options.take(choice.rows, 0)
        rated += out[:width]
        logits = np.maximum(rated, _ZERO, out=rated).dot(out[width : 2 * width])
        logits += options.dot(_PRIORS[choice.kind])
        return logits, out[2 * width :]


@cache
def network_in(path: Path) -> Network:
    return Network(read_weights(path))


CATALOGUE.on_change(network_in.cache_clear)
