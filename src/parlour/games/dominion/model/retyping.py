"""Types that change. For one turn, a twin with other types takes the place of every copy of a card."""

from parlour.games.dominion.model.pieces import Card
from parlour.games.dominion.model.state import DominionState, Effect
from parlour.games.dominion.model.zones import Aside


def retype(state: DominionState, for_the_turn: bool = True) -> None:
    """Bring in the twin that the active player has earned, if any; or else bring the printed cards back."""
    markers = state.zones[state.active].markers if for_the_turn else ()
    state.retyped = next((card.retypes for card in state.layout.retypers if card.name in markers), None)

    def now(card: Card) -> Card:
        return state.current(card.stands_for or card)

    state.trash[:] = map(now, state.trash)
    for zones in state.zones:
        # Waiting rules hold these very lists, so they are changed in place.
        for cards in (zones.hand, zones.deck, zones.discard, zones.buried, zones.revealed, zones.looking):
            cards[:] = map(now, cards)
        zones.gained = tuple(map(now, zones.gained))
        zones.hand_facts = tuple((viewer, now(card)) for viewer, card in zones.hand_facts)
        zones.doubts = {now(card): copies for card, copies in zones.doubts.items()}
        zones.aside = tuple(
            old if now(old.card) is old.card else Aside(now(old.card), old.where, old.face_up, old.played)
            for old in zones.aside
        )
    state.effects = tuple(
        old
        if old.about is None or now(old.about) is old.about
        else Effect(
            old.trigger, old.seat, old.lasts, old.played, old.replay, old.users, now(old.about), old.amount
        )
        for old in state.effects
    )
