"""How to play, the card reference and the tips, as drawn."""

import re

import pytest

import parlour
from parlour.components.setting import components_of
from parlour.games.dominion.components.catalogue import CARDS, LANDSCAPES
from parlour.games.dominion.encoding import FURTHER_KINDS
from parlour.games.dominion.encoding import KINDS as DOMINION_KINDS
from parlour.games.rurik.model.constants import KINDS as RURIK_KINDS
from parlour.games.team_dominion.model.house_rules import SETTINGS as HOUSE_RULES
from parlour.kernel.game import Setup
from parlour.kernel.registry import find_game
from parlour.render.guide import advice_of
from parlour.render.how_to_play import draw_rules
from parlour.render.reference import draw_cards, draw_reference
from tests.kernel import bids  # noqa: F401

TROYES_KINDS = "settle defend counter action group reroll flip citizen times building target"
ALL_SETS_KINDS = [*DOMINION_KINDS.split(), *FURTHER_KINDS.split()]
KINDS = {
    "dominion": ALL_SETS_KINDS,
    "team-dominion": [*ALL_SETS_KINDS, "gift", "redirect", "cost", "attack", "block"],
    "troyes": TROYES_KINDS.split(),
    "rurik": RURIK_KINDS,
    "village-in-a-box": ["work", "answer", "done", "keep"],
}


def edited(game, file, old, new):
    game = find_game(game)
    text = components_of(game).read(None).texts[file]
    assert old in text
    return Setup(game, None, {"components": {file: text.replace(old, new)}})


def listing_of(name, reference):
    return re.search(rf"<h3>{name}</h3>.*?</li>", reference, re.DOTALL).group()


@pytest.mark.parametrize("game", KINDS)
def test_every_kind_of_decision_has_a_tip(game):
    tips = advice_of(find_game(game))
    assert sorted(key for key in tips if ":" not in key) == sorted(KINDS[game])
    assert {key.partition(":")[0] for key in tips} == set(KINDS[game])
    match, bot = parlour.new(game, seed=1), parlour.bot("random", seed=1)
    while match.pending:
        assert {decision.kind for decision in match.pending} <= tips.keys()
        seat = match.pending[0].seat
        match.choose(seat, bot.choose(match.perspective(seat)))


@pytest.mark.parametrize("game", KINDS)
def test_the_rules_are_illustrated_at_every_player_count(game):
    for players in find_game(game).players:
        rules = draw_rules(Setup(find_game(game), players))
        assert rules.count("<figure>") >= 4
        assert "data-option" not in rules
        assert " style=" not in rules


def test_the_rules_follow_the_tables_settings():
    village = find_game("village-in-a-box")
    assert "Thieves" not in draw_rules(Setup(village))
    rules = draw_rules(Setup(village, 2, {"draw": 9, "keep": 1, "thieves": True}))
    assert all(words in rules for words in ("you draw 9 cards", "Keep up to 1 card ", "<dt>Thieves"))


@pytest.mark.parametrize(
    ("game", "file", "old", "new", "taught"),
    [
        ("troyes", "activities.csv", "Merchant", "Pedlar", "works the"),
        ("troyes", "events.csv", "Marauding", "Raiders", "Raiders never leaves"),
        ("troyes", "buildings.csv", "Palace", "Keep", "in the Keep"),
        ("rurik", "tracks.csv", "5,8,5", "5,13,5", '<span class="shield">13'),
        ("rurik", "tokens.csv", "fish + honey", "fur + honey", "pay 1 honey or fur|pay 1 fur or honey"),
        ("village-in-a-box", "cards.csv", "Castle,3,9", "Citadel,3,12", "the Citadel, which is worth 12"),
        ("village-in-a-box", "cards.csv", "Field", "Meadow", "The Farm stands on its Meadow"),
    ],
)
def test_the_rules_teach_the_tables_own_components(game, file, old, new, taught):
    rules = draw_rules(edited(game, file, old, new))
    words = re.sub(r"<[^>]*>", " ", rules)
    assert re.search(taught, rules)
    assert not re.search(rf"\b{re.escape(old.split(',')[0] if old[0].isalpha() else old)}\b", words)
    assert "differ from those that Parlour ships" in rules
    assert "shipped components" not in rules


def test_a_picture_that_a_set_cannot_make_says_so():
    rules = draw_rules(edited("rurik", "leaders.csv", "Boris", "Gleb"))
    assert rules.count("This picture has the shipped components") == 1


