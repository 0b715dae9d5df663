"""A drawing that reuses parts of earlier ones is the one that plain Jinja would make."""

import gc
import weakref
from dataclasses import dataclass, replace
from random import Random

import jinja2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markupsafe import Markup

import parlour
from parlour.kernel.inspection import game_of
from parlour.render import Board, attributes, board_of, drawing, scene_of
from parlour.render.patches import patch
from parlour.render.reuse import rewriting
from parlour.render.reuse.environment import BoardEnvironment

GAMES = ["dominion", "team-dominion", "troyes", "rurik", "village-in-a-box"]


def plain(environment):
    options = {
        "autoescape": True,
        "undefined": jinja2.StrictUndefined,
        "trim_blocks": True,
        "lstrip_blocks": True,
    }
    twin = jinja2.Environment(loader=environment.loader, **options)
    twin.globals.update(environment.globals)
    return twin


@pytest.mark.parametrize("game", GAMES)
def test_every_seat_of_every_game_is_drawn_as_it_would_be_afresh(game, monkeypatch):
    environment = drawing._environment(board_of(game_of(parlour.new(game))))
    afresh = plain(environment)
    for seed, names in enumerate([None, ["<b>Ann", "Bo & Cy", "Di", "Ed"]]):
        match, rng = parlour.new(game, seed=seed), Random(seed)
        for step in range(120):
            if not match.pending:
                break
            decision = rng.choice(match.pending)
            for seat in (decision.seat, rng.choice([None, *range(match.players)])) if step % 30 < 6 else ():
                scene, live = scene_of(match, seat, names and names[: match.players]), step % 5 > 0
                reused = drawing.draw_scene(match, scene, live, False)
                with monkeypatch.context() as patched:
                    patched.setattr(drawing, "_environment", lambda board: afresh)
                    assert reused == drawing.draw_scene(match, scene, live, False, afresh=True), (
                        seed,
                        step,
                        seat,
                    )
            match.choose(decision.seat, rng.choice(decision.options))


class Sheet:
    """One template in which every part is reused if it can be."""

    def __init__(self, source, **others):
        self.drawn = []
        functions = {"piece": attributes.piece, "name_of": attributes.name_of, "count": self.count}
        self.environment = BoardEnvironment(jinja2.DictLoader({"it": source, **others}), functions, True)
        self.scene = scene_of(parlour.new("dominion", seed=1), 0)

    def count(self, what):
        self.drawn.append(what)
        return ""

    def draw(self, scene=None, afresh=False, **variables):
        with attributes.rendering(Board(), scene or self.scene, True) as rendering:
            environment = plain(self.environment) if afresh else self.environment
            if not afresh:
                environment.reuse_in(rendering, variables)
            return environment.get_template("it").render(variables), rendering.unplaced()


@pytest.fixture(autouse=True)
def all_parts(request, monkeypatch):
    if "game" not in request.fixturenames:
        monkeypatch.setattr(rewriting, "_LEAST_WEIGHT", 0)


def test_only_the_part_whose_values_changed_is_drawn_again_and_never_for_another_seat():
    sheet = Sheet("{% for pile in piles %}{{ count(pile.name) }}{{ pile.left }}{% endfor %}")

    def drawn(*left, seat=0):
        sheet.drawn.clear()
        piles = [{"name": name, "left": each, "unread": left} for name, each in zip("abc", left, strict=True)]
        assert sheet.draw(replace(sheet.scene, seat=seat), piles=piles)[0] == "".join(map(str, left))
        return "".join(sheet.drawn)

    assert [drawn(1, 2, 3), drawn(1, 2, 3), drawn(1, 5, 3)] == ["abc", "", "b"]
    assert [drawn(1, 5, 3, seat=1), drawn(1, 5, 3, seat=None)] == ["abc", "abc"]


@dataclass
class Box:
    held: object


class Helper:
    def __init__(self, held):
        self.held = held
        self.closure = lambda: held

    def get(self, *_):
        return self.held

    def each(self):
        return iter([self.held])


