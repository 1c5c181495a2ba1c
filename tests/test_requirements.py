"""What pyproject.toml asks for can be installed, and works, on other people's machines."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))[
    "project"
]
EXTRAS = PROJECT["optional-dependencies"]


def allowed(lines, name, version, **machine):
    wanted = [each for each in map(Requirement, lines) if each.name == name]
    here = [each for each in wanted if not each.marker or each.marker.evaluate(machine)]
    return bool(here) and all(version in each.specifier for each in here)


@pytest.mark.parametrize(
    ("system", "processor", "python", "numbas"),
    [
        ("linux", "x86_64", "3.11", ["0.62.1", "0.63.0"]),
        ("darwin", "arm64", "3.13", ["0.62.1", "0.63.0"]),
        ("darwin", "x86_64", "3.13", ["0.62.1"]),
        ("darwin", "x86_64", "3.14", []),
        ("win32", "AMD64", "3.12", ["0.62.1", "0.63.0"]),
        ("win32", "ARM64", "3.12", []),
        ("linux", "armv7l", "3.11", []),
    ],
)
def test_numba_is_asked_for_only_where_it_has_wheels(system, processor, python, numbas):
    machine = {"sys_platform": system, "platform_machine": processor, "python_version": python}
    versions = ("0.62.1", "0.63.0")
    assert [v for v in versions if allowed(EXTRAS["sim"], "numba", v, **machine)] == numbas


@pytest.mark.parametrize(
    ("name", "fails", "works"),
    [("textual", "8.2.4", "8.2.5"), ("msgspec", "0.19.0", "0.20.0"), ("pyte", "0.8.1", "0.8.2")],
)
def test_versions_that_are_known_to_fail_are_ruled_out(name, fails, works):
    lines = [*PROJECT["dependencies"], *EXTRAS["test"]]
    assert allowed(lines, name, works) and not allowed(lines, name, fails)
