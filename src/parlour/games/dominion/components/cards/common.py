"""The steps that cards of several sets share."""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from parlour.authoring import Asking, Flow
from parlour.games.dominion.components.cards.basic import duchy, estate
from parlour.games.dominion.components.judging import Held
from parlour.games.dominion.model.pieces import (
    ACTION,
    ATTACKING,
    COMMAND,
    DURATION,
    ITSELF,
    LEAVING_PLAY,
    LEFT_BEHIND,
    NOTHING,
    ON_TAVERN,
    TRASHED,
    TREASURE,
    TURN_START,
    UNKNOWN,
    VICTORY,
    Card,
    Gist,
    Trigger,
)
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.rules.moments import Gain, Occasion
from parlour.games.dominion.rules.player import ANY_NUMBER, Player, of_type
from parlour.games.dominion.rules.playing import play, play_in_place
from parlour.games.dominion.rules.purse import in_words
from parlour.games.dominion.rules.questions import (
    BENEFIT,
    CASH,
    GUESS,
    PLAY,
    REDRAW,
    RESHUFFLE,
    SPEND,
    SUPPLY,
    TRADE,
)
from parlour.games.dominion.rules.zones import HAND, LOOKING, REVEALED


def by_another(you: Player, happening: Occasion) -> bool:
    return happening.seat != you.seat


def worth_digging_up(you: Player) -> list[Card]:
    return list(filter(costing(you, 3, 6), you.state.trash))


def gain_of(types: int) -> Callable[[Player, Gain], bool]:
    """For an ability that sees its owner gain a card of these types."""
    return lambda you, gain: gain.seat == you.seat and gain.card.has(types)


def movable_gain(you: Player, gain: Gain) -> bool:
    return gain.seat == you.seat and gain.movable()


def costing(you: Player, least: int, most: int = ANY_NUMBER) -> Callable[[Card], bool]:
    """With no upper limit only the coins count. A range holds no card with Potions or Debt in its cost."""
    state = you.state
    return lambda card: least <= state.cost(card) and (most == ANY_NUMBER or state.costs_up_to(card, most))


def next_turn(card: Card, bonus: Gist) -> Card:
    """Make every play of a Duration give plain bonuses at the start of its player's next turn."""

    @card.on("next_turn", TURN_START, LEFT_BEHIND, plain=not bonus.cards, early=True, later=True)
    def next_turn(you: Player, start: Occasion) -> Flow:
        yield from you.get(bonus)

    if card.gist is NOTHING:
        card.gist = bonus
    return card


def shielding(card: Card, later: bool = False) -> Trigger:
    """An effect that keeps rivals' Attacks off its owner."""

    @card.on("shield", ATTACKING, LEFT_BEHIND, by_another, plain=True, later=later)
    def shield(you: Player, attack: Occasion) -> None:
        attack.immune |= 1 << you.seat

    return shield


def draws_when_trashed(card: Card, count: int) -> None:
    @card.on("draw", TRASHED, ITSELF)
    def draw(you: Player, trashing: Occasion) -> Flow:
        yield from you.draw(count)


def taking(*bonuses: Gist) -> dict[str, Gist]:
    """Options that are plain bonuses."""
    return {f"take {in_words(bonus)}": bonus for bonus in bonuses}


def choose_bonuses(you: Player, offers: dict[str, Gist], count: int = 1) -> Asking[list[str]]:
    """Have `count` different options chosen. Then give their plain bonuses, and return those that are not."""
    left = dict(offers)
    if count >= len(offers):
        left.clear()
    while left and len(offers) - len(left) < count:
        to_come = count - len(offers) + len(left)
        text = "choose one." if to_come == 1 else f"choose {to_come}."
        taken = tuple(offers[option] for option in offers if option not in left)
        del left[(yield from you.choose_among(text, left, to_come, taken))]
    chosen = [option for option in offers if option not in left]
    others = [option for option in chosen if not option.startswith("take ")]
    for option in chosen:
        if option not in others:
            yield from you.get(offers[option])
    return others


