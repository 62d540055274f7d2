"""The keywords that several functions take, declared once for editors, mypy 1.7+ and help()."""
from __future__ import annotations

import inspect
from typing import Any, Callable, Sequence, TypedDict, TypeVar

from ._boards import Board, Squares
from ._regions import Regions
from ._streams import Folder

F = TypeVar("F", bound=Callable[..., Any])


class Problem(TypedDict, total=False):
    """How the board is read, and the rules of both problems."""

    input_format: str | None
    legend: str | None
    judge: str | None
    case: int | None
    piece: str | None
    surface: str | None
    grid: str | None
    shape: str | None
    regions: Regions | None
    quota: int | None
    fix: Squares | None
    forbid: Squares | None


class GuardProblem(Problem, total=False):
    independent: bool
    total: bool
    connected: bool
    minimal: bool
    stand: str | None
    stand_file: Board | None


class Limits(TypedDict, total=False):
    time_limit: float | None
    memory_limit: int | None
    threads: int | None


class Encoding(TypedDict, total=False):
    cover: str | None
    encoding: str | None
    order: str | None
    symmetry: str | None


class Question(TypedDict, total=False):
    polynomial: bool
    max: bool
    count: bool
    unique: bool


class Method(Encoding, Limits, total=False):
    engine: str | None
    check: bool | str | Sequence[str]
    audit: bool
    cubes: str | None
    solver: str | None
    certificate: Folder | None
    recipe: str | None


class PlaceKeywords(Question, Problem, Method, total=False):
    exists: bool


class GuardKeywords(Question, GuardProblem, Method):
    pass


class ExportKeywords(GuardProblem, Encoding, Limits):
    pass


class VerifyKeywords(Question, GuardProblem, Limits):
    pass


def takes(keywords: type) -> Callable[[F], F]:
    """Spells out a function's **keywords in its signature. A flag's default is False."""
    def spell_out(function: F) -> F:
        signature = inspect.signature(function)
        *parameters, _ = signature.parameters.values()
        for name, reference in keywords.__annotations__.items():
            hint = getattr(reference, "__forward_arg__", reference)
            default = False if hint.startswith("bool") else None
            parameters.append(inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY,
                                                default=default, annotation=hint))
        setattr(function, "__signature__", signature.replace(parameters=parameters))
        del function.__annotations__["keywords"]  # Unpack is there only for type checkers
        return function
    return spell_out
