"""Trains the bundled model at a constant rate, which can go on for as long as there is time.

With --cool-down it instead lowers the rate to zero on a copy and writes that as the weights to
release; the constant-rate checkpoint stays as it was. Without a checkpoint it starts from the
shipped weights.
"""

import argparse
import json
import math
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import torch
from transformers import LlamaForCausalLM

from tokenizers import Tokenizer
from tools.model.architecture import SHIPPED, configuration
from tools.model.batches import (
    Row,
    encode,
    group_by_length,
    held_out_texts,
    training_batches,
)
from tools.model.loss import total_loss
from tools.model.muon import Muon
from tools.model.restore import restore

RATE = 4e-3
WEIGHT_DECAY = 0.05
WARM_UP_STEPS = 30
REPORT_TOKENS = 1_000_000
SAVE_SECONDS = 60


@dataclass
class Run:
    model: LlamaForCausalLM
    optimizers: list[torch.optim.Optimizer]
    tokens_seen: int


def open_run(checkpoint: Path, shipped: Path | None, size: int, device: str) -> Run:
    torch.manual_seed(0)
    model = LlamaForCausalLM(configuration(size)).to(device)
    matrices = [p for p in model.model.layers.parameters() if p.ndim == 2]
    others = [p for p in model.parameters() if all(p is not m for m in matrices)]
    run = Run(
        model,
        [
            Muon(matrices, RATE, WEIGHT_DECAY),
            torch.optim.AdamW(others, RATE, betas=(0.9, 0.98), weight_decay=0),
        ],
        tokens_seen=0,
    )
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=device)
        model.load_state_dict(saved["weights"])
        for optimizer, state in zip(run.optimizers, saved["optimizers"], strict=True):
            optimizer.load_state_dict(state)
        run.tokens_seen = saved["tokens_seen"]
    elif shipped:
        model.load_state_dict(restore(shipped).state_dict())
        run.tokens_seen = json.loads((shipped / "training.json").read_text())["tokens_seen"]
    return run


def save(run: Run, path: Path) -> None:
    state = {
        "weights": run.model.state_dict(),
        "optimizers": [optimizer.state_dict() for optimizer in run.optimizers],
        "tokens_seen": run.tokens_seen,
    }
    # A run that is killed while saving must leave the last checkpoint whole.
    torch.save(state, path.with_suffix(".part"))
    path.with_suffix(".part").replace(path)


@torch.no_grad()
def bits_per_character(model: LlamaForCausalLM, tokenizer: Tokenizer, texts: list[str]) -> float:
    groups = group_by_length(encode(tokenizer, texts), 1024)
    nats = sum(total_loss(model, rows) for rows in groups)
    return nats / math.log(2) / sum(len(text) + 1 for text in texts)


def step(run: Run, batches: Iterator[list[Row]], tokens: int, rate: float, bfloat16: bool) -> None:
    goal = run.tokens_seen + tokens
    while run.tokens_seen < goal:
        rows = next(batches)
        total_loss(run.model, rows, bfloat16)
        run.tokens_seen += sum(len(row) - 1 for row in rows)
    for parameter in run.model.parameters():
        parameter.grad /= tokens
    torch.nn.utils.clip_grad_norm_(run.model.parameters(), 1.0)
    for optimizer in run.optimizers:
        for group in optimizer.param_groups:
            group["lr"] = rate
        optimizer.step()
        optimizer.zero_grad()


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--tokenizer", type=Path, default=SHIPPED / "tokenizer.json")
    parser.add_argument("--run", type=Path, required=True, help="a folder for checkpoints")
    parser.add_argument("--from-scratch", action="store_true", help="ignore the shipped weights")
    parser.add_argument("--cool-down", type=float, metavar="TOKENS", help="writes release.pt")
    parser.add_argument("--tokens", type=float, default=math.inf, help="stop after this many more")
    parser.add_argument("--step-tokens", type=int, default=12288)
    parser.add_argument("--batch-tokens", type=int, default=768, help="raise it on a GPU")
    parser.add_argument("--bfloat16", action="store_true", help="faster on a GPU or with AMX")
    args = parser.parse_args()
    is_twin = args.tokenizer.read_bytes() != (SHIPPED / "tokenizer.json").read_bytes()
    args.shipped = None if args.from_scratch or is_twin else SHIPPED
    return args


def main() -> None:
    args = arguments()
    args.run.mkdir(parents=True, exist_ok=True)
    tokenizer = Tokenizer.from_file(str(args.tokenizer))
    device = "cuda" if torch.cuda.is_available() else "cpu"
    torch.set_flush_denormal(True)
    run = open_run(args.run / "checkpoint.pt", args.shipped, tokenizer.get_vocab_size(), device)
    out = args.run / ("release.pt" if args.cool_down else "checkpoint.pt")
    held_out = held_out_texts(args.corpus, tokenizer, 200)
    batches = training_batches(args.corpus, tokenizer, args.batch_tokens, run.tokens_seen)

    first = run.tokens_seen
    last = first + (args.cool_down or args.tokens)
    has_momentum = bool(run.optimizers[0].state)
    steps = 0
    saved_at, saved_tokens = time.monotonic(), first
    while run.tokens_seen < last:
        steps += 1
        before = run.tokens_seen
        warmth = 1 if has_momentum else min(1, steps / WARM_UP_STEPS)
        left = 1 - math.sqrt((before - first) / args.cool_down) if args.cool_down else 1
        step(run, batches, args.step_tokens, RATE * warmth * left, args.bfloat16)

        done = run.tokens_seen >= last
        elapsed = time.monotonic() - saved_at
        if done or elapsed > SAVE_SECONDS:
            save(run, out)
            speed = (run.tokens_seen - saved_tokens) / elapsed
            print(f"{run.tokens_seen:,} tokens, {speed:,.0f} per second", flush=True)
            saved_at, saved_tokens = time.monotonic(), run.tokens_seen
        if done or run.tokens_seen // REPORT_TOKENS > before // REPORT_TOKENS:
            bits = bits_per_character(run.model, tokenizer, held_out)
            print(f"{run.tokens_seen:,} tokens: {bits:.3f} bits per character held out", flush=True)


if __name__ == "__main__":
    main()
