"""The network in PyTorch, on many choices at once. `bots.expert.network` describes it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import torch
from numpy.typing import NDArray

from parlour.games.dominion.bots.expert.features import OPTION, PLACES, SCENE, UNIT, Choice
from parlour.games.dominion.bots.expert.network import NO_CARD, PRIORS
from parlour.games.dominion.bots.expert.traits import traits
from parlour.games.dominion.components.catalogue import CARDS, LANDSCAPES
from parlour.games.dominion.model.pieces import BASIC
from parlour.games.dominion.training.credit import FORECASTS

Weights: TypeAlias = dict[str, torch.Tensor]

VECTOR, CONTEXT, RATING = 48, 256, 64
"""The widths of a card's vector, of the context and of an option's rating."""
MOST_CARDS, MOST_OPTIONS = 52, 28
"""For a choice. The cards are those that lie anywhere that the network reads."""
_MOST_ROWS = 256

_NAMED = [*CARDS.values(), *LANDSCAPES.values()]
_CARDS = [*_NAMED, *(card.alters for card in CARDS.values() if card.alters)]
NUMBERS = {card: number for number, card in enumerate(_CARDS, 1)}
"""Each card's place among the vectors. Place 0 is for no card."""
NAMES = [NO_CARD, *(card.name for card in _NAMED)]
TRAITS = sorted({name for card in _CARDS for name in traits(card)})
_NAME_OF = torch.tensor([0, *(NAMES.index(card.name) for card in _CARDS)])
_TRAITS_OF = torch.tensor([[each.get(name, 0.0) for name in TRAITS] for each in ({}, *map(traits, _CARDS))])
_ALWAYS_KNOWN = np.array([True, *(card.role == BASIC for card in _NAMED)])
_STRANGERS = 0.04


class Batch(NamedTuple):
    """Choices as rows. Unused cards and options are zeros, and `counts` tells how many options are real."""

    scenes: NDArray[np.int8]
    places: NDArray[np.int8]
    cards: NDArray[np.int16]
    options: NDArray[np.int8]
    offered: NDArray[np.int16]
    counts: NDArray[np.int64]


def cards_of(choice: Choice) -> NDArray[np.int16]:
    """The vector's place for each row of a choice's index."""
    cards = [0, *(NUMBERS[card] for card in choice.index.cards)]
    return np.array(cards + [0] * (_MOST_ROWS - len(cards)), np.int16)


def batch_of(choices: Sequence[Choice], cards: NDArray[np.int16]) -> Batch:
    """`cards` has a row from `cards_of` for each choice."""
    width = max(MOST_CARDS, *(len(choice.index.cards) for choice in choices))
    end, parts = SCENE + width * PLACES, []
    for choice in choices:
        numbers, cut = choice.numbers, -OPTION * len(choice.rows)
        parts.append(numbers[:cut].ljust(end, b"\0"))
        parts.append(numbers[cut:].ljust(MOST_OPTIONS * OPTION, b"\0"))
        parts.append(bytes(choice.rows).ljust(MOST_OPTIONS, b"\0"))
    rows = np.frombuffer(bytearray().join(parts), np.int8).reshape(len(choices), -1)
    # The Black Market's unsold cards have only zeros, which add nothing. They go last, and are cut.
    places = rows[:, SCENE:end].copy().view(np.int64)
    kept = np.argsort(places == 0, axis=1, kind="stable")[:, :MOST_CARDS]
    places = np.take_along_axis(places, kept, 1)
    return Batch(
        rows[:, :SCENE].copy(),
        places.view(np.int8).reshape(-1, MOST_CARDS, PLACES),
        np.take_along_axis(cards, kept + 1, 1) * (places != 0),
        rows[:, end:-MOST_OPTIONS].reshape(-1, MOST_OPTIONS, OPTION),
        np.take_along_axis(cards, rows[:, -MOST_OPTIONS:].view(np.uint8), 1),
        np.array([len(choice.rows) for choice in choices]),
    )


