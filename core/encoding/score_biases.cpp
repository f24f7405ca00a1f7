#include "encoding/score_biases.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <ranges>

#include "support/limits.hpp"

namespace posenc {
namespace {

/// A whole number of any size, in base 2^32, with its lowest digit first.
using Digits = std::vector<std::uint32_t>;

Digits timesPower(Digits number, std::uint32_t factor, int exponent) {
  for (int round = 0; round < exponent; ++round) {
    std::uint64_t carry = 0;
    for (std::uint32_t& digit : number) {
      carry += std::uint64_t{digit} * factor;
      digit = static_cast<std::uint32_t>(carry);
      carry >>= 32U;
    }
    if (carry != 0) number.push_back(static_cast<std::uint32_t>(carry));
  }
  return number;
}

bool isLess(const Digits& left, const Digits& right) {
  if (left.size() != right.size()) return left.size() < right.size();
  return std::ranges::lexicographical_compare(std::views::reverse(left),
                                              std::views::reverse(right));
}

/// floor(wide · ln(distance / exact) / ln(farthest / exact)), for a distance below `farthest`.
int widenedBucket(int distance, int exact, int farthest, int wide) {
  const double estimate =
      wide * std::log(1.0 * distance / exact) / std::log(1.0 * farthest / exact);
  const int nearest = static_cast<int>(std::lround(estimate));
  if (std::abs(estimate - nearest) > 1e-6) return static_cast<int>(estimate);
  // Rounding may have crossed a boundary. Whole numbers settle on which side the distance lies.
  const Digits reached = timesPower(timesPower({1}, distance, wide), exact, nearest);
  const Digits boundary = timesPower(timesPower({1}, farthest, nearest), exact, wide);
  return isLess(reached, boundary) ? nearest - 1 : nearest;
}

}  // namespace

std::vector<double> alibiSlopes(Unchecked heads) {
  const int count = limits::slopeHeads.named("heads").integer(heads);
  const auto regular = static_cast<int>(std::bit_floor(static_cast<unsigned>(count)));
  std::vector<double> slopes(count);
  for (int head = 0; head < count; ++head) {
    // Heads past a power of two fall halfway between the first ones.
    const double place = head < regular ? head + 1 : head - regular + 0.5;
    slopes[head] = std::pow(2.0, -8 * place / regular);
  }
  return slopes;
}

int t5Bucket(Unchecked offset, const BucketRequest& request) {
  const int signedDistance = limits::offset.integer(offset);
  const int sides = request.bidirectional ? 2 : 1;
  const int perSide = limits::buckets.from(2.0 * sides).integer(request.buckets) / sides;
  const int exact = perSide / 2;
  const int farthest =
      limits::position.named("maxDistance").from(exact + 1).integer(request.maxDistance);

  const int side = request.bidirectional && signedDistance > 0 ? perSide : 0;
  const int distance =
      request.bidirectional ? std::abs(signedDistance) : std::max(-signedDistance, 0);
  if (distance < exact) return side + distance;
  if (distance >= farthest) return side + perSide - 1;
  return side + exact + widenedBucket(distance, exact, farthest, perSide - exact);
}

}  // namespace posenc
