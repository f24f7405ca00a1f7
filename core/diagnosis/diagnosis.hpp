#pragma once

#include <vector>

#include "diagnosis/hypotheses.hpp"

namespace posenc {

struct Difference {
  /// −1 if every cell is within rounding of the paper's.
  int row = -1;
  int column = -1;
  double found = 0;
  double expected = 0;
};

struct Diagnosis {
  /// Best first: the paper's base, then the roundest, then the fewest kinds. Empty if none fits.
  std::vector<Hypothesis> hypotheses;
  /// False if the table is too small or too rounded to tell different formulas apart.
  bool conclusive = true;
  Difference firstDifference;
};

Diagnosis diagnose(const Table& table);

/// The table minus the paper's of the same size.
Table differenceFromPaper(const Table& table);

}  // namespace posenc
