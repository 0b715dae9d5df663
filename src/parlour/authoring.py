"""What a game's author imports."""

from parlour.bots.solver.endgame import Endgame
from parlour.components.cells import split_list
from parlour.components.labels import Label, Labels
from parlour.components.setting import Box, Components
from parlour.components.sheets import Names, Row, Sheet, Sheets
from parlour.kernel.asks import Ask, Asking, Flow, Listing, Question, Together
from parlour.kernel.bot import BotMaker
from parlour.kernel.direct_bot import DirectBot
from parlour.kernel.encoding import Encoding, Numbers
from parlour.kernel.errors import ParlourError, quoted, suggestion
from parlour.kernel.events import Line
from parlour.kernel.files import read_text
from parlour.kernel.forms import Form, checked, written_limit
from parlour.kernel.game import Game, Json, Settings, Setup
from parlour.kernel.narration import capitalised, counted, joined, listing, seat_name
from parlour.kernel.position_checks import every_seat, find, known_seat, require, unplaced
from parlour.kernel.redealing import dealt, shuffled
from parlour.kernel.rng import Rng, seeded
from parlour.kernel.secret import Secret
from parlour.kernel.settings import Choice, Flag, Number, Setting
from parlour.kernel.slices import Slice, Slices
from parlour.kernel.state import NOBODY, State
from parlour.kernel.text import plain

__all__ = [
    "NOBODY",
    "Ask",
    "Asking",
    "BotMaker",
    "Box",
    "Choice",
    "Components",
    "DirectBot",
    "Encoding",
    "Endgame",
    "Flag",
    "Flow",
    "Form",
    "Game",
    "Json",
    "Label",
    "Labels",
    "Line",
    "Listing",
    "Names",
    "Number",
    "Numbers",
    "ParlourError",
    "Question",
    "Rng",
    "Row",
    "Secret",
    "Setting",
    "Settings",
    "Setup",
    "Sheet",
    "Sheets",
    "Slice",
    "Slices",
    "State",
    "Together",
    "capitalised",
    "checked",
    "counted",
    "dealt",
    "every_seat",
    "find",
    "joined",
    "known_seat",
    "listing",
    "plain",
    "quoted",
    "read_text",
    "require",
    "seat_name",
    "seeded",
    "shuffled",
    "split_list",
    "suggestion",
    "unplaced",
    "written_limit",
]
