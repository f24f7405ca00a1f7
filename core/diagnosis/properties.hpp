#pragma once

#include <vector>

#include "support/matrix.hpp"

namespace posenc {

/// What can be said of a table without a formula.
struct TableProperties {
  double least = 0;
  double most = 0;
  bool isBounded = true;
  /// Whether sin² + cos² is 1 throughout, with neighbours or with halves as the pairs.
  bool hasUnitPairs = true;
  /// The first row that repeats an earlier one, after that one; empty if all rows differ.
  std::vector<double> equalRows;
  /// Each column's, in radians a row, from its first rows; NaN if it is no steady wave. Rows cannot
  /// tell a frequency above π from one below.
  std::vector<double> frequencies;
  std::vector<double> paperFrequencies;
  /// The columns whose frequency is the paper's, as far as rounding lets it be measured.
  int likePaper = 0;
};

/// A cell may be off by `rounding`. One that is NaN is passed over.
TableProperties propertiesOf(const Table& table, double rounding, double base);

}  // namespace posenc