@pytest.mark.parametrize(
    "rows",
    [["Sand,12,1,"], ["Sand,12,1,", "Rock,0,1,", "Fort,2,5,Rock"], ["Sand,11,0,", "Fort,1,5,Sand + Sand"]],
)
def test_the_rules_are_drawn_for_the_barest_of_decks(rows):
    deck = {"cards.csv": "\n".join(["name,copies,points,requires", *rows])}
    rules = draw_rules(Setup(find_game("village-in-a-box"), 2, {"components": deck}))
    assert "Sand" in rules
    assert "Castle" not in rules


def test_a_box_with_no_deeds_still_has_a_guide():
    setup = Setup(find_game("rurik"), 2, {"components": {"deeds.csv": "name,points"}})
    assert "A scheme card. It glows" in draw_rules(setup)
    assert "Amass Forces" not in draw_rules(setup) + draw_reference(setup)


@pytest.mark.parametrize(
    ("game", "setting", "value", "words"),
    [
        ("dominion", "shelters", "on", "three Shelters"),
        ("dominion", "goal", 4, "once 4 Provinces have left"),
        ("team-dominion", "clean_slate", True, "is left with no hand"),
        ("village-in-a-box", "free_trade", True, "for a gift"),
        ("village-in-a-box", "offers", 0, "without trading"),
    ],
)
def test_the_rules_tell_of_a_setting_only_where_it_is_on(game, setting, value, words):
    assert words in draw_rules(Setup(find_game(game), None, {setting: value}))
    assert words not in draw_rules(Setup(find_game(game)))


@pytest.mark.parametrize("reading", HOUSE_RULES[1:], ids=lambda setting: setting.name)
def test_each_house_rule_changes_how_to_play(reading):
    game = find_game("team-dominion")
    pages = {
        draw_rules(Setup(game, 4, {"clean_slate": True, reading.name: each})) for each in reading.choices
    }
    assert len(pages) == len(reading.choices)
    assert all("from your <b>new hand</b>" in page for page in pages)


@pytest.mark.parametrize("game", ["troyes", "rurik", "village-in-a-box"])
def test_the_reference_names_columns_as_a_player_would(game):
    reference = draw_reference(Setup(find_game(game)))
    sources = " ".join(re.findall(r'<p class="guide-source">(.*?)</p>', reference))
    assert "From a public source" in sources
    assert ("effect, VP gained" in sources) == (game == "troyes")
    assert not re.search(r"_|\b(public|ours|rulebook|reconstructed):", sources.replace("the rulebook:", ""))
    assert "differ from those" not in reference


def test_a_game_with_no_guide_lists_its_settings():
    assert "How long it lasts." in draw_rules(Setup(find_game("bids")))


def test_the_reference_has_every_card_of_dominion_in_the_variants_words():
    plain, team = (
        {card.name: card.text for card in draw_cards(Setup(find_game(g)))} for g in list(KINDS)[:2]
    )
    assert sorted(plain) == sorted(card.name for card in (*CARDS.values(), *LANDSCAPES.values()))
    assert {name for name in plain if plain[name] != team[name]} == {"Gardens", "Silk Road"}


def test_the_reference_tells_reconstructed_cards_from_sourced_and_edited_ones():
    reference = draw_reference(edited("rurik", "deeds.csv", "Conquest,1", "Conquest,4"))
    assert "Worth 4 points" in listing_of("Conquest", reference)
    assert "<b>Edited</b>" in listing_of("Conquest", reference)
    assert "Public" not in listing_of("Conquest", reference)
    assert "<b>Reconstructed</b>" in listing_of("Besiege Citadel", reference)
    assert "<b>" not in listing_of("Amass Forces", reference)


@pytest.mark.parametrize(
    ("game", "file", "name"),
    [
        ("troyes", "activities.csv", "Artisan"),
        ("troyes", "buildings.csv", "Palace"),
        ("rurik", "deeds.csv", "Amass Forces"),
        ("village-in-a-box", "cards.csv", "Forest"),
    ],
)
def test_an_owners_text_stays_text(game, file, name):
    setup = edited(game, file, name, "<img src=x>'")
    assert "&lt;img src=x&gt;" in draw_reference(setup)
    assert "<img" not in draw_reference(setup) + draw_rules(setup)
