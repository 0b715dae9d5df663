"""The wording of Dominion's log."""

from parlour.kernel.events import Line

TURN = Line("Turn {0}: {seat}", heading=True)
EXTRA_TURN = Line("Extra turn: {seat}", heading=True)
PLAYED = Line("{seat} played {0}.")
REPLAYED = Line("{seat} played {0} again.")
PLAYED_TREASURES = Line("{seat} played {0:list}.")
BOUGHT = Line("{seat} bought {0}.")
BOUGHT_FOR = Line("{seat} bought {0} for {1:seat}.")
GAINED = Line("{seat} gained {0}{1}.")
TRASHED = Line("{seat} trashed {0:list}.")
SHUFFLED = Line("{seat} shuffled.")
DREW = Line("{seat} drew {0:#card}.", secret="{seat} drew {0:list}.")
DISCARDED = Line("{seat} discarded {0:list}.")
DISCARDED_UNSEEN = Line("{seat} discarded {0:#card}, with {1} on top.", secret="{seat} discarded {0:list}.")
DISCARDED_DECK = Line("{seat} put the whole deck into the discard pile.")
REVEALED = Line("{seat} revealed {0:list}.")
LOOKED = Line("{seat} looked at {0:#card}.", secret="{seat} looked at {0:list}.")
LOOKED_AT_BOTTOM = Line(
    "{seat} looked at the bottom card of the deck.", secret="{seat} found {0} at the bottom of the deck."
)
SHOWED = Line("{seat} showed {0}.")
SHOWED_HAND = Line("{seat} showed a hand of {0:list}.")
TOPDECKED = Line("{seat} put {0} on the deck.")
TOPDECKED_UNSEEN = Line("{seat} put a card on the deck.", secret="{seat} put {0} on the deck.")
TOOK = Line("{seat} took {0} into hand.")
TOOK_UNSEEN = Line("{seat} took a card into hand.", secret="{seat} took {0} into hand.")
SET_ASIDE = Line("{seat} set {0} aside.")
LOST_COINS = Line("{seat} lost ${0}.")
STORED = Line("{seat} set {0} aside ({1}).")
STORED_UNSEEN = Line(
    "{seat} set a card aside face down ({1}).", secret="{seat} set {0} aside face down ({1})."
)
INSERTED = Line(
    "{seat} put a card into the deck, beneath {1:#card}.",
    secret="{seat} put {0} into the deck, beneath {1:#card}.",
)
RETURNED = Line("{seat} returned {0} to its pile.")
EXCHANGED = Line("{seat} exchanged {0} for {1}.")
PASSED = Line("{seat} passed a card to {1:seat}.", secret="{seat} passed {0} to {1:seat}.")
RECEIVED = Line("", secret="{seat} received {0}.")
NAMED = Line("{seat} named {0}.")
MARKED = Line("{seat} put a token on the {0} pile.")
TOKENS = Line("{seat} got {0:#victory token} from {1}.")
BONUS = Line("{seat} got {0} from {1}.")
ENDED = Line("{0}", heading=True)
