"""Pairs of positions that differ in one secret alone."""

from parlour.authoring import Secret

DEAL = {"hands": [[1, 2], [3, 4]], "deck": [5, 6]}
SECRETS = [
    Secret("a hand", DEAL, {"hands": [[1, 2], [3, 5]], "deck": [4, 6]}, [0], lambda state: state.hands[1]),
    Secret("the order of the deck", DEAL, {**DEAL, "deck": [6, 5]}, [0, 1], lambda state: state.deck),
]
