"""Between rounds, besides betting: other seats, a second box, sitting out and a new shoe."""

from collections.abc import Callable
from dataclasses import replace

from msgspec import Struct

from tui_blackjack.engine.errors import IllegalPlay
from tui_blackjack.game.betting import Betting
from tui_blackjack.game.commands import Command, lesser, unless
from tui_blackjack.game.game import Game
from tui_blackjack.game.outputs import Outputs, SeatsRequest
from tui_blackjack.game.seating import Seating
from tui_blackjack.game.shown_state import ShownState
from tui_blackjack.game.wagers import BetPlace
from tui_blackjack.strategy.counting.ramp import FLAT, Ramp


class Moves(Struct):
    game: Game
    betting: Betting
    shown: ShownState
    reseat: Callable[[Seating], None]
    key_name: Callable[[str], str]

    def commands(self, watch: Callable[[], Outputs], ramp_text: str) -> list[Command]:
        """The moves that the player's ramp calls for are kept on show."""
        seating, ramp = self.game.seating, Ramp.parse(ramp_text) if ramp_text else FLAT
        someone = seating.computer_boxes or len(seating.seats) < seating.boxes
        nobody = unless(
            someone, f"there is nobody to watch; {self.key_name('new_shoe')} is a new shoe"
        )
        fresh = unless(self.game.shoes.shoe, "the next round starts a new shoe already")
        boxes = "One hand" if len(seating.boxes_of(self.betting.place.bettor)) > 1 else "Two hands"
        sit_out = "Sit out" if ramp.sits_out else "Watch"
        return [
            lesser("seating", "Seats", self._ask_seats, None),
            lesser("second_box", boxes, self._second_box, None, wanted=ramp.most_hands > 1),
            replace(lesser("watch", sit_out, watch, nobody, wanted=ramp.sits_out), commits=True),
            lesser("new_shoe", "New shoe", self._new_shoe, fresh, wanted=ramp.sits_out),
        ]

    def _ask_seats(self) -> Outputs:
        yield SeatsRequest("Seats", self.reseat, self.game.seating.copy(), self.betting.place.box)

    def _new_shoe(self) -> None:
        self.game.shoes.retire()
        self.game.save()
        self.shown.new_shoe()

    def _second_box(self) -> None:
        """Spread the bet to a second box, or go back to the picked one alone."""
        game, box, name = self.game, self.betting.own_box, self.betting.place.bettor
        seating = game.seating.copy()
        empty = [each for each in range(seating.boxes) if each not in seating.seats]
        if len(seating.boxes_of(name)) > 1:
            seating.seats = {n: who for n, who in seating.seats.items() if who != name or n == box}
            self.reseat(seating)
        elif not empty:
            raise IllegalPlay(f"every box is taken; {self.key_name('seating')} arranges the seats")
        else:
            # Of two as near, the later: chips go to the first own box, which then stays the same.
            second = BetPlace(min(reversed(empty), key=lambda each: abs(each - box)), name)
            seating.seats[second.box] = name
            self.reseat(seating)
            wagers = game.wagers
            if (most := wagers.most(second)) >= wagers.least():
                wagers.put(second, min(wagers.amount(BetPlace(box, name)), most))
            game.save()
        self.betting.pick(box)
