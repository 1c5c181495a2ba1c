"""The table line by line, for screen readers, dumb terminals and pipes."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import click

from tui_blackjack.config.keymap import ACTIONS, SIGNS
from tui_blackjack.config.pages import PAGES
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.errors import BlackjackError, quoted
from tui_blackjack.engine.money import format_money
from tui_blackjack.game import outputs as out
from tui_blackjack.game.commentary import whose
from tui_blackjack.game.controller import Controller
from tui_blackjack.game.spoken import (
    bets_said,
    event_said,
    output_said,
    rules_said,
    spoken,
    table_said,
)
from tui_blackjack.game.wording import sentence
from tui_blackjack.words import capital, listed

_FIRST_DEAL = ev.Staked | ev.SideStaked | ev.CardDealt | ev.DealerDealt
_TAKE_AMOUNTS = ("amount", "double", "insure")
_HELP = """Type one command a line, as its word or its key. An empty line deals.
To give an amount, type it after the word: bet 25, double 5 or insure 2.50.
Type table to hear the cards again, rules for this table's rules, and quit to leave.
Settings, charts and history are in the full game, which shares this saved game."""
_SIDE_HELP = "For a side bet, type side 5, or name it: side {} 5. An amount of 0 takes it down."
# The commands that print what a screen of the full game shows.
_PRINTED_BY = {"chart": "chart", "progress": "stats", "history": "export", "simulate": "simulate"}
_PLAYED_BY = ("tour", "daily")


def _elsewhere(page: str) -> str:
    """Where to find what one of the full game's screens has."""
    if page in _PLAYED_BY:
        return f"To play that, quit and run tui-blackjack {page} --plain."
    printed = f" Or run tui-blackjack {_PRINTED_BY[page]}." if page in _PRINTED_BY else ""
    return f"That screen is in the full game only. Start it without --plain.{printed}"


