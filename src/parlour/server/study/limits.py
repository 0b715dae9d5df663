"""How much study one client may ask for. docs/workshop.md states each figure."""

REQUEST = 2**20
SECONDS = 120
POSITION_SECONDS = 20
GAMES = 20_000
OPEN = 8
"""Studies that the server has under way or waiting."""
OPEN_EACH = 2
STARTS = 20
"""Studies that one address may start at once, after which it has one in `START_SECONDS`."""
START_SECONDS = 10
KEPT = 50
CHECKS_OPEN = 8
CHECKS_EACH = 2
