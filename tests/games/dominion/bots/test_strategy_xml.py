"""Geronimoo's XML. The files here are our own, in that format."""

import pytest

import parlour
from parlour.cli import run
from parlour.games.dominion.bots.strategy import load_strategy
from parlour.games.dominion.bots.strategy.loading import read_strategy
from parlour.lab import simulate

WITCHES = """<player name="Two witches" author="Parlour" description="Curse them.XXXXThen buy land.">
  <type name="AppliesPPR"/>
  <board contents="2 Moat and Council_Room" bane=""/>
  <buy name="Province">
    <condition>
      <left type="getTotalMoney"/>
      <operator type="greaterThan"/>
      <right type="constant" attribute="14.0"/>
    </condition>
  </buy>
  <buy name="Witch">
    <condition>
      <left type="countCardTypeInDeck" attribute="Terminal"/>
      <operator type="smallerThan"/>
      <right type="countAllCardsInDeck"/>
      <extra_operation type="divideBy" attribute="12.5"/>
    </condition>
    <condition>
      <left type="isActionPhase"/>
      <operator type="equalTo"/>
      <right type="constant" attribute="0"/>
    </condition>
  </buy>
  <buy name="Gold"/>
  <buy name="Silver"/>
</player>
"""
PLAIN = '<player name="Plain #2"><buy name="King$s_Court"/><buy name="Farm"/></player>'


def read(text):
    return read_strategy(text, "bots.xml")


def test_a_player_becomes_rules_of_our_own():
    witches = read(WITCHES)
    assert [(rule.line, rule.text) for rule in witches.rules()] == [
        (4, "Province if money > 14"),
        (11, "Witch if owned(Terminal) < cards / 12.5 and (not buying) == 0"),
        (24, "Gold"),
        (25, "Silver"),
    ]
    assert witches.description == "Curse them.\nThen buy land."
    assert (witches.careful, witches.penultimate) == (True, True)
    assert [group.name for group in witches.needs] == ["Moat", "Council Room"]
    assert [rule.text for rule in read(PLAIN).rules()] == ["King's Court", "Harem"]


@pytest.mark.parametrize(
    "pasted",
    [
        f'\n <?xml version="1.0" encoding="ISO-8859-1"?>\n<playerCollection>{WITCHES}</playerCollection>',
        f"Try this & tell me if it wins <50%:\n[code]{WITCHES}[/code] <3",
        WITCHES.replace('="', "=“").replace('"', "”"),
        WITCHES.replace("  ", "\xa0\xa0"),
        WITCHES.replace("<buy", "<BUY").replace("</buy", "</BUY").replace("greaterThan", "greaterthan"),
        WITCHES.replace("12.5", "12,5"),
    ],
    ids=["collection", "post", "curly", "spaces", "case", "comma"],
)
def test_it_reads_the_same_however_it_was_pasted(pasted):
    assert read(pasted).toml() == read(WITCHES).toml()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Gold"', '"Gould"', "line 24: .* lacks: the card 'Gould'. Did you mean 'Gold'"),
        ('"Gold"/>', '"Bat"/><buy name="Vampire"/>', "lacks: the card 'Bat', the card 'Vampire'.$"),
        ("getTotalMoney", "countVillagers", "line 6: .*the operand 'countVillagers'"),
        ("Terminal", "Night", "line 13: .*the card type 'Night'"),
        (
            '<type name="AppliesPPR"/>',
            '<start_state><hand contents="2 Gould"/></start_state>',
            "line 2: .*no card 'Gould'",
        ),
        ("greaterThan", "graterThan", "line 7: .*Did you mean 'greaterThan'"),
        ("14.0", "lots", "line 8: The attribute 'lots' should be a number"),
        ("14.0", "1,000", "line 8: .*should be a number"),
        ('<operator type="equalTo"/>', "", "line 18: A condition needs one <operator>"),
        ('name="Gold"', "", "line 24: This <buy> names no card"),
        ('"Gold"/>', '"Gold">', "line 24: This <buy> is never closed"),
        ("</player>", "", "line 1: This <player> is never closed"),
        ('"Gold"', "Gold", "line 24: This is not XML"),
        ("<player", '<!DOCTYPE a [<!ENTITY b "c">]><player', "line 1: .*may not hold a DOCTYPE"),
        ('<buy name="Gold"/>', "<a>" * 30, "line 24: Elements may nest 20 deep"),
        ('<buy name="Gold"/>', '<buy name="Gold"/>' * 500, "1 to 500 <buy> rules"),
        ('<buy name="Gold"/>', "<a/>" * 50_000, "limit of 50,000 elements"),
        ("player", "person", "holds no <player>"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_or_a_lack_is_named_with_its_line(old, new, message):
    with pytest.raises(parlour.ParlourError, match=f"^bots.xml.*{message}"):
        read(WITCHES.replace(old, new))


def test_the_last_style_for_a_card_holds():
    buys = [("Chapel", "keepPayload"), ("Mine", "mineCopperFirst"), ("Hermit", "MarketSquareCombo")]
    buys += [("Chapel", "aggressiveTrashing"), ("Mine", "standard")]
    rules = "".join(f'<buy name="{card}" strategy="{style}"/>' for card, style in buys)
    assert 'styles = ["Chapel: trash hard", "Hermit: big turn"]' in read(f"<player>{rules}</player>").toml()


def test_one_of_several_is_chosen_by_name(tmp_path):
    file = tmp_path / "bots.xml"
    file.write_text(WITCHES + PLAIN + '<player name="Later"><buy name="Vampire"/></player>')
    assert load_strategy(f"{file}#plain #2").name == "Plain #2"
    with pytest.raises(parlour.ParlourError, match=r"3 strategies. Name one, as in 'bots.xml#Two witches'"):
        load_strategy(str(file))
    with pytest.raises(parlour.ParlourError, match="Did you mean 'Two witches'"):
        load_strategy(f"{file}#Two wiches")


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "big.xml").write_text(WITCHES + " " * 2**21)
    with pytest.raises(parlour.ParlourError, match="limit of 2 MB"):
        load_strategy(str(tmp_path / "big.xml"))


def test_it_converts_to_toml_that_plays_the_same_games(tmp_path, capsys):
    (tmp_path / "bots.xml").write_text(WITCHES + PLAIN)
    xml, toml = f"{tmp_path / 'bots.xml'}#Two witches", tmp_path / "witches.toml"
    assert run(["strategy", "dominion", xml]) == 0
    toml.write_text(capsys.readouterr().out)
    first, second = (simulate("dominion", [bot, "big-money"], games=30, seed=1) for bot in (xml, str(toml)))
    assert first["bots"][0]["wins"] > 20
    assert first["bots"][1] == second["bots"][1]
    assert first["cards"] == second["cards"]


def test_what_will_not_play_as_written_gets_a_warning(tmp_path, capsys):
    text = WITCHES.replace('attribute="0"', 'attribute="-6"')
    (tmp_path / "a.xml").write_text(text.replace('"Silver"/>', '"Silver" strategy="combo"><conditon/></buy>'))
    assert run(["strategy", "dominion", str(tmp_path / "a.xml")]) == 0
    warnings = capsys.readouterr().err
    assert "line 11: This rule for Witch can never fire" in warnings
    assert "line 25: The heuristic plays Silver, without the style 'combo'" in warnings
    assert "line 25: A <conditon> means nothing in a <buy>" in warnings