OTHERS = {
    "macros": "{% macro show(v) %}{{ v }}{% endmacro %}{% macro wrap() %}<{{ caller() }}>{% endmacro %}",
    "contextual": "{% macro show() %}{{ x }}{% endmacro %}",
    "included": "{{ x }}",
    "base": "{% for y in [x] %}{% block b scoped %}{% endblock %}{% endfor %}",
}
ONCE = "{%% for _ in [0] %%}%s{%% endfor %%}"
TEMPLATES = [
    ONCE % "{{ x }}",
    ONCE % "{{ box.held }}",
    ONCE % "{% for each in [box] %}{{ each.held }}{% endfor %}",
    ONCE % "{{ helper.get(1) }}|{{ function() }}",
    ONCE % "{{ helper.closure() }}",
    ONCE % "{{ helper.each() | list }}{{ helper.each() | list }}",
    ONCE % "{{ helper.get(helper) }}",
    ONCE % "{% set alias = helper %}{{ alias.get() }}",
    ONCE % "{{ [helper] | map(attribute='held') | list }}",
    ONCE % "{% set key = 'other' %}{% if flag %}{% set key = 'held' %}{% endif %}{{ data[key] }}",
    "{% set key = 'other' %}" + ONCE % "{% if flag %}{% set key = 'held' %}{% endif %}{{ data[key] }}",
    ONCE % "{% if flag %}{% set x = 1 %}{% endif %}{{ x }}",
    ONCE % "{{ data.held }}{{ data.missing.deeper if data.missing is defined }}{{ data.items() | list }}",
    ONCE % "{% include 'included' %}",
    "{% macro m() %}{{ x }}{% endmacro %}" + ONCE % "{{ m() }}",
    "{% macro m() %}{{ x }}{% endmacro %}{% for x in [0] %}{{ m() }}{% endfor %}",
    "{% macro m(v=x) %}{{ v }}{{ kwargs }}{% endmacro %}" + ONCE % "{{ m() }}{{ m(1, k=flag) }}",
    "{% import 'macros' as m %}" + ONCE % "{% call m.wrap() %}{{ m.show(x) }}{% endcall %}",
    "{% import 'contextual' as m with context %}" + ONCE % "{{ m.show() }}",
    "{% set n = namespace(v=0) %}" + ONCE % "{% set n.v = x %}" + ONCE % "{{ n.v }}",
    "{% extends 'base' %}{% block b %}" + ONCE % "{{ y }}" + "{% endblock %}",
    "{% for v in [x, 0][:1 + flag] %}" + ONCE % "{{ v }}" + "{{ loop.last }}{% endfor %}",
    ONCE % "<i {{ piece('end actions') }}>{{ name_of(1) }}</i>",
    ONCE % "{{ '<' ~ x ~ 1 }}{{ x if flag }}{{ x | safe }}{{ (x ~ '<') | safe }}{{ data['held'] }}",
    "{% import 'macros' as m %}" + ONCE % "{{ m.show(v=x) ~ '<' }}{{ m.show(*[x]) }}{{ m.show(**{'v': x}) }}",
    "{% macro m(a, b='<') %}{{ a }}{{ b }}{{ varargs }}{% endmacro %}" + ONCE % "{{ m(x) }}{{ m(1, 2, x) }}",
    "{% macro m() %}{{ caller(x) if caller is defined }}{% endmacro %}"
    "{{ m() }}{% call(v) m() %}{{ v }}{% endcall %}",
    "{% autoescape false %}" + ONCE % "{{ x }}{{ function() }}" + "{% endautoescape %}",
    ONCE % "{{ looking('x') }}",
]
# Each is equal to a neighbour, or nearly, and is drawn otherwise.
VALUES = [
    1,
    True,
    1.0,
    "<b>",
    Markup("<b>"),
    {"a": 1, "b": 2},
    {"b": 2, "a": 1},
    [],
    (),
    [Markup("<")],
    ["<"],
    [[1], 2],
    [[1, 2]],
    {1: 0},
    {True: 0},
]


@pytest.mark.parametrize("source", TEMPLATES)
def test_whatever_way_a_template_comes_by_a_value_it_shows_the_new_one(source):
    sheet = Sheet(source, **OTHERS)
    scenes = [sheet.scene, replace(sheet.scene, names=("Ann", "Bo")), replace(sheet.scene, decision=None)]
    for number, (x, flag) in enumerate((x, flag) for flag in (False, True) for x in VALUES):
        data = {"held": x, "other": 0}
        given = {
            "x": x,
            "flag": flag,
            "box": Box(x),
            "data": data,
            "helper": Helper(x),
            "function": lambda x=x: x,
            "looking": jinja2.pass_context(lambda context, name: context[name]),
        }
        scene = scenes[number % 3]
        assert sheet.draw(scene, **given) == sheet.draw(scene, afresh=True, **given), (x, flag)


@pytest.mark.parametrize("call", ["m(1, 2)", "m(b=1)", "m(1, a=1)", "m()", "m(x.none)", "m(x['none'])"])
def test_a_slip_in_a_template_fails_as_in_plain_jinja(call):
    sheet, complaints = Sheet("{% macro m(a) %}{{ a }}{% endmacro %}{{ " + call + " }}"), []
    for afresh in (False, True):
        with pytest.raises((TypeError, jinja2.UndefinedError)) as caught:
            sheet.draw(afresh=afresh, x={})
        complaints.append(str(caught.value))
    assert complaints[0] == complaints[1]


def test_a_drawing_leaves_nothing_for_the_garbage_collector():
    scene = scene_of(match := parlour.new("dominion", seed=1), 0)
    drawing.draw_scene(match, scene, True, False)
    gc.disable()
    try:
        drawing.draw_scene(match, scene, True, False)
        gone = weakref.ref(scene)
        del scene
        assert gone() is None
    finally:
        gc.enable()


def test_a_list_that_is_changed_between_drawings_is_seen_to_be():
    sheet, cards = Sheet(ONCE % "{{ cards }}"), [1]
    sheet.draw(cards=cards)
    cards.append(2)
    assert sheet.draw(cards=cards)[0] == "[1, 2]"


def patched(old, steps):
    new, steps = [], iter(steps)
    for step in steps:
        new += [step] if isinstance(step, str) else old[step : step + next(steps)]
    return new


@settings(derandomize=True, deadline=None, database=None)
@given(*[st.lists(st.sampled_from(["", "a", "b", "c", "d"]), max_size=12)] * 2)
def test_a_patch_turns_any_lines_into_any_others(old, new):
    steps, lines = patch(old, "\n".join(new))
    assert patched(old, steps) == lines == (new or [""])
    assert not {step for step in steps if isinstance(step, str)} & set(old)
