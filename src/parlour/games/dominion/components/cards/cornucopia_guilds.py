"""Cornucopia & Guilds, both editions: the Kingdom cards that neither attack nor may be overpaid for."""

from parlour.authoring import Ask, Flow
from parlour.games.dominion.components.cards.appraisals import (
    answering,
    choosing,
    feeding,
    on_top,
    trading,
    wanted_gain,
    with_bonus,
)
from parlour.games.dominion.components.cards.basic import duchy, province
from parlour.games.dominion.components.cards.common import by_another, copies_owned, may_show
from parlour.games.dominion.components.cards.cornucopia_guilds_prizes import PRIZES, REWARDS
from parlour.games.dominion.components.cards.further_steps import (
    discard_for,
    draw_all_but_one,
    plays_next_turn,
    take_dug,
)
from parlour.games.dominion.components.expansion import FIRST, SECOND, Expansion
from parlour.games.dominion.components.judging import Deck, Held
from parlour.games.dominion.model.bounds import LOTS, Reach
from parlour.games.dominion.model.pieces import (
    ACTION,
    ATTACKING,
    BUY_PHASE_END,
    CLEAN_UP_START,
    FERRIED,
    GAINED,
    IN_HAND,
    ITSELF,
    LEFT_BEHIND,
    NOTHING,
    PRIZE,
    REACTION,
    REWARD,
    SMALL_HAND,
    TREASURE,
    TURN_START,
    VICTORY,
    Card,
    Gist,
    Knack,
    ordered,
)
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.rules.moments import Gain, Occasion
from parlour.games.dominion.rules.player import Player, of_type
from parlour.games.dominion.rules.playing import play
from parlour.games.dominion.rules.questions import (
    BENEFIT,
    CASH,
    PAY,
    PLAY,
    REDRAW,
    SAVE,
    UPGRADE,
    UPGRADE_EXACTLY,
    Amount,
)
from parlour.games.dominion.rules.zones import DECK, HAND, NOWHERE, REVEALED

CORNUCOPIA_GUILDS = Expansion("Cornucopia & Guilds")
card, plain = CORNUCOPIA_GUILDS.card, CORNUCOPIA_GUILDS.plain


@card(
    4,
    ACTION,
    actions=1,
    gist=Gist(cards=2),
    knack=Knack(value=with_bonus(-0.6), most=Reach(cards=3)),
    text="Turn over 3 cards. Your left neighbour has one of them discarded, and you draw the rest.",
)
def advisor(you: Player) -> Flow:
    yield from draw_all_but_one(you, 3)


def _fill_coffers(state: DominionState) -> None:
    for zones in state.zones:
        zones.coffers += 1


@card(
    5,
    ACTION,
    cards=1,
    actions=1,
    sets_up=_fill_coffers,
    gist=Gist(coins=1),
    knack=Knack(most=Reach(coins=1)),
    text="Take 1 Coffers. Everybody starts this game with one.",
)
def baker(you: Player) -> None:
    you.get_coffers(1)


def _butchers_answer(held: Held, ask: Ask) -> object:
    """Coffers are added for as long as each brings a gain that is better by more than a coin."""
    state = held.state
    counts = range(state.zones[ask.seat].coffers + 1)

    def proceeds(meat: Card, count: int) -> float:
        limit = state.price(meat).plus(count)
        return wanted_gain(held, lambda card: state.price(card).within(limit)) - count

    if isinstance(ask, Amount):
        return max(counts, key=lambda count: proceeds(ask.about_card(), count))
    return trading(lambda held, meat: max(proceeds(meat, count) for count in counts) - 0.1)(held, ask)