class PlainGame:
    def __init__(self, controller: Controller, lines: Iterable[str]) -> None:
        self.controller = controller
        self._told: object = None  # the bankrolls last said
        self._lines = (" ".join(line.lower().split()) for line in lines)

    def play(self) -> None:
        """Until the player quits, or the input ends."""
        self._say_rules()
        self._say("Type help for the commands. To change your bet, type bet and an amount.")
        self._say_cards()
        self._show(self.controller.carry_out(self.controller.opening))
        self._ask()
        for line in self._lines:
            if line == "quit" or self._actions(line) == ["quit"]:
                return
            self._obey(line)
            self._ask()

    def _say(self, *sentences: str | None) -> None:
        for words in filter(None, sentences):
            click.echo(spoken(words))

    def _key(self, action: str) -> str:
        key = self.controller.keys[action][0]
        return SIGNS.get(key, key)

    def _actions(self, words: str) -> list[str]:
        """The actions that go by this name, key or label, with those that apply now first."""
        commands, keys = self.controller.commands(), self.controller.keys
        known = {name: [name.replace("_", " "), *keys[name], self._key(name)] for name in ACTIONS}
        for name, command in commands.items():
            known[name].append(command.label.lower() or name)
        named = [name for name in known if words in known[name]]
        return sorted(named, key=lambda name: name in commands and bool(commands[name].why_not))

    def _obey(self, line: str) -> None:
        controller = self.controller
        word, _, amount = line.partition(" ")
        actions = self._actions(line or "deal")
        if line in ("table", "rules"):
            self._say_cards() if line == "table" else self._say_rules()
        elif actions == ["help"]:
            self._say_help()
        elif actions and actions[0] in controller.commands():
            self._run(actions[0])
        elif actions or line in PAGES:
            self._say(_elsewhere([*actions, line][0]))
        elif word == "bet" and not controller.can_bet:
            self._say("Finish this round first.")
        elif word == "side" and amount:
            self._side_bet(*amount.rpartition(" ")[::2])
        elif amount and (actions := self._actions(word)) and actions[0] in _TAKE_AMOUNTS:
            refused = controller.commands()[actions[0]].why_not
            self._show(controller.run(actions[0] if refused else "amount"), amount)
        elif controller.can_bet and re.fullmatch(r"\$?[\d,]{1,9}", line):
            self._say(f"To bet that much, type bet {line.lstrip('$')}.")
        else:
            self._say(f"There is no command {quoted(line)}. Type help for the commands.")

    def _run(self, name: str) -> None:
        """A chip is named, as its key is not its worth, and a right play is said to be right."""
        deciding = self.controller.deciding
        right, outputs = deciding.right.total(), self.controller.run(name)
        if name.startswith("chip_") and not any(isinstance(o, out.Refusal) for o in outputs):
            self._say(f"You add a {ACTIONS[name].label}.")
        if deciding.right.total() > right and self.controller.settings.coach in ("after", "before"):
            self._say("That is the right play.")
        self._show(outputs)

    def _say_help(self) -> None:
        controller = self.controller
        self._say(*_HELP.split("\n"))
        if offered := list(controller.game.rules.side_bets.values()):
            self._say(_SIDE_HELP.format(offered[-1].bet.title.lower()))
        self._say("These commands work now.")
        useless = ("seating", "count") if controller.settings.count == "off" else ("seating",)
        for name, command in controller.commands().items():
            if not command.why_not and name not in useless:
                word, label = name.replace("_", " "), ACTIONS[name].label.partition(" (")[0]
                if name == "amount":
                    label = command.label or label
                elif command.commits and self._actions(command.label.lower())[:1] == [name]:
                    word = label = command.label.lower()
                how = f"type {word}, or {self._key(name)}."
                self._say(capital(how) if label.lower() == word else f"{label}: {how}")

    def _side_bet(self, title: str, amount: str) -> None:
        controller, offered = self.controller, self.controller.game.rules.side_bets
        named = [key for key, each in offered.items() if title in each.bet.title.lower()]
        if controller.commands()["side"].why_not:
            self._show(controller.run("side"))
        elif not named:
            self._say(f"There is no side bet {quoted(title)} here. Type pays to hear them.")
        else:
            self._show(controller.pick_side(controller.betting.own_box, named[0]))
            self._show(controller.run("amount"), amount)
            controller.betting.pick_main_bet()

    def _show(self, outputs: Iterable[out.Output], typed: str = "") -> None:
        dealt = False
        for output in outputs:
            match output:
                case out.Cards():
                    self._say(*self._cards(output))
                    dealt = True
                case out.Request():
                    self._put(output, typed)
                case _:
                    self._say(*output_said(output))
        if dealt:
            self._show(self.controller.cards_shown())

    def _cards(self, cards: out.Cards) -> Iterator[str | None]:
        """The first deal is told hand by hand, and after it each event as it comes."""
        shown, totals = self.controller.shown, self.controller.settings.show_totals
        if cards.shuffled and shown.view.rules.shuffle == "cut-card":
            yield "The dealer shuffles."
        dealing = not shown.view.in_round
        for event in cards.events:
            if dealing and not isinstance(event, _FIRST_DEAL | ev.CutCardOut):
                dealing = False
                yield from table_said(shown.view, totals)
            shown.apply(event)
            if not (dealing and isinstance(event, _FIRST_DEAL)):
                yield event_said(event, shown.view, totals)
        if dealing:
            yield from table_said(shown.view, totals)

    def _put(self, request: out.Request[Any], typed: str) -> None:
        try:
            reply = self._reply_to(request, typed)
        except BlackjackError as error:
            self._say(sentence(str(error)))
        else:
            self._show([] if reply is None else self.controller.answer(request, reply))

    def _reply_to(self, request: out.Request[Any], typed: str) -> object:
        match request:
            case out.AmountRequest():
                typed = typed or self._reply(f"{request.heading}. How much? {request.limits}")
            case out.CutRequest(allowed=allowed):
                typed = self._reply(f"Cut how many cards, from {allowed[0]} to {allowed[-1]}?")
            case out.CountRequest():
                return False not in [self._quiz(*question) for question in request.questions]
            case _:
                raise BlackjackError("arrange seats in the full game, or with --seats and --bots")
        return request.read(typed) if typed else None

    def _reply(self, question: str) -> str:
        self._say(question)
        return next(self._lines, "")

    def _quiz(self, question: str, answer: float) -> bool:
        right = self._reply(f"{question}?").lstrip("+") == f"{answer:g}"
        self._say("Right." if right else f"It is {answer:g}.")
        return right

    def _say_rules(self) -> None:
        (name, _, note), rules = self.controller.title(), self.controller.game.rules
        self._say(f"{name}, {note.replace('-', ' to ')}.", *rules_said(rules))

    def _say_cards(self) -> None:
        self._say(*table_said(self.controller.shown.view, self.controller.settings.show_totals))

    def _ask(self) -> None:
        """Say where things stand, and what can be typed."""
        controller = self.controller
        self._say(*controller.take_notices())
        if controller.settings.count == "show":
            self._show(controller.run("count"))
        offered = [c for c in controller.commands().values() if c.commits and not c.lesser]
        choices = [f"{c.label.lower()} ({self._key(c.name)})" for c in offered if not c.why_not]
        if controller.game.question or controller.betting.needs_chips:
            question = sentence(spoken(controller.shown.view.banner))
            self._say(f"{question} {capital(listed(choices, 'or'))}?")
            return
        game = controller.game
        bankrolls = {name: format_money(game.bankroll(name)) for name in game.seating.humans}
        if self._told != (game.rounds, bankrolls):
            self._told = (game.rounds, bankrolls)
            self._say(*(f"{whose(name)} bankroll is {each}." for name, each in bankrolls.items()))
        several = game.seating.company or len(game.wagers.standing) > 1
        self._say(f"{bets_said(game, controller.betting, several)} Press Enter to deal.")
