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
