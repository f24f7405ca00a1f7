#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace posenc {

/// SplitMix64. Floats come straight from its bits, because the standard distributions differ
/// between libraries and a seed must give the same numbers everywhere.
class Random {
 public:
  /// Each purpose has a stream of its own, so drawing for one never shifts another.
  Random(int seed, std::string_view purpose);

  std::uint64_t bits();
  /// In [0, 1).
  double uniform();
  /// In [-bound, bound).
  double within(double bound) { return ((2 * uniform()) - 1) * bound; }
  double normal();
  /// In [0, count).
  int below(int count);
  std::vector<int> permutation(int count);
  /// A permutation that moves something, if there are two items or more.
  std::vector<int> reordering(int count);

 private:
  std::uint64_t state_;
};

}  // namespace posenc
