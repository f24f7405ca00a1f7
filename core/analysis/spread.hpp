#pragma once

#include <vector>

namespace posenc {

struct Spread {
  double median = 0;
  double min = 0;
  double max = 0;
};

/// Of one figure over several seeds. Infinity, for "never", counts as the largest value.
/// Minus infinity is refused, as NaN is.
Spread spreadOf(const std::vector<double>& values);

}  // namespace posenc
