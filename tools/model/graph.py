"""Writes a Llama as an ONNX graph with a KV cache and 8-bit weights.

Each matrix is stored once, under its transformers name, as int8 with one scale per row. The
runtime folds it back to float32 on loading, so activations are never quantised and a row's logits
do not depend on its batch. A traced export would store the tied embedding twice.

`attention_mask` has a row for each sequence, as usual. For a single sequence it may instead have
a row for each new token, which lets beams share one past (see `src/models/kvCache.ts`).
"""

from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from transformers import LlamaConfig

# The first opset with Attention, RMSNormalization and RotaryEmbedding.
OPSET = 23
SCALE = ".scale"
# Madi knows by this name that the mask may have a row for each new token.
MASK_ROWS = "batch_size_or_sequence_length"

Weights = dict[str, NDArray[np.float32]]
# The names of its steps and of its scales.
Matrix = tuple[str, str]


def quantise(matrix: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    scale = np.abs(matrix).max(axis=1, keepdims=True) / 127
    return np.round(matrix / scale).astype(np.int8), scale


class Graph:
    def __init__(self, config: LlamaConfig, weights: Weights) -> None:
        self.config = config
        self.weights = weights
        self.nodes: list[onnx.NodeProto] = []
        self.stored: list[TensorProto] = []

    def op(self, kind: str, *inputs: str, to_name: str = "", **attributes: Any) -> str:  # noqa: ANN401
        name = to_name or f"{kind}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def store(self, value: object, name: str = "") -> str:
        name = name or f"constant_{len(self.stored)}"
        self.stored.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def matrix(self, module: str) -> Matrix:
        name = f"{module}.weight"
        steps, scale = quantise(self.weights[name])
        return self.store(steps, name), self.store(scale, name + SCALE)

    def floats(self, steps: str, scale: str) -> str:
        return self.op("Mul", self.op("Cast", steps, to=TensorProto.FLOAT), scale)

    def product(self, x: str, matrix: Matrix, to_name: str = "") -> str:
        # Transposed while it is small: the runtime's memory keeps room for every stage.
        turned = self.floats(*(self.op("Transpose", part) for part in matrix))
        return self.op("MatMul", x, turned, to_name=to_name)

    def linear(self, x: str, module: str) -> str:
        return self.product(x, self.matrix(module))

    def norm(self, x: str, module: str) -> str:
        gain = self.store(self.weights[f"{module}.weight"], f"{module}.weight")
        return self.op("RMSNormalization", x, gain, epsilon=self.config.rms_norm_eps)

    def rotation(self) -> tuple[str, str]:
        size = self.config.head_dim
        theta = self.config.rope_parameters["rope_theta"]
        rates = self.store((theta ** -(np.arange(0, size, 2) / size)).astype(np.float32))
        positions = np.arange(self.config.max_position_embeddings, dtype=np.float32)[:, None]
        angles = self.op("Mul", self.store(positions), rates)
        return self.op("Cos", angles), self.op("Sin", angles)

    def visible(self) -> str:
        """[batch, 1, new, all]: each new token sees the unmasked tokens up to itself."""
        total, new = (
            self.op("Squeeze", self.op("Shape", name, start=1))
            for name in ("attention_mask", "input_ids")
        )
        one = self.store(1)
        keys = self.op("Range", self.store(0), total, one)
        queries = self.op("Range", self.op("Sub", total, new), total, one)
        causal = self.op("LessOrEqual", keys, self.op("Unsqueeze", queries, self.store([1])))
        unmasked = self.op("Cast", "attention_mask", to=TensorProto.BOOL)
        batch = self.op("Shape", "input_ids", end=1)
        width = self.op("Shape", "attention_mask", start=1)
        shape = self.op("Concat", batch, self.store([1, -1]), width, axis=0)
        return self.op("And", causal, self.op("Reshape", unmasked, shape))

    def attention(self, x: str, layer: int, rotation: tuple[str, str], visible: str) -> str:
        module = f"model.layers.{layer}.self_attn"
        heads, shared = self.config.num_attention_heads, self.config.num_key_value_heads
        q, k, v = (self.linear(x, f"{module}.{name}_proj") for name in "qkv")
        q = self.op("RotaryEmbedding", q, *rotation, "position_ids", num_heads=heads)
        k = self.op("RotaryEmbedding", k, *rotation, "position_ids", num_heads=shared)
        inputs = [q, k, v, visible, *cache_names("past_key_values", layer)]
        outputs = [module, *cache_names("present", layer)]
        self.nodes.append(
            helper.make_node("Attention", inputs, outputs, q_num_heads=heads, kv_num_heads=shared)
        )
        return self.linear(module, f"{module}.o_proj")

    def feed_forward(self, x: str, module: str) -> str:
        gate = self.linear(x, f"{module}.gate_proj")
        gate = self.op("Mul", gate, self.op("Sigmoid", gate))
        inner = self.op("Mul", gate, self.linear(x, f"{module}.up_proj"))
        return self.linear(inner, f"{module}.down_proj")

    def llama(self) -> None:
        embedding = self.matrix("model.embed_tokens")
        rotation, visible = self.rotation(), self.visible()
        x = self.floats(*(self.op("Gather", part, "input_ids") for part in embedding))
        for layer in range(self.config.num_hidden_layers):
            module = f"model.layers.{layer}"
            normed = self.norm(x, f"{module}.input_layernorm")
            x = self.op("Add", x, self.attention(normed, layer, rotation, visible))
            normed = self.norm(x, f"{module}.post_attention_layernorm")
            x = self.op("Add", x, self.feed_forward(normed, f"{module}.mlp"))
        x = self.norm(x, "model.norm")
        self.product(x, embedding, to_name="logits")


def cache_names(prefix: str, layer: int) -> list[str]:
    return [f"{prefix}.{layer}.key", f"{prefix}.{layer}.value"]


def build(config: LlamaConfig, weights: Weights) -> onnx.ModelProto:
    graph = Graph(config, weights)
    graph.llama()
    batch, new, total = "batch_size", "sequence_length", "total_sequence_length"
    describe = helper.make_tensor_value_info

    def cache(prefix: str, length: str) -> list[onnx.ValueInfoProto]:
        shape = [batch, config.num_key_value_heads, length, config.head_dim]
        layers = range(config.num_hidden_layers)
        return [
            describe(n, TensorProto.FLOAT, shape) for i in layers for n in cache_names(prefix, i)
        ]

    inputs = [
        describe("input_ids", TensorProto.INT64, [batch, new]),
        describe("attention_mask", TensorProto.INT64, [MASK_ROWS, total]),
        describe("position_ids", TensorProto.INT64, [batch, new]),
        *cache("past_key_values", "past_sequence_length"),
    ]
    outputs = [
        describe("logits", TensorProto.FLOAT, [batch, new, config.vocab_size]),
        *cache("present", total),
    ]
    model = helper.make_model_gen_version(
        helper.make_graph(graph.nodes, "madi", inputs, outputs, graph.stored),
        opset_imports=[helper.make_opsetid("", OPSET)],
    )
    onnx.checker.check_model(model)
    return model


def read_weights(model: onnx.ModelProto) -> Weights:
    stored = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
    return {
        name: value.astype(np.float32) * stored.get(name + SCALE, np.float32(1))
        for name, value in stored.items()
        if name.endswith(".weight")
    }
