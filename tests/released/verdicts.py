"""Whether the new build's answer to one case is the same as the release's, a correction, or a difference."""

from enum import Enum
from itertools import zip_longest
from typing import NamedTuple

from builds import Build, Output


class Kind(Enum):
    SAME = "same"
    CORRECTED = "corrected"
    DIFFERENT = "different"


class Verdict(NamedTuple):
    kind: Kind
    detail: str


def first_difference(released: Output, new: Output) -> str:
    if released.status != new.status:
        return ", ".join([f"the status was {released.status} and is {new.status}", *map(repr, new.lines[:1])])
    pairs = enumerate(zip_longest(released.lines, new.lines), 1)
    return next(f"line {number} was {was!r} and is {now!r}" for number, (was, now) in pairs if was != now)


def judge(case: str, released: Output, new: Output, right: Output | None = None) -> Verdict:
    if new == released:
        return Verdict(Kind.SAME, case)
    return Verdict(Kind.CORRECTED if new == right else Kind.DIFFERENT, f"{case}: {first_difference(released, new)}")


def judge_command(released: Build, new: Build, *arguments: object, given: str = "") -> Verdict:
    """For a command that the release carries out. Two refusals would agree and show nothing."""
    case = " ".join(map(str, arguments))
    before = released.tool(*arguments, given=given)
    assert before.status == 0 and before.lines, f"The release has no answer to {case}"
    return judge(case, before, new.tool(*arguments, given=given))
