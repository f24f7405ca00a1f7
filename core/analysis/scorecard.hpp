#pragma once

#include <vector>

#include "encoding/tables.hpp"

namespace posenc {

/// One wish for a position scheme, measured at each position of a sentence.
struct Criterion {
  std::vector<double> curve;
  double least = 0;
  double most = 0;
  bool holds = false;
};

struct Scorecard {
  /// The largest size of a number in the vector. It holds if none is above 1.
  Criterion bounded;
  /// The distance to the nearest other position. It holds if none is 0.
  Criterion unique;
  /// The distance to the same position in a sentence twice as long. It holds if all are 0.
  Criterion stable;
  /// The distance to the next position. It holds if all are equal.
  Criterion even;
  /// PE(p) · PE(p + offset). It holds if, for every offset, all are equal.
  Criterion relative;
  /// The offset that `relative` shows: the first that fails, or else 1.
  int offset = 1;
};

Scorecard scorecardOf(const EncodingRequest& encoding, Unchecked words);
Scorecard scorecardOfTable(const Table& table);

}  // namespace posenc
