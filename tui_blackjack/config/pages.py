"""Every screen that opens over the table. The keys, the palette and the app all read this list."""

from typing import NamedTuple


class PageEntry(NamedTuple):
    screen: str  # module and class under `ui`, imported when first opened
    title: str
    key: str | None  # the default, which a player may change
    about: str  # its line in the command palette


# fmt: off
PAGES = {
    "settings": PageEntry("settings.screen.SettingsScreen", "Settings", "o",
                          "Tables, house rules, coach, themes and keys"),
    "chart": PageEntry("chart.screen.ChartScreen", "Strategy chart", "g",
                       "The right play for every hand at this table"),
    "indices": PageEntry("chart.indices_screen.IndicesScreen", "Index plays", None,
                         "Where the count changes the right play"),
    "learn": PageEntry("course.screen.CourseScreen", "Learn to play", "ctrl+l",
                       "A course, from the first card to counting"),
    "practice": PageEntry("practice.screen.PracticeScreen", "Practice", "x",
                          "Drills for strategy and counting"),
    "progress": PageEntry("progress.screen.ProgressScreen", "Progress", "u",
                          "Results, accuracy and your costliest leaks"),
    "history": PageEntry("history.screen.HistoryScreen", "History", "y",
                         "Past rounds, replayed card by card"),
    "simulate": PageEntry("simulation.screen.SimulateScreen", "Simulate", "m",
                          "What a table costs, and if it can be beaten"),
    "tour": PageEntry("tour.screen.TourScreen", "The tour", "j",
                      "Ten tournaments, each at another casino"),
    "daily": PageEntry("tour.contest_pages.DailyPage", "Daily shoe", None,
                       "Today's tournament, the same for everyone"),
    "tournament": PageEntry("tour.contest_pages.SinglePage", "Tournament", None,
                            "At any table, against rivals or friends"),
    "help": PageEntry("help.HelpScreen", "Help", "question_mark",
                      "The game, the keys and this table's rules"),
}
# fmt: on
