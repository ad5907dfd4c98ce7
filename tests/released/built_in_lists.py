"""Every released list keeps its line in `lists`, and its words. Others may be added."""

from collections.abc import Iterator
from pathlib import Path

from builds import Build, Output
from verdicts import Verdict, judge, judge_command


def line_for(list_id: str, listing: Output) -> Output:
    return Output(listing.status, [line for line in listing.lines if line.startswith(f"{list_id}\t")])


def compare(released: Build, new: Build, scratch: Path) -> Iterator[Verdict]:
    before, after = released.tool("lists"), new.tool("lists")
    assert before.lines, "The release has no lists"
    for list_id in (line.split("\t")[0] for line in before.lines):
        yield judge(f"{list_id} in lists", line_for(list_id, before), line_for(list_id, after))
        yield judge_command(released, new, "words", list_id)
