"""Scenes: that every one draws, and that a faulty one is told what is wrong."""

import re

import pytest

from parlour import render
from parlour.games.dominion.display.pictures import compose, picture, scene_faults, scenes
from parlour.kernel.registry import find_game


def test_no_two_scenes_differ_only_in_colour_or_place():
    seen = {}
    for name, scene in scenes().items():
        backdrop, *motifs = (part.split() for part in scene.split(","))
        made_of = (*backdrop, *sorted(motif[0] for motif in motifs))
        seen.setdefault(made_of, []).append(name)
    alike = [names for names in seen.values() if len(names) > 1]
    assert alike == []


@pytest.mark.browser
def test_every_layer_of_every_scene_draws_something(page):
    drawn = "".join(f'<div title="{name}">{picture(name, wide=True)}</div>' for name in scenes())
    page.set_content(render.frame(find_game("dominion"), "", "") + drawn)
    unseen = page.evaluate("""() => [...document.querySelectorAll(".picture > use")].filter((layer) => {
      const { width, height } = layer.getBBox();
      return !width || !height;
    }).map((layer) => `${layer.closest("div").title}: ${layer.getAttribute("href")}`)""")
    assert unseen == []


def test_a_wide_picture_is_the_same_scene_in_a_wider_box():
    boxes = [re.search(r'viewBox="(.*?)".*?>(.*)', picture("Wall", wide)) for wide in (False, True)]
    upright, wide = ([float(side) for side in box[1].split()[2:]] for box in boxes)
    assert upright[0] < upright[1] < wide[0] / 2
    assert boxes[0][2] == boxes[1][2]


@pytest.mark.parametrize(
    ("scene", "fault"),
    [
        ("", "a backdrop and then motifs"),
        ("day, tree 1 2 3,", "none at the end"),
        ("Day", "no backdrop 'Day'. Did you mean 'day'?"),
        ("tree", "no backdrop 'tree'"),
        ("day tree 60 70 1", "Is a comma missing?"),
        ("cloth mauve", "no colour 'mauve'. The colours are black, blue"),
        ("day, tunic+swrod 60 70 1", "no motif 'swrod'. Did you mean 'sword'?"),
        ("day, night 60 70 1", "no motif 'night'"),
        ("day, tree 60 70", "In 'tree 60 70', a motif needs three numbers"),
        ("day, tree 60 70 nan", "three numbers"),
        ("day, tree 60 70 0", "draws nothing"),
        ("day, tree 60 70 1 red blue", "one colour and one turn"),
        ("day, tree 60 70 1 5 5", "one colour and one turn"),
        ('day, tree 60 70 1 "><b>', "no colour"),
        ("day" + ", tree 60 70 1" * 100, "may have 1000 characters"),
    ],
)
def test_a_faulty_scene_is_told_what_is_wrong_and_not_drawn(scene, fault):
    (found,) = scene_faults(scene)
    assert fault in found
    with pytest.raises(ValueError, match=re.escape(fault)):
        compose(scene)


def test_all_faults_of_a_scene_are_named_at_once():
    assert len(scene_faults("noon, tre 60 70 1, house 60 70 1 mauve")) == 3
