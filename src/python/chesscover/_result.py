"""An answer as Python's values, and its drawings."""
from __future__ import annotations

import ctypes
import json
import operator
import threading
from decimal import Decimal
from functools import cached_property, total_ordering
from typing import Any, Mapping

from ._errors import InputError
from ._job import Job
from ._library import (REPORT_JSON_STATS, CPicture, Owned, Placement, call, decode, lib, make,
                       placement_at)
from ._posing import Posed
from ._streams import written

WORDS = {"yes": True, "no": False, "infeasible": None, "unknown": None}


# Numbers go by way of Decimal, since int() and str() refuse more than 4,300 digits.
def _integer(digits: str) -> int:
    return int(Decimal(digits))


def spell_answer(value: object) -> str:
    word = next((word for word, meaning in WORDS.items() if value is meaning), None)
    text = word or str(Decimal(value) if isinstance(value, int) else value)
    if text in ("nan", "<NA>", "NaT"):
        raise InputError(f"answers: {text} is no answer; None stands for infeasible")
    return text


@total_ordering
class Result:
    """The answer to one question. It compares and converts as its value, and prints as the program.

    value    an int for a count, a minimum or a maximum; a bool for a decision; a list of ints for
             a polynomial; None if the problem is infeasible, or in an error's result if unknown
    lower, upper   the proved bounds on a minimum or a maximum, or None
    engine, seconds   the engine that ran, and its wall time
    remark   why there is no solution, if that is plain; or ""
    details  the object that the program prints with --json --stats

    A result can be pickled. str(result) also works past the 4,300 digits at which Python refuses
    to print an int.
    """

    def __init__(self, posed: Posed, result: Owned, limits: Mapping[str, bytes | None]) -> None:
        self._posed, self._result, self._limits = posed, result, limits
        self._lock = threading.Lock()
        self._text = decode(lib.cc_result_text(result))
        self.details: dict[str, Any] = json.loads(
            written(lib.cc_result_write, result, ctypes.byref(posed.case()), REPORT_JSON_STATS))
        self.value: Any
        if "polynomial" in self.details:
            self.value = [_integer(term) for term in self.details["polynomial"]]
        else:
            self.value = WORDS[self._text] if self._text in WORDS else _integer(self._text)
        self.lower: int | None = self.details.get("lower")
        self.upper: int | None = self.details.get("upper")
        self.engine: str = self.details["engine"]
        self.seconds: float = self.details["seconds"]
        self.remark = decode(lib.cc_result_remark(result))

    @cached_property
    def placement(self) -> Placement | None:
        """Squares (row, col) from (1, 1) that bear the answer out, or None if there are none.

        A count may be made without meeting any. One is then sought, under the same limits, when
        it is first used, drawn or pickled.
        """
        job, count = Job(self._limits), ctypes.c_int()
        with self._lock:
            job.run(lambda: call(lib.cc_result_seek_witness, self._result, self._posed.problem,
                                 job.options))
            squares = lib.cc_result_witness(self._result, ctypes.byref(count))
            return placement_at(ctypes.cast(squares, ctypes.POINTER(ctypes.c_int)), count.value) \
                if squares else None

    @cached_property
    def drawing(self) -> str:
        """The board and the placement as text, as from --show."""
        return written(lib.cc_draw, self._posed.problem, *self._squares())

    @cached_property
    def svg(self) -> str:
        """The same as a picture, as from --svg."""
        picture = make(CPicture, lib.cc_picture_new)
        call(lib.cc_picture_add, picture, ctypes.byref(self._posed.case()), self._result,
             *self._squares())
        return written(lib.cc_picture_write, picture)

    def _squares(self) -> tuple[object, int]:
        placement = self.placement
        if placement is None:
            return None, 0
        numbers = [number for square in placement for number in square]
        return (ctypes.c_int * len(numbers))(*numbers), len(placement)

    def _repr_svg_(self) -> str:
        return self.svg

    def __bool__(self) -> bool:
        return bool(self.value)

    def __int__(self) -> int:
        return int(self.value)

    def __index__(self) -> int:
        return int(operator.index(self.value))

    def __eq__(self, other: object) -> Any:
        """An unknown answer has the value None too, but is not known to equal anything."""
        if self._text == "unknown" or isinstance(other, Result) and other._text == "unknown":
            return self is other
        return self.value == (other.value if isinstance(other, Result) else other)

    def __lt__(self, other: Any) -> Any:
        return self.value < (other.value if isinstance(other, Result) else other)

    def __hash__(self) -> int:
        return hash(tuple(self.value) if isinstance(self.value, list) else self.value)

    def __format__(self, form: str) -> str:
        return format(self.value if form and type(self.value) is int else self._text, form)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Result: {self._text if len(self._text) <= 200 else self._text[:200] + '...'}>"

    def __getstate__(self) -> dict[str, object]:
        """A copy or a pickle cannot hold the library's objects, so it takes what they give."""
        state = dict(vars(self), placement=self.placement, drawing=self.drawing, svg=self.svg)
        return {name: value for name, value in state.items()
                if name not in ("_posed", "_result", "_lock")}