@card(
    5,
    ACTION,
    gist=Gist(coins=2, trashes=1, upgrades=1, may=1),
    knack=Knack(answer=_butchers_answer, most=Reach(coins=2, gains=1, up_to=LOTS, trashes=1)),
    text="Take 2 Coffers. You may trade a card in hand for one of its price, or $1 dearer for each Coffers "
    "that you give up.",
)
def butcher(you: Player) -> Flow:
    you.get_coffers(2)
    if meat := (
        yield from you.trash_from_hand(
            "you may trash a card, to gain another.", optional=True, aim=UPGRADE, amount=2
        )
    ):
        more = yield from you.choose_amount(
            "spend", "add how many Coffers to its cost?", lambda: you.zones.coffers, lambda: meat, PAY
        )
        you.spend_coffers(more, for_coins=False)
        yield from you.gain_costing_up_to(you.state.price(meat).plus(more))


@card(
    2, ACTION, actions=1, buys=1, gist=Gist(coins=1), knack=Knack(most=Reach(coins=1)), text="Take 1 Coffers."
)
def candlestick_maker(you: Player) -> None:
    you.get_coffers(1)


@card(
    5,
    ACTION,
    editions=SECOND,
    gist=Gist(cards=3, sifts=1),
    knack=Knack(most=Reach(cards=4)),
    text="Turn over 4 cards. Draw one of each kind, and discard the doubles.",
)
def carnival(you: Player) -> Flow:
    for kind in ordered((yield from you.reveal(4)), True):
        you.take_into_hand(kind, REVEALED)
    yield from you.discard_revealed()


fairgrounds = plain(
    "Fairgrounds",
    6,
    VICTORY,
    score=lambda state, seat: len(copies_owned(state, seat)) // 5 * 2,
    text="2 points for each full five kinds of card that you own.",
)

farmhands = plain(
    "Farmhands",
    4,
    ACTION,
    editions=SECOND,
    cards=1,
    actions=2,
    text="As you gain it, you may set aside an Action or a Treasure of your hand, to be played as your next "
    "turn starts.",
)
_hire = plays_next_turn(farmhands)


@farmhands.on("hire", GAINED, ITSELF)
def hire(you: Player, gain: Gain) -> Flow:
    text = "you may set aside an Action or a Treasure, to play it next turn."
    if hired := (yield from you.pick("keep", text, HAND, of_type(ACTION | TREASURE), True, SAVE)):
        _hire(you, hired, HAND)


@card(
    4,
    ACTION,
    editions=FIRST,
    actions=2,
    gist=Gist(cards=1, sifts=1),
    knack=Knack(most=Reach(cards=1, sifts=LOTS)),
    text="Dig to your next Action or Treasure, and take it.",
)
def farming_village(you: Player) -> Flow:
    yield from take_dug(you, of_type(ACTION | TREASURE))


@card(
    5,
    ACTION,
    editions=SECOND,
    cards=2,
    actions=1,
    draws=FERRIED,
    gist=Gist(discards=1, sifts=1),
    knack=Knack(value=with_bonus(0.7), most=Reach()),
    text="Then discard a card. Gaining it brings you a card from its own pile of $3 or $4, outside the "
    "Supply.",
)
def ferryman(you: Player) -> Flow:
    yield from you.discard_from_hand(1)


@ferryman.on("ferry", GAINED, ITSELF)
def ferry(you: Player, gain: Gain) -> Flow:
    if pile := you.state.layout.extras.ferried:
        yield from you.gain_spare(pile)


@card(
    2,
    ACTION,
    cards=1,
    actions=1,
    gist=Gist(sifts=1),
    knack=Knack(most=Reach(actions=1, buys=1)),
    text="One discard, if you care to make it, earns +1 Action. Then another earns +1 Buy.",
)
def hamlet(you: Player) -> Flow:
    yield from discard_for(you, Gist(actions=1))
    yield from discard_for(you, Gist(buys=1))


@card(
    5,
    ACTION,
    editions=FIRST,
    gist=Gist(coins=3),
    knack=Knack(most=Reach(coins=4, sifts=4)),
    text="Turn over 4 cards and discard them. Every kind among them pays $1.",
)
def harvest(you: Player) -> Flow:
    crop = yield from you.reveal(4)
    yield from you.discard_revealed()
    you.get_coins(len(set(crop)))


