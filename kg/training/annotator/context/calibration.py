"""Scales each head's scores, so that its probabilities hold on text that it has not seen."""

from collections import defaultdict
from collections.abc import Sequence

import torch
from torch import Tensor

from kg.training.annotator.context.examples import Example
from kg.training.annotator.context.network import Heads, surprise
from kg.training.annotator.context.tuning import stored_states

_OUTPUTS = {"name": ("name",), "role": ("role",), "link": ("link", "plain_link", "new")}
_SCALES = torch.linspace(0.5, 1.5, 21).tolist()


@torch.no_grad()
def calibrate(heads: Heads, held_out: Sequence[Example]) -> None:
    for name, (scores, right) in answers(heads, held_out).items():
        losses = [float(surprise(scale * scores, right).sum()) for scale in _SCALES]
        scale = _SCALES[losses.index(min(losses))]
        for output in _OUTPUTS[name]:
            for values in heads.get_submodule(output).parameters():
                values.mul_(scale)


@torch.no_grad()
def answers(heads: Heads, examples: Sequence[Example]) -> dict[str, tuple[Tensor, Tensor]]:
    """Return each head's scores for settled examples, and which of them are right."""
    heads.eval()
    parts = defaultdict(list)
    for start in range(0, len(examples), 8):
        batch = examples[start : start + 8]
        with torch.autocast("cpu", torch.bfloat16):
            for name, answer in heads(batch, stored_states(batch)).items():
                parts[name].append(answer)
    return {
        name: (torch.cat([scores.float() for scores, _ in own]), torch.cat([r for _, r in own]))
        for name, own in parts.items()
    }
