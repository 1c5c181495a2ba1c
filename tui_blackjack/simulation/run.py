"""A simulation in the background, for a command or a screen to watch and to stop."""

import threading
from contextlib import closing
from importlib import import_module
from time import perf_counter
from typing import TYPE_CHECKING

from tui_blackjack.simulation.plan import NeedsNumba, Plan, all_cores, has_numba

if TYPE_CHECKING:
    from tui_blackjack.simulation.results import Results


class Run:
    """Starts at once. `results` sharpen until it is no longer `running`."""

    def __init__(self, plan: Plan, jobs: int | None = None) -> None:
        if not has_numba():
            raise NeedsNumba
        self.plan = plan
        self.stage = "Loading the simulator"  # what it does until there are results
        self.results: Results | None = None
        self.rounds_per_second = 0.0
        self._jobs = jobs or all_cores()
        self._error: Exception | None = None
        self._over = threading.Event()
        self._lock = threading.Lock()
        threading.Thread(target=self._work, name="simulation").start()

    @property
    def running(self) -> bool:
        return not self._over.is_set()

    @property
    def rounds(self) -> int:
        return self.results.rounds if self.results else 0

    def stop(self) -> None:
        """The results are final on return, though the cores take a moment to notice."""
        with self._lock:
            self._over.set()

    def wait(self, seconds: float | None = None) -> bool:
        """Whether it is over within this time. Raises whatever ended it early."""
        over = self._over.wait(seconds)
        if self._error:
            raise self._error
        return over

    def _work(self) -> None:
        try:
            self._simulate()
        except Exception as error:
            self._error = error if self.running else None
        finally:
            self._over.set()

    def _simulate(self) -> None:
        try:
            import_module("numba")
        except ImportError as error:
            raise NeedsNumba(f"does not load ({error})") from error
        from tui_blackjack.simulation import batch

        self.stage = "Working out the strategy"
        tables = batch.prepare(self.plan)
        if not self.running:
            return
        self.stage = "Getting the fast loop ready"
        batch.get_ready(tables)
        started = perf_counter()
        with closing(batch.simulate(self.plan, tables, self._jobs)) as estimates:
            for results in estimates:
                with self._lock:
                    if not self.running:
                        return
                    self.results = results
                    self.rounds_per_second = results.rounds / (perf_counter() - started)
