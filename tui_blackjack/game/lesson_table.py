"""The guided hands, dealt from stacked cards. No money or statistics are kept."""

from collections.abc import Sequence
from dataclasses import replace

from tui_blackjack.config.choices import Choices
from tui_blackjack.config.keymap import action_for
from tui_blackjack.config.preferences import Settings
from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.cards import parse_cards
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.presets import Preset
from tui_blackjack.engine.questions import Ask
from tui_blackjack.engine.shoe import deck_of
from tui_blackjack.game.commands import Command, unavailable
from tui_blackjack.game.controller import Controller
from tui_blackjack.game.game import Game
from tui_blackjack.game.lesson_script import GuidedHand, Speech, guided_hands, lesson_bet
from tui_blackjack.game.outputs import Cards, Outputs
from tui_blackjack.game.seating import Seating
from tui_blackjack.game.shoes import KnownCards
from tui_blackjack.game.startup import practice_game
from tui_blackjack.practice.course_place import CoursePlace
from tui_blackjack.storage.state import PLAYER

FIRST_HANDS = "first hands"  # the step's name


class GuidedController(Controller):
    """Only what the teacher asks for can be done, so the words always fit the cards."""

    takes_bets = False

    def __init__(self, table: Preset, choices: Choices, place: CoursePlace) -> None:
        rules = replace(table.rules, boxes=1, face_down=False)
        self._table, self._place = Preset(table.name, table.title, "", rules), place
        self._hands = guided_hands(rules)
        self._number = place.hand if 0 <= place.hand < len(self._hands) else 0
        self._said = 0
        self.finished = False
        super().__init__(self._stacked_game(), choices)

    @property
    def settings(self) -> Settings:
        return replace(super().settings, coach="off", count="off", show_totals=True)

    @property
    def hand(self) -> GuidedHand:
        return self._hands[self._number]

    @property
    def speech(self) -> Speech:
        return self.hand.speeches[self._said]

    @property
    def awaited(self) -> Command:
        """The one command that moves the lesson on."""
        if play := self.speech.play:
            return super().commands()[action_for(play)]
        at_end = self._said == len(self.hand.speeches) - 1
        last = self._number == len(self._hands) - 1
        label = "Deal" if self.speech.deals else "Next"
        if at_end:
            label = "Finish" if last else "Next hand"
        return Command("deal", label, self._read_on, commits=True)

    def commands(self) -> dict[str, Command]:
        awaited = self.awaited
        why_not = f"for now, press {self.key_name(awaited.name)}"
        others = {name: unavailable(name, why_not) for name in super().commands()}
        return others | {awaited.name: awaited}

    def between_rounds(self) -> list[Command]:
        return []

    def opening(self) -> Outputs:
        return () if any(each.deals for each in self.hand.speeches) else self._deal_hand()

    def title(self) -> tuple[str, Sequence[str], str]:
        return "First hands", [self.hand.title], f"hand {self._number + 1} of {len(self._hands)}"

    def play(self, play: Play, amount: Cents | None = None) -> Outputs:
        self._said += 1
        return self._past_other_offers(Cards(self.game.play(play)))

    def _deal_hand(self) -> Outputs:
        self.shown.start_round()
        return self._past_other_offers(Cards(self.game.deal()))

    def _past_other_offers(self, cards: Cards) -> Outputs:
        """An offer that is not this hand's subject is turned down for the learner."""
        events = list(cards.events)
        coming = next((each.play for each in self.hand.speeches[self._said :] if each.play), None)
        while question := self.game.question:
            early = question.kind is Ask.EARLY_SURRENDER and coming is not Play.SURRENDER
            if coming in question.plays and not early:
                break
            events += self.game.play(Play.DECLINE if Play.DECLINE in question.plays else Play.STAND)
        return [Cards(events)]

    def _read_on(self) -> Outputs:
        deals = self.speech.deals
        if self._said + 1 < len(self.hand.speeches):
            self._said += 1
            return self._deal_hand() if deals else ()
        self._place.reach_hand((self._number + 1) % len(self._hands))
        if self._number + 1 == len(self._hands):
            self._place.finish(FIRST_HANDS)
            self.finished = True
            return ()
        self._number, self._said = self._number + 1, 0
        self.close()
        self.sit_at(self._stacked_game())
        return self.opening()

    def _stacked_game(self) -> Game:
        rules = self._table.rules
        seating = Seating(rules.boxes)
        seating.set_own(1)
        seating.people[PLAYER].bankroll = 100 * lesson_bet(rules)
        cards = parse_cards(self.hand.cards(rules), rules.decks, deck_of(rules))
        bets = [Bet(lesson_bet(rules), 0, PLAYER)]
        return practice_game(self._table, seating, KnownCards(cards=cards), bets)
