"""The next-token loss, a few rows at a time.

The logits of a whole batch do not fit in a processor's cache, and autograd would pass over them
several times. Their gradient is just the softmax less the target, so it is worked out on the spot.
"""

import torch
from transformers import LlamaForCausalLM

from tools.model.batches import IGNORED, Row, pad

CPU_ROWS = 192
# On real text this keeps a tenth of the columns, and adds under 2% to the gradient's variance.
SURE_COLUMNS = 256


def thin(error: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Some of the vocabulary's columns, scaled so that the gradient stays right on average.

    Nearly all of the error lies in a few columns, while the two products that carry it back are a
    fifth of a processor's work. The larger a column, the likelier it is to be kept.
    """
    size = error.square().sum(dim=0).sqrt()
    chance = (size / size.topk(SURE_COLUMNS, sorted=False).values.min()).clamp(max=1)
    kept = (torch.rand_like(chance) < chance).nonzero().squeeze(1)
    return kept, error.index_select(1, kept) / chance[kept]


def total_loss(model: LlamaForCausalLM, rows: list[Row], bfloat16: bool = False) -> float:
    """The loss in nats. Unless gradients are off, it also adds its own to the model's."""
    inputs, targets = (tensor.to(model.device) for tensor in pad(rows))
    wanted = targets != IGNORED
    with torch.autocast(model.device.type, torch.bfloat16, enabled=bfloat16):
        hidden = model.model(inputs, use_cache=False).last_hidden_state[wanted]
    embedding = model.lm_head.weight
    learning = torch.is_grad_enabled()
    size = len(hidden) if hidden.is_cuda else CPU_ROWS
    kind = torch.bfloat16 if bfloat16 else torch.float32
    losses, slopes = [], []
    with torch.no_grad():
        table = embedding.to(kind)
        if learning and embedding.grad is None:
            embedding.grad = torch.zeros_like(embedding)
        for states, ids in zip(
            hidden.to(kind).split(size), targets[wanted].split(size), strict=True
        ):
            error = torch.softmax(states @ table.T, dim=1, dtype=torch.float32)
            chosen = (torch.arange(len(ids), device=ids.device), ids)
            losses.append(-error[chosen].log().sum())
            if learning:
                error[chosen] -= 1
                kept, error = (slice(None), error) if error.is_cuda else thin(error)
                error = error.to(kind)
                slopes.append(error @ table[kept])
                embedding.grad[kept] += error.T @ states
    if learning:
        hidden.backward(torch.cat(slopes).to(hidden.dtype))
    return float(sum(losses))
