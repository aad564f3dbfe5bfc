"""Learns and applies codes with the real subword-nmt."""

import contextlib
import io
import json
import re
import sys
from types import SimpleNamespace
from unittest import mock

from subword_nmt.apply_bpe import BPE
from subword_nmt.learn_bpe import learn_bpe


def learn(lines: list[str], num_symbols: int, min_frequency: int = 2) -> str:
    codes = io.StringIO()
    with contextlib.redirect_stderr(io.StringIO()):
        learn_bpe(lines, codes, num_symbols, min_frequency)
    return codes.getvalue()


def whole_symbols(pattern: str) -> re.Pattern[str]:
    """The learner ends a symbol at any whitespace, though it parts symbols with U+0020 alone."""
    inner = pattern.removeprefix(r"(?<!\S)").removesuffix(r"(?!\S)")
    return re.compile(f"(?<![^ ]){inner}(?![^ ])")


def apply(codes: str, lines: list[str]) -> list[str]:
    bpe = BPE(io.StringIO(codes))
    return [bpe.process_line(line) for line in lines]


def main() -> None:
    job = json.load(sys.stdin)
    mended = SimpleNamespace(compile=whole_symbols, escape=re.escape)
    with mock.patch("subword_nmt.learn_bpe.re", mended if job.get("mended") else re):
        codes = learn(job["lines"], job["num_symbols"])
    json.dump({"codes": codes, "applied": apply(codes, job["unseen"])}, sys.stdout)


if __name__ == "__main__":
    main()
