# parlour: compiled
"""Where every card lies, and who is offering what."""

from collections.abc import Sequence
from typing import Final, Self

from mypy_extensions import mypyc_attr

from parlour.games.village.model.offers import HAND, MOST_PICKS, VILLAGE, Draft, Offer, Pick
from parlour.games.village.model.pieces import Kit
from parlour.kernel.game import Settings
from parlour.kernel.rng import Rng
from parlour.kernel.state import State

LAST_ROUND: Final = 30
MOST_PLAYERS: Final = 4
SPARE_CHANGES: Final = 6
"""How many more changes of mind than offers a round allows."""


def copies(names: list[str], name: str) -> int:
    """`list.count`, which compiled code would call through Python."""
    count = 0
    for each in names:
        if each == name:
            count += 1
    return count


def picked(picks: tuple[Pick, ...], name: str, place: str) -> int:
    count = 0
    for pick in picks:
        if pick.card == name and pick.place == place:
            count += 1
    return count


class Player:
    def __init__(self, hand: list[str], village: list[str], free: dict[str, int], known: list[str]) -> None:
        self.hand = hand
        self.village = village
        # In the kit's order.
        self.free = free
        # The village's copies of each card. Copies of the player share it, so it is replaced, never changed.
        self.built: dict[str, int] = {}
        self.score = 0
        self.thieves_sent: tuple[str, ...] = ()
        # The part of the hand that offers and trades have shown to everybody.
        self.known = known
        # This player's share of the discard pile, which nobody else has seen.
        self.discarded: tuple[str, ...] = ()
        self.begin_round()

    def begin_round(self) -> None:
        # Done with working or, once work is over, with choosing what to keep.
        self.done = False
        self.offer: Offer | None = None
        self.offered_to: tuple[int, ...] = ()
        self.resumes = 0
        self.draft: Draft | None = None
        self.changes = 0
        self.kept: tuple[str, ...] = ()

    def copy(self) -> "Player":
        twin = Player(self.hand.copy(), self.village.copy(), self.free.copy(), self.known.copy())
        twin.built = self.built
        twin.score = self.score
        twin.thieves_sent = self.thieves_sent
        twin.discarded = self.discarded
        twin.done = self.done
        twin.offer = self.offer
        twin.offered_to = self.offered_to
        twin.resumes = self.resumes
        twin.draft = self.draft
        twin.changes = self.changes
        twin.kept = self.kept
        return twin

    def holds(self, pick: Pick) -> int:
        """How many of a card this player could hand over from that place."""
        return copies(self.hand, pick.card) if pick.place == HAND else self.free.get(pick.card, 0)

    def can_give(self, picks: tuple[Pick, ...]) -> bool:
        return all(self.holds(pick) >= picked(picks, pick.card, pick.place) for pick in picks)

    def may_be_asked(self, picks: tuple[Pick, ...]) -> bool:
        """A request for a card in hand goes unchecked, so that it reveals nothing."""
        for pick in picks:
            if pick.place == VILLAGE and self.holds(pick) < picked(picks, pick.card, VILLAGE):
                return False
        return True

    def lacks(self, requires: Sequence[str]) -> list[str]:
        """Those of the requirements that no free card of the village meets."""
        free = self.free
        return [name for n, name in enumerate(requires) if free.get(name, 0) <= requires[:n].count(name)]

    def can_build(self, requires: tuple[str, ...]) -> bool:
        for name in requires:
            if self.free.get(name, 0) < 1:
                return False
        return len(requires) < 2 or not self.lacks(requires)

    def let_go(self, name: str) -> None:
        """Take a card out of the hand, in everybody's sight."""
        self.hand.remove(name)
        if name in self.known:
            self.known.remove(name)


@mypyc_attr(serializable=True)
class VillageState(State):
    def __init__(self, players: int, settings: Settings, rng: Rng) -> None:
        super().__init__(players, rng)
        kits = settings["components"].contents
        self.kit: Kit = kits.with_thieves if settings["thieves"] else kits.peaceful
        self.target: int = settings["target"]
        self.draw: int = settings["draw"]
        self.keep: int = settings["keep"]
        self.offers: int = settings["offers"]
        self.free_trade: bool = settings["free_trade"]
        self.round = 1
        self.phase = "deal"
        self.last_round = False
        self.seats = [Player([], [], {}, []) for _ in range(players)]
        # The top card is the last.
        self.pile: list[str] = []
        # Discards that no player has seen. Only a written position has any.
        self.unseen: tuple[str, ...] = ()

    def copy(self) -> Self:
        twin = self.blank()
        twin.kit = self.kit
        twin.target = self.target
        twin.draw = self.draw
        twin.keep = self.keep
        twin.offers = self.offers
        twin.free_trade = self.free_trade
        twin.round = self.round
        twin.phase = self.phase
        twin.last_round = self.last_round
        twin.unseen = self.unseen
        twin.seats = [player.copy() for player in self.seats]
        twin.pile = self.pile.copy()
        return twin

    @property
    def lead(self) -> int:
        return (self.round - 1) % self.players

    def clockwise(self) -> list[int]:
        """Every seat, beginning with the lead."""
        return [(self.lead + step) % self.players for step in range(self.players)]

    def discards(self) -> list[str]:
        return [*self.unseen, *(name for player in self.seats for name in player.discarded)]

    def offers_left(self, seat: int) -> int:
        player = self.seats[seat]
        return self.offers - len(player.offered_to) - player.resumes

    def changes_left(self, seat: int) -> int:
        """Picks removed and drafts cancelled are rationed too, so that no player can dither for ever."""
        return self.offers + SPARE_CHANGES - self.seats[seat].changes

    def most_picks(self) -> int:
        """On each side of an offer. No trade could move more cards than the deck has."""
        return self.kit.size if self.free_trade else MOST_PICKS

    def is_whole(self, offer: Offer) -> bool:
        """Whether it has enough in it to be sent."""
        if self.free_trade:
            return bool(offer.give) or bool(offer.want)
        return bool(offer.give) and bool(offer.want)

    def offers_to(self, seat: int) -> list[tuple[int, Offer]]:
        offers: list[tuple[int, Offer]] = []
        for proposer, player in enumerate(self.seats):
            if player.offer is not None and player.offer.to == seat:
                offers.append((proposer, player.offer))
        return offers

    def offer_number(self, seat: int) -> int:
        """Which of its offers this round the seat's latest is, counting from 1."""
        return len(self.seats[seat].offered_to)

    def add_to_village(self, player: Player, name: str) -> None:
        card = self.kit.cards[name]
        player.village.append(name)
        player.built = {**player.built, name: player.built.get(name, 0) + 1}
        player.score += card.points
        kinds = len(player.free)
        if not card.attack:
            player.free[name] = player.free.get(name, 0) + 1
        for needed in card.requires:
            player.free[needed] = player.free.get(needed, 0) - 1
        if len(player.free) > kinds:
            player.free = {each: player.free[each] for each in self.kit.sorted(player.free)}

    def take_from_village(self, player: Player, name: str) -> None:
        """Remove the newest copy, since older ones are the first to be built upon."""
        card = self.kit.cards[name]
        del player.village[max(place for place, each in enumerate(player.village) if each == name)]
        player.built = {**player.built, name: player.built[name] - 1}
        player.score -= card.points
        player.free[name] -= 1
        for needed in card.requires:
            player.free[needed] += 1
