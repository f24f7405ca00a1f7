import numpy as np

# %% none
def encode(x):
    return x

# %% index
def encode(x):
    n, d = x.shape
    table = np.zeros((n, d))
    table[:, 0] = np.arange(n)
    return x + table

# %% fraction
def encode(x):
    n, d = x.shape
    table = np.zeros((n, d))
    table[:, 0] = np.linspace(0, 1, n)
    return x + table

# %% binary
def encode(x):
    p, j = np.indices(x.shape)
    return x + (p >> j) % 2

# %% sinusoidal
def encode(x, base=10000.0):
    p, j = np.indices(x.shape)
    angle = p / base ** (2 * (j // 2) / x.shape[1])
    return x + np.where(j % 2 == 0, np.sin(angle), np.cos(angle))

# %% learned
def make_table(rows, d):
    return np.random.normal(0, 0.5, (rows, d))

def encode(x, table):
    return x + table[: len(x)]

def descend(table, x_gradient, rate):
    table[: len(x_gradient)] -= rate * x_gradient

# %% random
def make_table(rows, d):
    return np.random.normal(0, 0.5, (rows, d))

def encode(x, table):
    return x + table[: len(x)]

# %% rope
def rotate(q, base=10000.0, half_split=False):
    n, d = q.shape
    i = np.arange(d // 2)
    angle = np.outer(np.arange(n), base ** (-2 * i / d))
    a, b = (i, i + d // 2) if half_split else (2 * i, 2 * i + 1)
    out = q.copy()
    out[:, a] = q[:, a] * np.cos(angle) - q[:, b] * np.sin(angle)
    out[:, b] = q[:, a] * np.sin(angle) + q[:, b] * np.cos(angle)
    return out

# %% alibi
def score_bias(n, heads):
    m = 2 ** int(np.log2(heads))
    h = np.arange(heads)
    slopes = 2.0 ** (-8 * np.where(h < m, h + 1, h - m + 0.5) / m)
    query, key = np.indices((n, n))
    return -slopes[:, None, None] * np.abs(key - query)

# %% t5
def score_bias(n, weights, causal=False):  # weights: (heads, 32)
    query, key = np.indices((n, n))
    distance = np.maximum(query - key, 0) if causal else np.abs(key - query)
    size, side = (32, 0) if causal else (16, 16 * (key > query))
    exact = size // 2
    far = np.log2(np.maximum(distance, exact) / exact) / np.log2(128 / exact)
    wide = np.minimum(exact + (far * exact).astype(int), size - 1)
    return weights[:, side + np.where(distance < exact, distance, wide)]

# %% lstm
def read(x, w, u, b):  # w, u: (4 * d, d)
    sigmoid = lambda z: 1 / (1 + np.exp(-z))
    h = c = np.zeros(x.shape[1])
    for token in x:
        i, f, g, o = np.split(w @ token + u @ h + b, 4)
        c = sigmoid(f) * c + sigmoid(i) * np.tanh(g)
        h = sigmoid(o) * np.tanh(c)
        yield h

# %% formula
import math

def cell(p, j, i, d, n):
    return math.sin(p * (j + 1) / 5)

def encode(x):
    n, d = x.shape
    rows = [[float(cell(p, j, j // 2, d, n)) for j in range(d)] for p in range(n)]
    return x + np.array(rows)

# %% sinusoidal2d
def encode(x, side, base=10000.0):
    half = x.shape[1] // 2
    p, j = np.indices(x.shape)
    place, j = np.where(j < half, p // side, p % side), j % half
    angle = place / base ** (2 * (j // 2) / half)
    return x + np.where(j % 2 == 0, np.sin(angle), np.cos(angle))

# %% rope2d
def rotate(q, side, base=10000.0):
    n, d = q.shape
    p, speed = np.arange(n), base ** (-4 * np.arange(d // 4) / d)
    angle = np.hstack([np.outer(p // side, speed), np.outer(p % side, speed)])
    z = (q[:, 0::2] + 1j * q[:, 1::2]) * np.exp(1j * angle)
    return np.stack([z.real, z.imag], -1).reshape(n, d)
