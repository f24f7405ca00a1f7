#pragma once

#include <optional>
#include <vector>

#include "diagnosis/precision.hpp"
#include "diagnosis/submission.hpp"

// The two families that are not one set of waves along the rows.

namespace posenc {

/// A table of an image's patches, as the table of its rows and the table of its columns.
struct Grid {
  Table down;
  Table across;
  /// A first row of zeros stands for the class token.
  bool hasClassToken = false;
};

/// There is one if each column follows only a patch's row, or only its column.
std::optional<Grid> gridOf(const Table& table, double tolerance);

/// A bias on attention's scores that is linear in the distance from query to key.
struct Bias {
  /// What each head loses for each position of distance, and how far that may be off.
  std::vector<double> slopes;
  std::vector<double> errors;

  [[nodiscard]] bool has(const std::vector<double>& expected, double sign = 1) const;
};

/// `queries` rows of the table belong to each head, and the last of them is at the last key.
std::optional<Bias> biasOf(const Table& table, int queries, const Precision& precision);

}  // namespace posenc
