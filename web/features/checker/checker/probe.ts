import type { Strings } from "../../../content/generated/strings.ts";

/**
 * Lines for a notebook. Every axis of the probe has a size of its own, so a count along the wrong one
 * shows. The ids neither start at 0 nor keep one step, so no offset can stand in for them.
 */
export const probeLines = ({
  added,
  rotary,
  ids,
}: Strings["checker"]["probe"]): string => `import copy
import numpy as np
import torch

def probe(f, shape, time_axis, ids=False):
    if isinstance(f, torch.nn.Module):
        f = copy.deepcopy(f).cpu().eval()
    x = torch.randn(shape)
    p = torch.arange(shape[time_axis])
    if ids:
        p = 2 + p * 3 // 2
    with torch.no_grad():
        y = f(x.clone(), p.clone()) if ids else f(x.clone())
    np.savez("probe.npz", input=x.numpy(), output=y.float().numpy(),
             positions=p.numpy(), time_axis=time_axis)

# ${added}
# probe(my_module, (3, 11, 16), time_axis=1)
# ${rotary}
# probe(my_module, (2, 3, 11, 16), time_axis=2)
# ${ids}
# probe(my_module, (2, 3, 11, 16), time_axis=2, ids=True)
`;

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
