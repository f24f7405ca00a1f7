#pragma once

#include <vector>

#include "support/matrix.hpp"
#include "support/range.hpp"

namespace posenc {

struct Components {
  /// (rows, count): each centred row along each principal axis.
  Table coordinates;
  /// The share of the variance that each axis holds, largest first.
  std::vector<double> explained;
};

/// PCA. With `ofDirections`, rows are first scaled to length 1.
/// An axis points to the side where the first row lies, so that a map does not flip as it changes.
Components principalComponents(const Table& table, Unchecked count, bool ofDirections);

}  // namespace posenc