def bonus_by_type(you: Player, card: Card, each: int = 1) -> Flow:
    """Actions for an Action, coins for a Treasure, cards for a Victory card."""
    yield from you.get(
        Gist(actions=each * card.has(ACTION), coins=each * card.has(TREASURE), cards=each * card.has(VICTORY))
    )


def discard_for_coins(you: Player) -> Flow:
    yield from you.get(
        Gist(coins=(yield from you.discard_from_hand(ANY_NUMBER, optional=True, aim=CASH, amount=1)))
    )


def discard_two_for(you: Player, reward: Gist) -> Flow:
    if (yield from you.discard_from_hand(2, optional=True, aim=TRADE, reward=reward)) == 2:
        yield from you.get(reward)


def may_show(you: Player, text: str, *cards: Card) -> Asking[bool]:
    """Let one of these cards be shown from the hand, and say whether one was."""
    shown = yield from you.pick("show", text, HAND, cards.__contains__, True, BENEFIT)
    if shown is not None:
        you.show(shown)
    return shown is not None


def offer_reshuffle(you: Player) -> Flow:
    if you.zones.deck:
        choice = yield from you.choose("discard your whole deck?", ("discard deck", "keep deck"), RESHUFFLE)
        if choice == "discard deck":
            you.discard_deck()


def take_revealed(you: Player, count: int, wanted: Callable[[Card], bool]) -> Flow:
    """Reveal cards, take the wanted ones into the hand, and put the rest back."""
    for card in (yield from you.reveal(count)):
        if wanted(card):
            you.take_into_hand(card, REVEALED)
    yield from you.put_back(REVEALED)


def discard_revealed_if(you: Player, count: int, unwanted: Callable[[Card], bool]) -> Flow:
    """Reveal cards, discard the unwanted ones, and put the rest back."""
    revealed = yield from you.reveal(count)
    yield from you.discard([card for card in revealed if unwanted(card)], REVEALED)
    yield from you.put_back(REVEALED)


def guess_top_card(you: Player) -> Flow:
    named = yield from you.name_a_card("name the top card of your deck.", GUESS)
    yield from take_revealed(you, 1, lambda card: card is named)


def keep_or_discard(you: Player, count: int) -> Flow:
    """Look at cards, and discard them all or put them all back."""
    if (yield from you.look(count)):
        if (
            yield from you.choose("discard these, or put them back?", ("discard all", "keep all"), REDRAW)
        ) == "discard all":
            yield from you.discard_all(LOOKING)
        yield from you.put_back(LOOKING)


def play_again(
    you: Player, only: Callable[[Card], bool], noun: str, times: int, then_trash: bool = False
) -> Asking[Card | None]:
    """Let a card from the hand be played several times."""
    how = "twice" if times == 2 else "three times"
    text = f"you may play {noun} {how}{' and trash it' if then_trash else ''}."
    card = yield from you.pick("play", text, HAND, only, True, SPEND if then_trash else PLAY, times)
    if card is not None:
        yield from play(you, card, HAND, times, then_trash)
    return card


def lower_costs(you: Player, types: int, less: int) -> None:
    you.state.discounts += ((types, less),)


def hand_out(you: Player, pile: Card) -> Flow:
    """Each victim gains the top card of a pile."""
    for victim in you.victims():
        yield from victim.gain_top_of(pile)


def cut_hands(you: Player, size: int) -> Flow:
    for victim in you.victims():
        yield from victim.discard_down_to(size)


def raid(victim: Player, only: Callable[[Card], bool], by: Player | None = None) -> Asking[Card | None]:
    """A victim reveals two cards, loses one that qualifies to the trash, and discards the rest."""
    yield from victim.reveal(2)
    text = f"trash one of {'their' if by else 'your'} revealed cards."
    lost = yield from victim.pick("trash", text, REVEALED, only, by=by)
    if lost is not None:
        yield from victim.trash([lost], REVEALED)
    yield from victim.discard_revealed()
    return lost


