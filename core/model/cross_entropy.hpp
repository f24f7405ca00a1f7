#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "model/softmax.hpp"

namespace posenc {

/// The target of a position that has no right answer.
inline constexpr int ignored = -1;

/// −ln of the probability that one row of scores gives its target, in nats.
/// The row is left holding the probabilities.
template <class T>
T negativeLogLikelihood(T* scores, Index symbols, int target) {
  const T score = scores[target];
  const Normalizer<T> normalizer = softmaxRow(scores, symbols);
  return std::log(normalizer.sum) + (normalizer.largest - score);
}

/// The mean loss over the rows that have a target. The scores are replaced by its gradient:
/// the probabilities, less 1 at the target, over the number of rows.
template <class T>
double crossEntropy(View<T> scores, std::span<const int> targets) {
  const auto counted = std::ssize(targets) - std::ranges::count(targets, ignored);
  const T share = 1 / static_cast<T>(counted);
  const Index symbols = scores.cols();
  double total = 0;
  for (Index row = 0; row < scores.rows(); ++row) {
    T* x = rowOf(scores, row);
    if (targets[row] == ignored) {
      std::fill_n(x, symbols, 0);
      continue;
    }
    total += negativeLogLikelihood(x, symbols, targets[row]);
    x[targets[row]] -= 1;
#pragma omp simd
    for (Index i = 0; i < symbols; ++i) x[i] *= share;
  }
  return total / static_cast<double>(counted);
}

}  // namespace posenc