def _horns_value(deck: Deck, usual: float) -> float:
    """It is of use only to a deck with many kinds of card to play."""
    return usual + (len({card for card in deck.owned if card.has(ACTION | TREASURE)}) - 7) * deck.horizon / 4


@card(
    5,
    TREASURE,
    name="Horn of Plenty",
    gist=Gist(gains=4),
    knack=Knack(value=_horns_value, most=Reach(gains=1, up_to=LOTS, trashes=1)),
    text="Gain a card of up to $1 for each kind of card that you have in play. Taking a Victory card sends "
    "this to the trash.",
)
def horn_of_plenty(you: Player) -> Flow:
    gain = yield from you.gain_costing_up_to(len({played.card for played in you.zones.in_play}))
    if gain is not None and gain.card.has(VICTORY):
        yield from you.trash_this()


@card(
    4,
    ACTION | REACTION,
    editions=FIRST,
    buys=1,
    coins=3,
    gist=Gist(discards=2),
    knack=Knack(value=with_bonus(0.7), most=Reach()),
    text="Then discard two cards. Against an Attack you may set this aside; your next turn opens with it "
    "back in hand, and +1 Card.",
)
def horse_traders(you: Player) -> Flow:
    yield from you.discard_from_hand(2)


@horse_traders.on("ride_off", ATTACKING, IN_HAND, by_another, verb="use", repeats=True)
def ride_off(you: Player, attack: Occasion) -> None:
    you.set_aside(horse_traders, HAND, horse_traders.name, face_up=True)
    you.leave_behind(ride_back)


@horse_traders.on("ride_back", TURN_START, LEFT_BEHIND, early=True)
def ride_back(you: Player, start: Occasion) -> Flow:
    yield from you.draw(1)
    you.fetch(you.asides(horse_traders.name)[:1])


@card(
    5,
    ACTION,
    cards=1,
    actions=1,
    gist=Gist(cards=1, sifts=3),
    knack=Knack(most=Reach(cards=1, sifts=LOTS)),
    text="Show your hand. Dig to your next card of a kind that it lacks, and take it.",
)
def hunting_party(you: Player) -> Flow:
    you.show_hand()
    yield from take_dug(you, lambda card: card not in you.zones.hand)


def _passed_over(held: Held, card: Card) -> float:
    return on_top(held, 4).count(card) * (held.deck.par - held.next_use(card))


@card(
    5,
    ACTION,
    gist=Gist(cards=3, sifts=4),
    knack=Knack(answer=answering("name", _passed_over), most=Reach(cards=3, sifts=LOTS)),
    text="Name a card. Dig to your next 3 cards that are something else, and take them.",
)
def journeyman(you: Player) -> Flow:
    named = yield from you.name_a_card("name the card to pass over.", REDRAW)
    yield from take_dug(you, lambda card: named is None or card.name != named.name, 3)


@card(
    5,
    ACTION,
    editions=SECOND,
    cards=1,
    actions=1,
    coins=1,
    needs=REWARDS,
    knack=Knack(value=with_bonus(0.2)),
    text="Set a Province of your hand aside until Clean-up, if you wish, and any Reward joins your hand.",
)
def joust(you: Player) -> Flow:
    text = "you may set a Province aside for a Reward."
    if (yield from you.pick("keep", text, HAND, lambda card: card is province, True, BENEFIT)):
        you.set_aside(province, HAND, joust.name, face_up=True)
        you.this_turn(dismount)
        yield from you.gain_any_spare("gain a Reward, into your hand.", REWARD, HAND)


@joust.on("dismount", CLEAN_UP_START, LEFT_BEHIND, plain=True)
def dismount(you: Player, clean_up: Occasion) -> None:
    you.drop([you.take_aside(you.asides(joust.name)[0])], NOWHERE)


def _is_varied(cards: list[Card]) -> bool:
    return len(set(cards)) == len(cards)


