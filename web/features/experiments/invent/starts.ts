/** Formulas to start from. */
export const STARTS = {
  paper: "sin(p / 10000**(2*i/d)) if j % 2 == 0 else cos(p / 10000**(2*i/d))",
  bits: "(p >> j) & 1",
  zigzag: "2 * abs(p / 2**(j/2) % 2 - 1) - 1",
  bump: "exp(-(p - j)**2 / 8)",
};
