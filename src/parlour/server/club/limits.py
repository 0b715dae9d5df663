"""How much the club keeps and shows. docs/club.md states each figure."""

PREFERENCES = 8 * 2**10
SETS = 100
SETS_SIZE = 10 * 2**20
DEVICES = 10
"""Subscriptions to alerts for one profile."""
PAGE = 20
"""Finished tables in My tables, and on a page of the history."""
OPPONENTS = 30
LEADERS = 50
COURSE = 100
"""Games in the chart of a rating."""
OPEN_TABLES = 30
OPEN_SECONDS = 7 * 24 * 3600
EVENTS = 100
"""Events that one profile organises."""
EVENT_NAME = 60
EVENT_SETTINGS = 2**20
ENTRANTS = 64
ROUND_ROBIN = 20
"""Entrants in a round robin."""
ROUNDS = 20
