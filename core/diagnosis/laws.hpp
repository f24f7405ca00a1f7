#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "diagnosis/waves.hpp"

namespace posenc {

/// A rule that gives every measured frequency.
struct Law {
  /// What the exponent, or the curve, is called; empty for the paper's.
  std::string_view kind;
  std::string_view exponent;
  double base = 0;
  /// What the first pair's frequency, if it is not 1, is read as.
  std::string_view firstKind{};
  /// That frequency; or for a curve, how many times slower its slowest pairs are.
  double factor = 1;
  /// The length of context for which a curve was made.
  double context = 0;
  /// What YaRN multiplies the waves by.
  double gain = 1;
  std::vector<double> frequencies{};
};

/// Tries c · rⁱ with c free, then the curves of Llama 3 and YaRN. With RoPE on part of a head,
/// `wholeWidth` is more than the pairs' own.
std::optional<Law> lawOf(const std::vector<MeasuredPair>& pairs, double meantBase, int wholeWidth);

/// The base that the fastest pairs follow: the one that was meant, unless another round one does.
double leadingBase(const std::vector<MeasuredPair>& pairs, double meantBase);

/// The r of c · rⁱ, if the frequencies follow that with any numbers at all; else NaN.
double commonRatio(const std::vector<MeasuredPair>& pairs);

/// Four numbers for each run of pairs that stand alike to the `expected` frequencies: its first and
/// last pair, and their frequencies as multiples of those. 0 is standing still, and NaN no wave.
std::vector<double> runsOf(const std::vector<MeasuredPair>& pairs,
                           const std::vector<double>& expected);

}  // namespace posenc
