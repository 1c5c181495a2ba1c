"""Playing through the controller, with no screen."""

from dataclasses import replace

from tui_blackjack.config.choices import Choices
from tui_blackjack.config.keymap import action_for
from tui_blackjack.config.preferences import Settings
from tui_blackjack.engine.cards import parse_cards
from tui_blackjack.engine.presets import FIRST_TABLE
from tui_blackjack.game.controller import Controller
from tui_blackjack.game.outputs import Cards
from tui_blackjack.game.shoes import KnownCards
from tui_blackjack.game.startup import StartFlags, open_game


def practice_table(cards="", seed=1, table=FIRST_TABLE, bots=0, kind=Controller, **preferences):
    """A table that saves nothing. With `cards`: you, the upcard, you, the hole card."""
    settings = replace(Settings(table.name, table.rules), **preferences)
    known = KnownCards(seed, cards=parse_cards(cards, table.rules.decks))
    return kind(
        open_game(table, settings.seats, StartFlags(bots=bots, known=known)), Choices(settings)
    )


def shown(controller, outputs):
    """These outputs, and those that follow once their cards are shown."""
    if any(isinstance(output, Cards) for output in outputs):
        return outputs + shown(controller, controller.cards_shown())
    return outputs


def run(controller, *commands):
    """Run commands by name. Returns all their outputs."""
    return [output for name in commands for output in shown(controller, controller.run(name))]


def play_round(controller, choose=lambda assessment: assessment.best):
    """Deal, and make the play that `choose` takes from the coach's assessment of each decision."""
    outputs = run(controller, "deal")
    while controller.game.question:
        outputs += run(controller, action_for(choose(controller.deciding.assessment())))
    return outputs
