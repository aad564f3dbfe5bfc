"""Times the native tools for the benchmark: one JSON request on each line, on one thread."""

import base64
import io
import json
import sys
import time
from collections.abc import Callable
from functools import cache
from typing import Any

import sentencepiece
from mecab import MeCab
from mecab.utils import create_lattice

from tokenizers import Tokenizer
from tools.reference.imported_tokenizers import tiktoken_encoding

mecab = MeCab()
models: dict[str, sentencepiece.SentencePieceProcessor] = {}


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def learn(lines: list[str], model_type: str) -> bytes:
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(lines),
        model_writer=model,
        model_type=model_type,
        vocab_size=8000,
        num_threads=1,
        minloglevel=2,
    )
    return model.getvalue()


def analyse(lines: list[str]) -> None:
    # The best path alone, with no Python objects or output text: MeCab's least possible work.
    for line in lines:
        mecab._tagger.parse(create_lattice(line))


def cut(line: str) -> str:
    parts, end = [], 0
    for morpheme in mecab.parse(line):
        parts += ["▃"] * (morpheme.span.start > end) + [morpheme.surface]
        end = morpheme.span.end
    return " ".join(parts)


@cache
def imported(name: str) -> Callable[[list[str]], object]:
    if name.endswith(".json"):
        return Tokenizer.from_file(name).encode_batch_fast
    encoding = tiktoken_encoding(name)
    return lambda lines: [encoding.encode_ordinary(line) for line in lines]


def answer(request: dict[str, Any]) -> float | str:
    work, name, lines = request["work"], request["name"], request["text"].split("\n")
    if work == "load":
        models[name] = sentencepiece.SentencePieceProcessor(model_proto=base64.b64decode(lines[0]))
        return 0
    if work == "model":
        return base64.b64encode(learn(lines, name)).decode()
    if work == "train":
        return milliseconds(lambda: learn(lines, name))
    if work == "imported":
        encode = imported(name)
        return milliseconds(lambda: encode(lines))
    taken = 0.0
    if name.startswith("morpheme"):
        taken += milliseconds(lambda: analyse(lines))
    if name != "morpheme":
        # Handing the morphemes from one tool to the other is not counted.
        given = [cut(line) for line in lines] if name.startswith("morpheme") else lines
        taken += milliseconds(lambda: models[name].encode(given, num_threads=1))
    return taken


if __name__ == "__main__":
    for request in sys.stdin:
        print(json.dumps(answer(json.loads(request))), flush=True)
