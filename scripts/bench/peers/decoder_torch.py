"""A language model in PyTorch, for the decoder's benchmark.

    python decoder_torch.py FOLDER TOKENS            prints the median milliseconds, on one thread
    python decoder_torch.py FOLDER TOKENS OUT.onnx   exports it for that many tokens
"""

import statistics
import sys
import time

import torch
from transformers import AutoModelForCausalLM


class Logits(torch.nn.Module):
    def __init__(self, folder: str) -> None:
        super().__init__()
        self.model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        return self.model(tokens, use_cache=False).logits


def milliseconds(model: Logits, tokens: torch.Tensor) -> float:
    began = time.perf_counter()
    model(tokens)
    return 1000 * (time.perf_counter() - began)


if __name__ == "__main__":
    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    folder, count, *out = sys.argv[1:]
    model, tokens = Logits(folder).eval(), torch.arange(int(count))[None]
    if out:
        torch.onnx.export(model, (tokens,), out[0], input_names=["tokens"], output_names=["logits"], external_data=False)
    else:
        print(statistics.median([milliseconds(model, tokens) for _ in range(6)][1:]))
