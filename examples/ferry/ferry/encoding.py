"""Ferry for the learning environments."""

from ferry import CAPACITY, FerryState
from parlour.authoring import Ask, Encoding, Numbers


class FerryEncoding(Encoding[FerryState]):
    def vocabulary(self) -> list[str]:
        return [f"load {crate}" for crate in range(1, 7)]

    def lengths(self) -> dict[str, int]:
        return {"hand": 6, "boat": 6, "gone": 6, "load": CAPACITY, "points": self.players}

    def observe(self, state: FerryState, seat: int, ask: Ask | None, out: Numbers) -> None:
        for name, crates in (("hand", state.hands[seat]), ("boat", state.boat), ("gone", state.gone)):
            for crate in crates:
                out[self.at[name] + crate - 1] += 1 / 3
        out[self.at["load"] + sum(state.boat)] = 1
        for step in range(self.players):
            out[self.at["points"] + step] = state.points[(seat + step) % self.players] / 10


ENCODING = FerryEncoding
