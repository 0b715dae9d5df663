# parlour: compiled
"""The wording of Dominion's log."""

from typing import Final

from parlour.kernel.events import Line

TURN: Final = Line("Turn {0}: {seat}", heading=True)
EXTRA_TURN: Final = Line("Extra turn: {seat}", heading=True)
PLAYED: Final = Line("{seat} played {0}.")
FIRST_OF_SEVERAL: Final = Line("{seat} played {0}.", note="{1} of {2}")
REPLAYED: Final = Line("{seat} played {0} again.", note="{1} of {2}")
PLAYED_TREASURES: Final = Line("{seat} played {0:list}.")
BOUGHT: Final = Line("{seat} bought {0}.")
BOUGHT_FOR: Final = Line("{seat} bought {0} for {1:seat}.")
GAINED: Final = Line("{seat} gained {0}{1}.")
TRASHED: Final = Line("{seat} trashed {0:list}.")
SHUFFLED: Final = Line("{seat} shuffled.")
DREW: Final = Line("{seat} drew {0:#card}.", secret="{seat} drew {0:list}.")
DISCARDED: Final = Line("{seat} discarded {0:list}.")
DISCARDED_UNSEEN: Final = Line(
    "{seat} discarded {0:#card}, with {1} on top.", secret="{seat} discarded {0:list}."
)
DISCARDED_DECK: Final = Line("{seat} put the whole deck into the discard pile.")
REVEALED: Final = Line("{seat} revealed {0:list}.")
LOOKED: Final = Line("{seat} looked at {0:#card}.", secret="{seat} looked at {0:list}.")
LOOKED_AT_BOTTOM: Final = Line(
    "{seat} looked at the bottom card of the deck.", secret="{seat} found {0} at the bottom of the deck."
)
SHOWED: Final = Line("{seat} showed {0}.")
SHOWED_HAND: Final = Line("{seat} showed a hand of {0:list}.")
TOPDECKED: Final = Line("{seat} put {0} on the deck.")
TOPDECKED_UNSEEN: Final = Line("{seat} put a card on the deck.", secret="{seat} put {0} on the deck.")
TOOK: Final = Line("{seat} took {0} into hand.")
TOOK_UNSEEN: Final = Line("{seat} took a card into hand.", secret="{seat} took {0} into hand.")
SET_ASIDE: Final = Line("{seat} set {0} aside.")
LOST_COINS: Final = Line("{seat} lost ${0}.")
STORED: Final = Line("{seat} set {0} aside ({1}).")
STORED_UNSEEN: Final = Line(
    "{seat} set a card aside face down ({1}).", secret="{seat} set {0} aside face down ({1})."
)
INSERTED: Final = Line(
    "{seat} put a card into the deck, beneath {1:#card}.",
    secret="{seat} put {0} into the deck, beneath {1:#card}.",
)
RETURNED: Final = Line("{seat} returned {0} to its pile.")
EXCHANGED: Final = Line("{seat} exchanged {0} for {1}.")
PASSED: Final = Line("{seat} passed a card to {1:seat}.", secret="{seat} passed {0} to {1:seat}.")
RECEIVED: Final = Line("", secret="{seat} received {0}.")
NAMED: Final = Line("{seat} named {0}.")
MARKED: Final = Line("{seat} put a token on the {0} pile.")
TOKENS: Final = Line("{seat} got {0:#victory token} from {1}.")
BONUS: Final = Line("{seat} got {0} from {1}.")
ENDED: Final = Line("{0}", heading=True)
POSSESSED_TURN: Final = Line("Extra turn: {seat}, possessed by {0:seat}", heading=True)
NO_EXTRA_TURN: Final = Line("{seat} got no extra turn from {0}.")
BACK_TO_ACTIONS: Final = Line("{seat} went back to the Action phase.")
CALLED: Final = Line("{seat} called {0}.")
OVERPAID: Final = Line("{seat} overpaid by {0}.")
TOOK_DEBT: Final = Line("{seat} took {0} Debt.")
REPAID: Final = Line("{seat} repaid {0} Debt.")
SPENT_COFFERS: Final = Line("{seat} spent {0} Coffers.")
TOOK_MARKER: Final = Line("{seat} took the {0} token.")
RETURNED_MARKER: Final = Line("{seat} gave back the {0} token.")
FLIPPED: Final = Line("{seat} turned the Journey token face {0}.")
PLACED: Final = Line("{seat} put the {0} token on the {1} pile.")
GATHERED: Final = Line("{seat} added {0:#victory token} to {1}.")
SLID: Final = Line("{seat} put {0} beneath {1:#card} of the deck.")
TOOK_EVERYTHING: Final = Line("{seat} took the whole deck and discard pile into hand.")
LEFT_IN_DISCARD: Final = Line(
    "{seat} left {0:#card} in the discard pile.", secret="{seat} left {0:list} in the discard pile."
)
BID: Final = Line("{seat} bid {0} Debt.")
NO_BID: Final = Line("{seat} made no bid.")
PUT_UNDER: Final = Line("{seat} put {0} under the {1} deck.")
