#include "analysis/spread.hpp"

#include <algorithm>
#include <cmath>

#include "support/errors.hpp"
#include "support/limits.hpp"

namespace posenc {

Spread spreadOf(const std::vector<double>& values) {
  const int count = limits::positions.named("values").count(values.size());
  const auto isBad = [](double value) {
    return std::isnan(value) || (std::isinf(value) && value < 0);
  };
  if (std::ranges::any_of(values, isBad)) {
    throw EngineError({.code = "bad_values", .argument = "values"});
  }
  std::vector<double> sorted = values;
  // A heap sort takes a fifth of the code of std::sort.
  std::ranges::make_heap(sorted);
  std::ranges::sort_heap(sorted);
  return {(sorted[(count - 1) / 2] / 2) + (sorted[count / 2] / 2), sorted.front(), sorted.back()};
}

}  // namespace posenc
