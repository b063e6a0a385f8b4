"""Writes a tuned BERT as int8 ONNX.

The graph is built from ONNX Runtime's fused operators directly: tracing gives a slower one.
It takes one unpadded sequence, so no other text can influence the quantisation of a sentence.
"""

import logging
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic

Weights = Mapping[str, NDArray[np.float32]]
RUNTIME_DOMAIN = "com.microsoft"
EPSILON = 1e-12


def export_encoder(weights: Weights, layers: int, attention_heads: int, path: Path) -> None:
    """`weights` is the state of a transformers BertModel."""
    graph = _Graph(weights)
    states = graph.embeddings()
    for layer in range(layers):
        states = graph.layer(states, f"encoder.layer.{layer}", attention_heads)
    inputs = [
        helper.make_tensor_value_info(name, TensorProto.INT64, [1, "length"])
        for name in ("pieces", "cases", "places")
    ]
    _quantise(graph.model(inputs, states), path)


def export_context(
    weights: Weights, layers: int, frozen: int, attention_heads: int, path: Path
) -> None:
    """`weights` is the state of ContextLayers, whose tables are looked up outside the graph."""
    graph = _Graph(weights)
    states = graph.add_and_norm(["words", "places"], "bert.embeddings.LayerNorm")
    for layer in range(layers):
        if layer == frozen:
            states = graph.add(states, graph.add(graph.linear("below", "inlet"), "traits"))
        states = graph.layer(states, f"bert.encoder.layer.{layer}", attention_heads)
    inputs = [
        helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, "length", None])
        for name in ("words", "places", "below", "traits")
    ]
    _quantise(graph.model(inputs, graph.add(states, graph.linear("below", "bypass"))), path)


def in_bytes(table: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Give each row its own int8 scale: one for the whole table is far too coarse."""
    scales = np.abs(table).max(axis=1, keepdims=True).clip(min=EPSILON) / 127
    return np.rint(table / scales).astype(np.int8), scales


def _quantise(model: onnx.ModelProto, path: Path) -> None:
    logging.getLogger().addFilter(lambda record: "pre-processing" not in record.getMessage())
    quantize_dynamic(
        model,
        path,
        op_types_to_quantize=["MatMul", "Attention"],
        weight_type=QuantType.QInt8,
        per_channel=True,
        reduce_range=True,  # Full-range weights overflow on processors without VNNI.
        extra_options={"DefaultTensorType": TensorProto.FLOAT},
    )


class _Graph:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def embeddings(self) -> str:
        cases, positions = (
            self._node("Gather", [self._weight(f"embeddings.{table}_embeddings.weight"), ids])
            for table, ids in (("token_type", "cases"), ("position", "places"))
        )
        inputs = [self._node("Add", [self._pieces(), cases]), positions]
        return self.add_and_norm(inputs, "embeddings.LayerNorm")

    def layer(self, states: str, name: str, heads: int) -> str:
        parts = [f"{name}.attention.self.{part}" for part in ("query", "key", "value")]
        weight = np.concatenate([self._weights[f"{part}.weight"].T for part in parts], axis=1)
        bias = np.concatenate([self._weights[f"{part}.bias"] for part in parts])
        inputs = [states, self._constant(weight), self._constant(bias)]
        attended = self._node("Attention", inputs, domain=RUNTIME_DOMAIN, num_heads=heads)
        states = self._residual(attended, states, f"{name}.attention.output")
        dense = f"{name}.intermediate.dense"
        inputs = [self._product(states, dense), self._weight(f"{dense}.bias")]
        inner = self._node("BiasGelu", inputs, domain=RUNTIME_DOMAIN)
        return self._residual(inner, states, f"{name}.output")

    def add(self, one: str, other: str) -> str:
        return self._node("Add", [one, other])

    def linear(self, states: str, dense: str) -> str:
        return self.add(self._product(states, dense), self._weight(f"{dense}.bias"))

    def model(self, inputs: list[onnx.ValueInfoProto], output: str) -> onnx.ModelProto:
        states = helper.make_tensor_value_info(output, TensorProto.FLOAT, [1, "length", "width"])
        graph = helper.make_graph(self._nodes, "encoder", inputs, [states], self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME_DOMAIN, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=8)

    def _pieces(self) -> str:
        rows, factors = (
            self._node("Gather", [self._constant(values), "pieces"])
            for values in in_bytes(self._weights["embeddings.word_embeddings.weight"])
        )
        return self._node("Mul", [self._node("Cast", [rows], to=TensorProto.FLOAT), factors])

    def _residual(self, update: str, states: str, name: str) -> str:
        update = self.linear(update, f"{name}.dense")
        return self.add_and_norm([update, states], f"{name}.LayerNorm")

    def add_and_norm(self, terms: list[str], norm: str) -> str:
        gain, bias = self._weight(f"{norm}.weight"), self._weight(f"{norm}.bias")
        inputs = [self._node("Add", terms), gain, bias]
        return self._node("LayerNormalization", inputs, epsilon=EPSILON)

    def _product(self, states: str, dense: str) -> str:
        return self._node("MatMul", [states, self._constant(self._weights[f"{dense}.weight"].T)])

    def _weight(self, name: str) -> str:
        return self._constant(self._weights[name])

    def _constant(self, values: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.ascontiguousarray(values), name))
        return name

    def _node(self, operator: str, inputs: list[str], **settings: Any) -> str:
        name = f"{operator}{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [name], name=name, **settings))
        return name
