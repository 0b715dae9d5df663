"""Cornucopia & Guilds, both editions: the Attacks."""

from parlour.authoring import Ask, Flow
from parlour.games.dominion.components.cards.appraisals import with_bonus
from parlour.games.dominion.components.cards.basic import curse, gold
from parlour.games.dominion.components.cards.common import cut_hands
from parlour.games.dominion.components.expansion import FIRST, SECOND, Expansion
from parlour.games.dominion.components.judging import Held
from parlour.games.dominion.model.bounds import Reach
from parlour.games.dominion.model.pieces import (
    ACTION,
    ATTACK,
    BANE,
    CURSE,
    GAINED,
    IN_GAME,
    TREASURE,
    USUAL,
    VICTORY,
    Gist,
    Knack,
)
from parlour.games.dominion.model.state import ACTION_PHASE
from parlour.games.dominion.rules.moments import Gain
from parlour.games.dominion.rules.player import Player, of_type
from parlour.games.dominion.rules.questions import ESCAPE, UPGRADE, Choose
from parlour.games.dominion.rules.zones import DECK, HAND, REVEALED

CORNUCOPIA_GUILDS_ATTACKS = Expansion("Cornucopia & Guilds")
card, plain = CORNUCOPIA_GUILDS_ATTACKS.card, CORNUCOPIA_GUILDS_ATTACKS.plain


@card(
    5,
    ACTION | ATTACK,
    editions=SECOND,
    gist=Gist(coins=2, strips=2),
    knack=Knack(value=with_bonus(0.6), most=Reach(coins=2)),
    text="Take 2 Coffers. Rivals discard until they hold only 3. In this game, every gain in an Action phase "
    "draws its gainer a card.",
)
def footpad(you: Player) -> Flow:
    you.get_coffers(2)
    yield from cut_hands(you, 3)


@footpad.on("pick_pocket", GAINED, IN_GAME, lambda you, gain: gain.phase == ACTION_PHASE)
def pick_pocket(you: Player, gain: Gain) -> Flow:
    yield from you.get(Gist(cards=1))


@card(
    3,
    ACTION | ATTACK,
    editions=FIRST,
    coins=2,
    gist=Gist(strips=1),
    knack=Knack(most=Reach()),
    text="Rivals dig to their next Victory card or Curse, and leave it on top of their deck.",
)
def fortune_teller(you: Player) -> Flow:
    for victim in you.victims():
        for omen in (yield from victim.dig(of_type(VICTORY | CURSE))):
            victim.topdeck(omen, REVEALED)
        yield from victim.discard_revealed()


def _jesters_answer(held: Held, ask: Ask) -> object:
    """A cheap card is handed back unless it is wanted. A dear one is kept, if only from the rival."""
    if not isinstance(ask, Choose) or ask.about is None:
        return USUAL
    return ask.options[0 if held.gain(ask.about) > 0 or ask.about.outlay > 4 else 1]


@card(
    5,
    ACTION | ATTACK,
    coins=2,
    gist=Gist(wrecks=1),
    knack=Knack(answer=_jesters_answer, most=Reach(raids=1, points=1)),
    text="Rivals drop their next card. A Victory card earns them a Curse. Of any other, you or they gain a "
    "copy, as you decide.",
)
def jester(you: Player) -> Flow:
    for victim in you.victims():
        for top in (yield from victim.reveal(1)):
            yield from victim.discard_revealed()
            if top.has(VICTORY):
                yield from victim.gain(curse)
            elif you.state.left(top):
                text, options = (
                    f"gain a copy of their {top}, or give them one?",
                    (f"gain {top}", f"give {top}"),
                )
                mine = (yield from you.choose(text, options, about=top, whose=victim.seat)) == options[0]
                yield from (you if mine else victim).gain(top)


@card(
    5,
    ACTION | ATTACK,
    gist=Gist(gains=6, gift=gold, junks=1),
    knack=Knack(value=with_bonus(-0.8), most=Reach(scraps=1, junks=1)),
    text="You gain a Gold. A Curse goes to every rival, and whoever gets one draws a card.",
)
def soothsayer(you: Player) -> Flow:
    yield from you.gain(gold)
    for victim in you.victims():
        if (yield from victim.gain(curse)):
            yield from victim.draw(1)


@card(
    4,
    ACTION | ATTACK,
    editions=FIRST,
    gist=Gist(upgrades=3, strips=1),
    knack=Knack(
        takes=of_type(TREASURE), value=with_bonus(-0.7), most=Reach(gains=1, up_to=9, tops=1, trashes=1)
    ),
    text="You may trash a Treasure in hand for one of up to $3 more, atop your deck. Rivals who hold 5 cards "
    "or more then drop its like.",
)
def taxman(you: Player) -> Flow:
    text = "you may trash a Treasure, to gain one that costs up to $3 more."
    tax = yield from you.trash_from_hand(text, of_type(TREASURE), True, UPGRADE, 3)
    if tax is None:
        return
    for victim in you.victims():
        if len(victim.zones.hand) < 5:
            continue
        if tax in victim.zones.hand:
            yield from victim.discard([tax], HAND)
        else:
            victim.show_hand()
    yield from you.gain_costing_up_to(
        you.state.price(tax).plus(3), of_type(TREASURE), DECK, what="a Treasure"
    )


@card(
    4,
    ACTION | ATTACK,
    cards=2,
    draws=BANE,
    gist=Gist(discards=2, sifts=2, junks=1),
    knack=Knack(most=Reach(junks=1)),
    text="Then discard two cards. A Curse goes to every rival who shows no card of the Bane pile, an extra "
    "one of $2 or $3.",
)
def young_witch(you: Player) -> Flow:
    yield from you.discard_from_hand(2)
    layout = you.state.layout
    for victim in you.victims():
        text = "show a Bane card, or gain a Curse."
        bane = yield from victim.pick(
            "show", text, HAND, lambda card: layout.pile_of(card) is layout.extras.bane, True, ESCAPE
        )
        if bane is None:
            yield from victim.gain(curse)
        else:
            victim.show(bane)
