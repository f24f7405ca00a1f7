import type { Strings } from "../../../content/generated/strings.ts";

/**
 * Lines for a notebook. Every axis of the probe has a size of its own, so a count along the wrong one
 * shows. The ids neither start at 0 nor keep one step, so no offset can stand in for them.
 * Queries and keys are saved as one batch, so that both are checked.
 */
export const probeLines = ({
  added,
  rotary,
  ids,
  pair,
  assumed,
}: Strings["checker"]["probe"]): string => `import copy
import inspect
import numpy as np
import torch

def probe(f, shape, time_axis, ids=False, cos=None, sin=None):
    if isinstance(f, torch.nn.Module):
        f = copy.deepcopy(f).cpu().eval()
    names = list(inspect.signature(getattr(f, "forward", f)).parameters)
    is_pair = bool({"k", "xk", "key", "keys", "key_states"} & set(names[1:2]))
    xs = [torch.randn(shape) for _ in range(1 + is_pair)]
    p = torch.arange(shape[time_axis])
    if ids:
        p = 2 + p * 3 // 2
    if "cos" in names and cos is None:
        print("${assumed}")
        d = shape[-1]
        angles = p[None, :, None] / 10000 ** (torch.arange(0, d, 2) / d).repeat(2)
        cos, sin = angles.cos(), angles.sin()
    args = [x.clone() for x in xs] + [p.clone()] * ids
    for at, name in enumerate(names):
        if name in ("cos", "sin"):
            args.insert(at, cos if name == "cos" else sin)
    with torch.no_grad():
        ys = f(*args) if is_pair else [f(*args)]
    batch = 1 if time_axis % len(shape) == 0 else 0
    np.savez("probe.npz", input=torch.cat(xs, batch).numpy(),
             output=torch.cat(ys, batch).float().numpy(),
             positions=p.numpy(), time_axis=time_axis)

# ${added}
# probe(my_module, (3, 11, 16), time_axis=1)
# ${rotary}
# probe(my_module, (2, 3, 11, 16), time_axis=2)
# ${ids}
# probe(my_module, (2, 3, 11, 16), time_axis=2, ids=True)
# ${pair}
# probe(apply_rotary_pos_emb, (2, 3, 11, 16), time_axis=2, cos=my_cos, sin=my_sin)
`;

/** The call to `probe` for the signature that each course asks for. */
export const RECIPES = {
  "Stanford CS336":
    "probe(RotaryPositionalEmbedding(10000.0, 16, 32), (2, 3, 11, 16), time_axis=2, ids=True)",
  "Stanford CS224N":
    "probe(lambda x: apply_rotary_emb(x, precompute_rotary_emb(16, 32)), (2, 3, 11, 16), time_axis=2)",
  "CMU minLlama": "probe(lambda q, k: apply_rotary_emb(q, k, 16, 32), (2, 11, 3, 16), time_axis=1)",
};

export const SNIPPETS = {
  NumPy: `import numpy as np

positions, d = 50, 16
j = np.arange(d)
angles = np.arange(positions)[:, None] / 10000 ** (2 * (j // 2) / d)
table = np.where(j % 2 == 0, np.sin(angles), np.cos(angles))
np.save("table.npy", table)
`,
  PyTorch: `import numpy as np
import torch

positions, d = 50, 16
j = torch.arange(d)
angles = torch.arange(positions)[:, None] / 10000 ** (2 * (j // 2) / d)
table = torch.where(j % 2 == 0, angles.sin(), angles.cos())
np.save("table.npy", table.detach().cpu().float().numpy())
`,
};
