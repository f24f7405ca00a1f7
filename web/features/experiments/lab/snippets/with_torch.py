import torch

# %% none
def encode(x):
    return x

# %% index
def encode(x):
    n, d = x.shape
    table = torch.zeros(n, d)
    table[:, 0] = torch.arange(n)
    return x + table

# %% fraction
def encode(x):
    n, d = x.shape
    table = torch.zeros(n, d)
    table[:, 0] = torch.linspace(0, 1, n)
    return x + table

# %% binary
def encode(x):
    n, d = x.shape
    p, j = torch.arange(n)[:, None], torch.arange(d)
    return x + (p >> j) % 2

# %% sinusoidal
def encode(x, base=10000.0):
    n, d = x.shape
    p, j = torch.arange(n)[:, None], torch.arange(d)
    angle = p / base ** (2 * (j // 2) / d)
    return x + torch.where(j % 2 == 0, angle.sin(), angle.cos())

# %% learned
def make_table(rows, d):
    return torch.nn.Parameter(0.5 * torch.randn(rows, d))

def encode(x, table):
    return x + table[: len(x)]

# %% random
def make_table(rows, d):
    return 0.5 * torch.randn(rows, d)

def encode(x, table):
    return x + table[: len(x)]

# %% rope
def rotate(q, base=10000.0, half_split=False):
    n, d = q.shape
    i = torch.arange(d // 2)
    angle = torch.arange(n)[:, None] * base ** (-2 * i / d)
    a, b = (i, i + d // 2) if half_split else (2 * i, 2 * i + 1)
    out = q.clone()
    out[:, a] = q[:, a] * angle.cos() - q[:, b] * angle.sin()
    out[:, b] = q[:, a] * angle.sin() + q[:, b] * angle.cos()
    return out

# %% alibi
def score_bias(n, heads):
    m = 2 ** (heads.bit_length() - 1)
    h = torch.arange(heads)
    slopes = 2.0 ** (-8 * torch.where(h < m, h + 1, h - m + 0.5) / m)
    offset = torch.arange(n) - torch.arange(n)[:, None]
    return -slopes[:, None, None] * offset.abs()

# %% t5
def score_bias(n, weights, causal=False):  # weights: (heads, 32)
    offset = torch.arange(n) - torch.arange(n)[:, None]
    distance = (-offset).clamp(min=0) if causal else offset.abs()
    size, side = (32, 0) if causal else (16, 16 * (offset > 0))
    exact = size // 2
    far = (distance.clamp(min=exact) / exact).log2() / torch.tensor(128 / exact).log2()
    wide = (exact + (far * exact).long()).clamp(max=size - 1)
    return weights[:, side + torch.where(distance < exact, distance, wide)]

# %% lstm
def make_lstm(d):
    return torch.nn.LSTM(d, d)

def read(x, lstm):
    return lstm(x)[0]

# %% formula
import math
import numpy as np

def cell(p, j, i, d, n):
    return math.sin(p * (j + 1) / 5)

def encode(x):
    n, d = x.shape
    rows = [[float(cell(p, j, j // 2, d, n)) for j in range(d)] for p in range(n)]
    return x + torch.tensor(rows)

# %% sinusoidal2d
def encode(x, side, base=10000.0):
    n, d = x.shape
    p, j, half = torch.arange(n)[:, None], torch.arange(d), d // 2
    place, j = torch.where(j < half, p // side, p % side), j % half
    angle = place / base ** (2 * (j // 2) / half)
    return x + torch.where(j % 2 == 0, angle.sin(), angle.cos())

# %% rope2d
def rotate(q, side, base=10000.0):
    n, d = q.shape
    p, speed = torch.arange(n)[:, None], base ** (-4 * torch.arange(d // 4) / d)
    angle = torch.cat([p // side * speed, p % side * speed], -1)
    z = torch.complex(q[:, 0::2], q[:, 1::2]) * torch.exp(1j * angle)
    return torch.view_as_real(z).reshape(n, d)
