#include "support/random.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

namespace posenc {

Random::Random(int seed, std::string_view purpose) : state_(static_cast<std::uint64_t>(seed)) {
  state_ = bits();
  for (const char letter : purpose) state_ = bits() ^ static_cast<unsigned char>(letter);
}

std::uint64_t Random::bits() {
  state_ += 0x9E3779B97F4A7C15U;
  std::uint64_t mixed = state_;
  mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
  mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
  return mixed ^ (mixed >> 31U);
}

double Random::uniform() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }

double Random::normal() {
  const double radius = std::sqrt(-2 * std::log(1 - uniform()));
  return radius * std::cos(2 * std::numbers::pi * uniform());
}

int Random::below(int count) {
  return static_cast<int>(((bits() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
}

std::vector<int> Random::permutation(int count) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  for (int last = count - 1; last > 0; --last) std::swap(order[last], order[below(last + 1)]);
  return order;
}

std::vector<int> Random::reordering(int count) {
  std::vector<int> order = permutation(count);
  while (count > 1 && std::ranges::is_sorted(order)) order = permutation(count);
  return order;
}

}  // namespace posenc
