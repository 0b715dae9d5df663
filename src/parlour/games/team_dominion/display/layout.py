"""Dominion's layout, with teams, cards in transit and Durations to claim."""

from parlour.games.dominion.display.layout import TableLayout
from parlour.games.dominion.display.reminders import Mat
from parlour.games.team_dominion.model.state import TRANSIT, mate_of

_OWED = {"next action": "Owes an Action", "next buy": "Owes a Buy", "next card": "Owes a card"}
_CAPTIONS = {"action": "Yours to claim", "buy": "Yours to claim", "redirect": "Redirect", "gift": "Gained"}


class TeamLayout(TableLayout):
    both_ways = (*TableLayout.both_ways, "gift")

    @property
    def sides(self) -> list[list[int]]:
        return [[seat, mate_of(seat)] for seat in self.scene.seats[:2]]

    def _texts(self) -> tuple[tuple[str, str], ...]:
        return tuple(self.view["texts"].items())

    def mats(self, seat: int) -> dict[str, Mat]:
        mats = super().mats(seat)
        if TRANSIT in mats:
            mats[TRANSIT] = mats[TRANSIT]._replace(title=f"Passing to {self.scene.names[mate_of(seat)]}")
        return mats

    def in_transit(self, seat: int) -> int:
        """How many cards are on their way from this seat."""
        return sum(each["where"] == TRANSIT for each in self.view["players"][seat]["aside"])

    def remarks(self, seat: int) -> list[str]:
        redirected = dict.fromkeys(
            (each["card"], each["in_play"])
            for each in self.view["effects"]
            if each["lasts"] == "redirected" and each["on"] == [seat]
        )
        times = self.view["players"][mate_of(seat)]["times"]
        return [
            *(_OWED[cost] for cost in self.view["players"][seat]["owed"]),
            *(
                f"Gets {card}" + (f", {times[place]} plays" if place is not None and times[place] > 1 else "")
                for card, place in redirected
            ),
            *super().remarks(seat),
        ]

    def _place(self, option: str, name: str) -> str:
        return "tray" if option.startswith("claim ") else super()._place(option, name)

    def _caption(self) -> str:
        return _CAPTIONS.get(self.kind) or super()._caption()
