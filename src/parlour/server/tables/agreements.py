"""What takes the consent of every person at a table: pausing, resuming and abandoning its match."""

from math import ceil
from time import time
from typing import Literal

from pydantic import Field

from parlour.kernel.narration import counted
from parlour.server import limits
from parlour.server.errors import NotNow
from parlour.server.tables.match_commands import Caller, SeatCommand
from parlour.server.tables.seats import Motion, Proposal
from parlour.server.tables.state import TableState


class Agreement(SeatCommand):
    """Proposing and agreeing are one command, so that nobody agrees to one thing and gets another."""

    do: Motion
    agree: bool = Field(default=True, description="False refuses the proposal, or withdraws your own.")

    def run(self, state: TableState, caller: Caller) -> None:
        seat, held = caller.at_the_table(state, self.seat), caller.seats(state)
        proposal = state.seating.proposal
        if self.do != "abandon" and state.seating.paused == (self.do == "pause"):
            raise NotNow(
                "The table is paused already." if state.seating.paused else "The table is not paused."
            )
        if not self.agree:
            if proposal is None or proposal.to != self.do:
                raise NotNow(f"Nobody has asked to {self.do}.")
            self.refuse(state, seat, withdrawn=proposal.seat in held)
        elif proposal is None:
            self.propose(state, seat, held)
        elif proposal.to != self.do:
            raise NotNow(f"First answer or withdraw the request to {proposal.to}.")
        else:
            self.join(state, proposal, held)

    def propose(self, state: TableState, seat: int, held: list[int]) -> None:
        others = [other for other in state.seating.people() if other not in held]
        state.edit().proposal = Proposal(to=self.do, seat=seat, awaited=others, at=time())
        if others:
            state.note(seat, f" asked to {self.do} the match.")

    def join(self, state: TableState, proposal: Proposal, held: list[int]) -> None:
        if any(seat in held for seat in proposal.awaited):
            state.edit()
            proposal.awaited = [seat for seat in proposal.awaited if seat not in held]

    def refuse(self, state: TableState, seat: int, withdrawn: bool) -> None:
        state.edit().proposal = None
        state.note(seat, f" {'withdrew the request' if withdrawn else 'refused'} to {self.do}.")


class Pause(Agreement):
    """Ask to stop the clocks and the bots, or answer such a request."""

    do: Literal["pause"]


class Abandon(Agreement):
    """Ask to end the match with no winner, or answer such a request."""

    do: Literal["abandon"]

    def propose(self, state: TableState, seat: int, held: list[int]) -> None:
        if state.seating.at_stake and set(state.seating.people()) <= set(held):
            raise NotNow("A rated match takes another person's consent to abandon. You can resign.")
        super().propose(state, seat, held)


class Resume(Agreement):
    """Say that you are ready to go on.

    With a clock the others must be too, or one could run down a sleeper's time. But nobody can hold a match
    up for ever: it cannot be refused, and a day after the request whoever is ready goes on by asking again.
    """

    do: Literal["resume"]

    def run(self, state: TableState, caller: Caller) -> None:
        proposal = state.seating.proposal
        if self.agree and state.seating.paused and proposal and proposal.to != self.do:
            seat = caller.at_the_table(state, self.seat)
            self.propose(state, seat, caller.seats(state))
        else:
            super().run(state, caller)

    def propose(self, state: TableState, seat: int, held: list[int]) -> None:
        super().propose(state, seat, held if state.seating.clock else state.seating.people())

    def join(self, state: TableState, proposal: Proposal, held: list[int]) -> None:
        if any(seat in held for seat in proposal.awaited):
            return super().join(state, proposal, held)
        if (left := proposal.at + limits.RESUME_ALONE - time()) > 0:
            raise NotNow(f"The others have another {counted(ceil(left / 3600), 'hour')} to come back.")
        state.edit()
        proposal.awaited = []

    def refuse(self, state: TableState, seat: int, withdrawn: bool) -> None:
        if not withdrawn:
            raise NotNow("Only whoever asked to resume can withdraw that.")
        super().refuse(state, seat, withdrawn)
