#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

namespace posenc {

inline double exponential(double x) { return std::exp(x); }

/// e^x within 3e-7 of its size, with no branch or call so that loops over it vectorize.
/// It gives exactly 0 below −60 (no subnormal numbers, which are slow) and saturates above 60.
inline float exponential(float x) {
  constexpr float reach = 60;
  // Adding 1.5 · 2^23 rounds to a whole number and leaves it in the low bits.
  constexpr float rounder = 12582912;
  const float clamped = std::min(std::max(x, -reach), reach);
  const float shifted = (clamped * 1.442695F) + rounder;  // NOLINT(modernize-use-std-numbers)
  const float twos = shifted - rounder;
  // ln 2 in two parts; the first has so few bits that its product is exact.
  const float rest = clamped - (twos * 0.69140625F) - (twos * 1.7409306e-3F);
  float series = 1.0F / 720;
  for (const float term : {1.0F / 120, 1.0F / 24, 1.0F / 6, 0.5F, 1.0F, 1.0F}) {
    series = (series * rest) + term;
  }
  const auto power = std::bit_cast<float>((std::bit_cast<std::uint32_t>(shifted) + 127U) << 23U);
  return x < -reach ? 0 : series * power;
}

template <class T>
T sigmoid(T x) {
  return 1 / (1 + exponential(-x));
}

}  // namespace posenc