def plunder(you: Player) -> Asking[list[Card]]:
    """Raid each victim for a Treasure of the attacker's choosing, and return those that were trashed."""
    loot = []
    for victim in you.victims():
        if stolen := (yield from raid(victim, of_type(TREASURE), by=you)):
            loot.append(stolen)
    return loot


def offer_to_cash_in(you: Player, coins: int) -> Asking[bool]:
    """Let this card be trashed, if it is still in play, and say whether it was."""
    if you.this not in you.zones.in_play:
        return False
    options = (f"trash {you.card}", f"keep {you.card}")
    offers = dict(zip(options, (Gist(coins=coins, once=1), Gist()), strict=True))
    return (yield from you.choose_among(f"trash this for ${coins}?", offers)) == options[0] and (
        yield from you.trash_this()
    )


def _grows_into(traveller: Card, grown: Card) -> None:
    traveller.needs = (grown,)
    traveller.text = f"{traveller.text} At Clean-up it may become a {grown}.".strip()

    @traveller.on("grow", LEAVING_PLAY, ITSELF, lambda you, leaving: you.can_exchange(grown), verb="exchange")
    def grow(you: Player, leaving: Occasion) -> None:
        you.exchange_this(grown)


def travelling(*line: Card) -> None:
    """Let each Traveller be exchanged for the next as it is discarded from play."""
    for younger, older in pairwise(line):
        _grows_into(younger, older)


def commandable(card: Card) -> bool:
    return card.has(ACTION) and not card.has(COMMAND | DURATION)


def command(you: Player, only: Callable[[Card], bool], noun: str) -> Flow:
    """Play an Action where it lies in the Supply."""
    parts = [card for card in you.state.on_offer() if commandable(card) and only(card)]
    if part := (
        yield from you.pick_among("play", f"play {noun} from the Supply.", parts, PLAY, place=SUPPLY)
    ):
        yield from play_in_place(you, part)


def play_treasures_now(you: Player, most: int = ANY_NUMBER) -> Flow:
    """Let Treasures be played one by one in the middle of a card, and then Coffers and Debt be seen to."""
    for _ in range(most):
        treasure = yield from you.pick(
            "play", "you may play a Treasure.", HAND, of_type(TREASURE), True, BENEFIT
        )
        if treasure is None:
            break
        yield from play(you, treasure)
    yield from you.settle_accounts()


def overpaid(you: Player, gain: Gain) -> bool:
    """For a card's own ability as it is gained."""
    return gain.overpaid is not None


def on_call(
    card: Card,
    moment: int,
    applies: Callable[[Player, Any], bool] = lambda you, happening: happening.seat == you.seat,
    wanted: Callable[[Held, Any], bool] | None = None,
) -> Callable[[Callable[[Player, Any], Any]], Trigger]:
    """Declare what a Reserve card does once it has been called into play from the Tavern mat."""

    def declare(effect: Callable[[Player, Any], Any]) -> Trigger:
        ability = card.on("call", moment, ON_TAVERN, applies, verb="call", wanted=wanted)
        return ability(lambda you, happening: effect(you.call(), happening))

    return declare


def stocked(landmark: Callable[[], Card]) -> Callable[[DominionState], None]:
    """The set-up of a Landmark that starts with six victory tokens for each player."""
    return lambda state: state.add_points(landmark(), 6 * state.players)


def duchy_or_estates(you: Player) -> Flow:
    left = you.state.left
    estates = min(left(estate), 3)
    offers = {
        "gain Duchy": Gist(points=3 * min(left(duchy), 1)),
        "gain 3 Estates": Gist(points=estates, junks=max(estates - 1, 0)),
    }
    if (yield from you.choose_among("choose one.", offers)) == "gain Duchy":
        yield from you.gain(duchy)
    else:
        yield from you.gain(estate, copies=3)


def copies_owned(state: DominionState, seat: int) -> Counter[Card]:
    """For scoring. A card that the viewer cannot name is left out."""
    copies = Counter(state.scored_cards(seat))
    copies.pop(UNKNOWN, None)
    return copies