def untrained(seed: int) -> Weights:
    generator, wide = torch.Generator().manual_seed(seed), SCENE + PLACES * VECTOR
    spreads = {
        "by_name": ((len(NAMES), VECTOR), 0.05),
        "by_trait": ((len(TRAITS), VECTOR), 0.12),
        "first": ((wide, CONTEXT), wide**-0.5),
        "second": ((CONTEXT, CONTEXT), 0.5 * CONTEXT**-0.5),
        "third": ((CONTEXT, 2 * RATING + 2 + FORECASTS), 0.1 * CONTEXT**-0.5),
        "card": ((VECTOR, RATING), VECTOR**-0.5),
        "option": ((OPTION, RATING), 0.2),
    }
    weights = {
        name: spread * torch.randn(shape, generator=generator) for name, (shape, spread) in spreads.items()
    }
    return weights | {
        f"{name}_bias": torch.zeros(weights[name].shape[1]) for name in ("first", "second", "third")
    }


def as_arrays(weights: Weights) -> dict[str, Any]:
    arrays = {name: each.detach().numpy().copy() for name, each in weights.items()}
    return arrays | {"names": np.array(NAMES), "traits": np.array(TRAITS)}


def from_arrays(arrays: Mapping[str, Any]) -> Weights:
    """Cards and traits that the arrays do not know begin at zero."""
    weights = {name: each.astype(np.float32) for name, each in arrays.items() if each.dtype.kind == "f"}
    for name, labels, wanted in (("by_name", "names", NAMES), ("by_trait", "traits", TRAITS)):
        rows = dict(zip(arrays[labels].tolist(), weights[name], strict=True))
        weights[name] = np.array([rows.get(label, 0 * weights[name][0]) for label in wanted])
    return {name: torch.from_numpy(each) for name, each in weights.items()}


def acquaintance(random: np.random.Generator) -> NDArray[np.bool_]:
    """The names that are known for a round. The other cards must be played by their traits alone."""
    return np.array(_ALWAYS_KNOWN | (random.random(len(NAMES)) >= _STRANGERS), np.bool_)


def _contexts(w: Weights, batch: Batch, vectors: torch.Tensor) -> torch.Tensor:
    widest = int(np.flatnonzero(batch.cards.any(0))[-1]) + 1
    places = torch.from_numpy(batch.places[:, :widest]).transpose(1, 2).float()
    cards = torch.from_numpy(batch.cards[:, :widest]).long()
    pooled = places @ vectors.index_select(0, cards.flatten()).view(-1, widest, VECTOR)
    read = torch.cat((torch.from_numpy(batch.scenes).float(), pooled.flatten(1)), 1)
    context = torch.addmm(w["first_bias"], read, w["first"] / UNIT).relu()
    return context + torch.addmm(w["second_bias"], context, w["second"]).relu()


def judge(w: Weights, batch: Batch, known: NDArray[np.bool_]) -> tuple[torch.Tensor, torch.Tensor]:
    """The logits of the options, and the outlook followed by the forecasts, for each choice."""
    size = len(batch.counts)
    vectors = _TRAITS_OF @ w["by_trait"] + (w["by_name"] * torch.from_numpy(known)[:, None])[_NAME_OF]
    out = torch.addmm(w["third_bias"], _contexts(w, batch, vectors), w["third"])
    shift, weighing, outlook = out.split([RATING, RATING, 2 + FORECASTS], 1)
    real = np.nonzero(np.arange(MOST_OPTIONS) < batch.counts[:, None])
    choice, place = map(torch.from_numpy, real)
    options = torch.from_numpy(batch.options[real]).float() / UNIT
    own = (vectors @ w["card"]).index_select(0, torch.from_numpy(batch.offered[real]).long())
    rated = torch.addmm(own + shift.index_select(0, choice), options, w["option"]).relu()
    priors = torch.tensor(PRIORS)[torch.from_numpy(batch.scenes[:, : len(PRIORS)].argmax(1))][choice]
    logits = (rated * weighing.index_select(0, choice)).sum(1) + (options[:, : priors.shape[1]] * priors).sum(
        1
    )
    return torch.full((size, MOST_OPTIONS), -1e4).index_put_((choice, place), logits), outlook
