#pragma once

#include <string>
#include <vector>

#include "support/range.hpp"

namespace posenc {

/// A practice problem with one defensible answer. Which fields count depends on its kind.
struct Practice {
  /// "cell": compute PE(position, column). "position": say which of `candidates` a vector encodes.
  /// "scheme": say which fixed scheme drew a table of `positions` rows.
  std::string kind;
  std::string scheme = "sinusoidal";
  int dimensions = 0;
  int position = 0;
  int column = 0;
  int positions = 0;
  double tolerance = 0;
  std::vector<double> candidates{};
};

/// The kinds take turns as `round` counts up.
Practice practiceProblem(Unchecked seed, Unchecked round);

}  // namespace posenc
