"""The cards' pictures, composed from the motifs of `templates/art/` as `scenes.toml` says."""

import re
import tomllib
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from markupsafe import Markup

from parlour.games.dominion.components.catalogue import CATALOGUE

_COLOURS = {
    "black": "#37323f",
    "blue": "#3f77c4",
    "brown": "#7d5636",
    "copper": "#d9854a",
    "gold": "#f2c43f",
    "green": "#3f8a4c",
    "lime": "#8fd07a",
    "navy": "#2c4680",
    "orange": "#dd7a30",
    "pink": "#e487ab",
    "plum": "#6b3f96",
    "red": "#bf3f30",
    "silver": "#d3dae2",
    "slate": "#66708a",
    "straw": "#d9b45c",
    "teal": "#258a8c",
    "white": "#f7f1e1",
    "wine": "#862843",
}
_BACKDROP_PLACES = (("2", "-1"), ("238", "-1"), ("0", "1"))
# An upright view box is the part that always shows, and a broader frame sees more at the sides. A wide one is
# cropped to fill its frame: at the sides up to three times the height, and at top and bottom past that.
_UPRIGHT = 'viewBox="27 5 66 72"'
_WIDE = 'viewBox="-48 5 216 72" preserveAspectRatio="xMidYMid slice"'
_ART = Path(__file__).parents[1] / "templates" / "art"
_NUMBER = re.compile(r"-?([0-9]+|[0-9]*\.[0-9]+)")
_LONGEST_SCENE = 1000
_PLAIN = "cloth slate, shield 60 64 1.5 red"


@cache
def scenes() -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_name("scenes.toml").read_text(encoding="utf-8"))


@cache
def picture(card: str, wide: bool = False) -> Markup:
    """A card's picture. `wide` frames it for a card that lies on its side, such as an Event."""
    return compose(scenes().get(card) or CATALOGUE.scene_of(card) or _PLAIN, wide)


def compose(scene: str, wide: bool = False) -> Markup:
    """The picture of a scene. One with faults raises a `ValueError` that names them."""
    if faults := scene_faults(scene):
        raise ValueError(" ".join(faults))
    backdrop, *motifs = (part.split() for part in scene.split(","))
    sides = [_layer(backdrop[0], x, "0", scale, *backdrop[1:]) for x, scale in _BACKDROP_PLACES]
    layers = "".join([*sides, *(_layer(*motif) for motif in motifs)])
    return Markup(f'<svg class="picture" {_WIDE if wide else _UPRIGHT} aria-hidden="true">{layers}</svg>')


def scene_faults(scene: str) -> list[str]:
    """A sentence for each thing that is wrong in a scene, and none if it can be drawn."""
    if len(scene) > _LONGEST_SCENE:
        return [f"A scene may have {_LONGEST_SCENE} characters, and this one has {len(scene)}."]
    parts = [part.split() for part in scene.split(",")]
    if not all(parts):
        return ["A scene is a backdrop and then motifs, with one comma between each two and none at the end."]
    faults = [_backdrop_faults(*parts[0]), *(_motif_faults(*motif) for motif in parts[1:])]
    return [
        f"In {' '.join(part)!r}, {fault}"
        for part, found in zip(parts, faults, strict=True)
        for fault in found
    ]


def _backdrop_faults(name: str, *colours: str) -> Iterator[str]:
    yield from _unknown("backdrop", name, _drawings(backdrops=True))
    if len(colours) > 1:
        yield "a backdrop takes one colour at most. Is a comma missing?"
    elif colours:
        yield from _unknown("colour", colours[0], _COLOURS)


def _motif_faults(names: str, *words: str) -> Iterator[str]:
    for name in names.split("+"):
        yield from _unknown("motif", name, _drawings(backdrops=False))
    place, extras = words[:3], words[3:]
    if len(place) < 3 or not all(map(_NUMBER.fullmatch, place)):
        yield "a motif needs three numbers: x, y and scale."
        return
    if not float(place[2]):
        yield "a scale of 0 draws nothing."
    colours = [extra for extra in extras if not _NUMBER.fullmatch(extra)]
    if len(colours) > 1 or len(extras) - len(colours) > 1:
        yield "a motif takes one colour and one turn at most. Is a comma missing?"
    elif colours:
        yield from _unknown("colour", colours[0], _COLOURS)


def _unknown(kind: str, name: str, known: Collection[str]) -> Iterator[str]:
    if name not in known:
        near = get_close_matches(name.lower(), known, n=1)
        hint = f"Did you mean {near[0]!r}?" if near else f"The {kind}s are {', '.join(sorted(known))}."
        yield f"there is no {kind} {name!r}. {hint}"


@cache
def _drawings(backdrops: bool) -> frozenset[str]:
    """The names of the backdrops, or else of the motifs."""
    files = [file for file in _ART.glob("*.html") if (file.stem == "backdrops") == backdrops]
    sheet = "".join(file.read_text(encoding="utf-8") for file in files)
    return frozenset(re.findall(r'<g id="art-(\w+)"', sheet))


def _layer(names: str, x: str, y: str, scale: str, *extras: str) -> str:
    place = f"translate({x} {y}) scale({scale} {scale.lstrip('-')})"
    colour = ""
    for extra in extras:
        if extra.isalpha():
            colour = f' color="{_COLOURS[extra]}"'
        else:
            place += f" rotate({extra})"
    return "".join(f'<use href="#art-{name}" transform="{place}"{colour}/>' for name in names.split("+"))