@card(
    3,
    ACTION,
    actions=1,
    gist=Gist(cards=1, sifts=2),
    knack=Knack(
        now=lambda state, rest: Gist(cards=3 if _is_varied(rest) else 1),
        timing=SMALL_HAND,
        most=Reach(cards=3),
    ),
    text="Show your hand. Draw 3 if no two of its cards are alike, and otherwise 1.",
)
def menagerie(you: Player) -> Flow:
    you.show_hand()
    yield from you.draw(3 if _is_varied(you.zones.hand) else 1)


@card(
    5,
    ACTION,
    buys=1,
    coins=1,
    gist=Gist(coins=1),
    knack=Knack(most=Reach()),
    text="As your Buy phase ends this turn, take 1 Coffers for every card that you gained in it.",
)
def merchant_guild(you: Player) -> None:
    you.this_turn(take_dues)


@merchant_guild.on("take_dues", BUY_PHASE_END, LEFT_BEHIND, plain=True)
def take_dues(you: Player, end: Occasion) -> None:
    you.get_coffers(you.state.phase_gains)


@card(
    4,
    ACTION,
    cards=1,
    actions=2,
    gist=Gist(sifts=2),
    knack=Knack(answer=answering("discard", lambda held, card: 1.1 - held.use(card)), most=Reach(coins=1)),
    text="Discarding a Treasure, if you wish, earns you 1 Coffers.",
)
def plaza(you: Player) -> Flow:
    text = "you may discard a Treasure for 1 Coffers."
    if spent := (yield from you.pick("discard", text, HAND, of_type(TREASURE), True, CASH, 1)):
        yield from you.discard([spent], HAND)
        you.get_coffers(1)


@card(
    4,
    ACTION,
    gist=Gist(trashes=2, upgrades=1),
    knack=Knack(now=feeding(NOTHING, 2), aim=UPGRADE_EXACTLY, most=Reach(gains=2, upgrades=1, trashes=2)),
    text="Twice over, a card of your hand is trashed for one that is exactly $1 dearer.",
)
def remake(you: Player) -> Flow:
    for _ in range(2):
        yield from you.upgrade("trash a card, to gain one that costs exactly $1 more.", 1, exactly=True)


@card(
    3,
    ACTION,
    editions=SECOND,
    cards=1,
    coins=1,
    gist=Gist(actions=1),
    knack=Knack(value=with_bonus(-0.4), most=Reach(actions=1)),
    text="You may play an Action of your hand for free, unless its like is among your played cards.",
)
def shop(you: Player) -> Flow:
    shown = {played.card for played in you.zones.in_play}
    text = "you may play an Action of a kind that you do not have in play."
    if novelty := (
        yield from you.pick(
            "play", text, HAND, lambda card: card.has(ACTION) and card not in shown, True, PLAY, 1
        )
    ):
        yield from play(you, novelty)


def _winnings(held: Held) -> list[float]:
    prizes = [held.gain(prize) for prize in PRIZES if held.state.spare.get(prize)]
    return [max(prizes, default=0.0), held.gain(duchy) if held.state.left(duchy) else 0.0]


@card(
    4,
    ACTION,
    editions=FIRST,
    actions=1,
    needs=PRIZES,
    gist=Gist(cards=1, coins=1),
    knack=Knack(answer=choosing(_winnings)),
    text="Show and discard a Province for a Prize or a Duchy atop your deck. Unless another player shows a "
    "Province too, +1 Card and $1.",
)
def tournament(you: Player) -> Flow:
    won = yield from may_show(you, "you may show a Province, for a Prize or a Duchy.", province)
    beaten = False
    for other in you.others():
        beaten |= yield from may_show(
            other, "you may show a Province, to deny them +1 Card and $1.", province
        )
    if won:
        yield from you.discard([province], HAND)
        if (
            yield from you.choose("which goes on your deck?", ("gain a Prize", "gain Duchy"))
        ) == "gain Duchy":
            yield from you.gain(duchy, DECK)
        else:
            yield from you.gain_any_spare("gain a Prize, onto your deck.", PRIZE, DECK)
    if not beaten:
        yield from you.get(Gist(cards=1, coins=1))
