"""Runs each snippet by itself, as a student would paste it, against the engine's values."""

import json
import re
import sys
from pathlib import Path

import numpy as np
import torch

# The engine's tables and PyTorch's defaults are float32.
TOLERANCE = 2e-5

folder, engine = Path(sys.argv[1]), json.loads(Path(sys.argv[2]).read_text())
rows = np.array(engine["x"])
n, d = rows.shape
torch.manual_seed(0)
np.random.seed(0)


def table(name):
    return np.reshape(engine[name], (n, d))


def lstm_pairs(code, x, is_torch):
    """The engine does not hand out an LSTM's states, so both are held to PyTorch's own cell."""
    lstm = code["make_lstm"](d) if is_torch else torch.nn.LSTM(d, d)
    cell, state, states = torch.nn.LSTMCell(d, d), None, []
    cell.load_state_dict({name[:-3]: value for name, value in lstm.state_dict().items()})
    for token in torch.tensor(rows, dtype=torch.float32):
        state = cell(token, state)
        states.append(state[0].tolist())
    w, u, b, c = (each.detach().numpy() for each in lstm.parameters())
    yield (code["read"](x, lstm) if is_torch else np.array(list(code["read"](x, w, u, b + c)))), states


def table_pairs(scheme, code, x, array, is_torch):
    yield code["encode"](x, array(table(scheme))), rows + table(scheme)
    # The draws are the library's own, so only their spread can match, to a tenth.
    made = code["make_table"](n, d)
    yield array([made.shape[0], made.shape[1], round(made.std().item(), 1)]), [n, d, round(table(scheme).std(), 1)]
    if is_torch:
        yield array(made.requires_grad), scheme == "learned"
    elif scheme == "learned":
        before = made.copy()
        code["descend"](made, x[:3], 0.1)
        yield before - made, np.vstack([0.1 * rows[:3], np.zeros((n - 3, d))])


def pairs(scheme, code, array, is_torch):
    """What a snippet gives, and what it should."""
    x, side = array(rows), engine["side"]
    if scheme == "none":
        yield code["encode"](x), rows
    elif scheme in ("learned", "random"):
        yield from table_pairs(scheme, code, x, array, is_torch)
    elif scheme == "lstm":
        yield from lstm_pairs(code, x, is_torch)
    elif scheme == "rope":
        yield code["rotate"](x), engine["rope"]
        yield code["rotate"](x, base=100, half_split=True), engine["ropeInHalvesAt100"]
    elif scheme == "rope2d":
        yield code["rotate"](x, side), engine["rope2d"]
    elif scheme == "alibi":
        distances = [[abs(key - query) for key in range(n)] for query in range(n)]
        for slopes in engine["slopes"]:
            yield code["score_bias"](n, len(slopes)), -np.multiply.outer(slopes, distances)
    elif scheme == "t5":
        numbers = array([range(32)])
        for name, causal in ("buckets", False), ("causalBuckets", True):
            yield code["score_bias"](len(engine[name]), numbers, causal), [engine[name]]
    elif scheme == "sinusoidal2d":
        yield code["encode"](x, side), rows + table(scheme)
    else:
        yield code["encode"](x), rows + table(scheme)
        if scheme == "sinusoidal":
            yield code["encode"](x, base=100), rows + table("sinusoidalAt100")


def gap(given, wanted):
    given, wanted = np.array(given.tolist(), float), np.array(wanted, float)
    return np.abs(given - wanted).max() if given.shape == wanted.shape else np.inf


LIBRARIES = {
    "numpy": lambda values: np.array(values, float),
    "torch": lambda values: torch.tensor(np.array(values, np.float32)),
}
results = []
for library, array in LIBRARIES.items():
    source = (folder / f"with_{library}.py").read_text()
    imports, *pieces = re.split(r"^# %% (\w+)\n", source, flags=re.M)
    for scheme, lines in zip(pieces[::2], pieces[1::2]):
        code = {}
        exec(imports + lines, code)
        worst = np.max([gap(*pair) for pair in pairs(scheme, code, array, library == "torch")])
        results.append(worst <= TOLERANCE)
        print(f"{library:6}{scheme:14}{worst:9.1e}  {'ok' if results[-1] else 'DIFFERS'}")
print(f"{sum(results)} of {len(results)} snippets agree within {TOLERANCE}.")
sys.exit(not (results and all(results)))
