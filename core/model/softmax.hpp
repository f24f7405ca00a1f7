#pragma once

#include <algorithm>

#include "support/exponential.hpp"
#include "support/lanes.hpp"
#include "support/rows.hpp"

namespace posenc {

/// A softmax weight is exp(score − largest) / sum.
template <class T>
struct Normalizer {
  T largest;
  T sum;
};

/// Four running maxima and no branch: which score is the largest cannot be predicted.
template <class T>
T largestOf(const T* x, Index count) {
  constexpr Index width = widthOf<Lanes<T>, T>;
  Lanes<T> most = Lanes<T>{} + x[0];
  Index i = 0;
  for (; i + width <= count; i += width) {
    const auto next = load<Lanes<T>>(x + i);
    most = most < next ? next : most;
  }
  for (; i < count; ++i) most = most < x[i] ? Lanes<T>{} + x[i] : most;
  T largest = most[0];
  for (Index lane = 1; lane < width; ++lane) largest = std::max<T>(largest, most[lane]);
  return largest;
}

/// Scores become weights that sum to 1, in place. Taking off the largest first changes no weight,
/// and keeps exp from overflowing.
template <class T>
Normalizer<T> softmaxRow(T* x, Index count) {
  const T largest = largestOf(x, count);
  T sum = 0;
#pragma omp simd reduction(+ : sum)
  for (Index i = 0; i < count; ++i) {
    x[i] = exponential(x[i] - largest);
    sum += x[i];
  }
  const T share = 1 / sum;
#pragma omp simd
  for (Index i = 0; i < count; ++i) x[i] *= share;
  return {largest, sum};
}

template <class T>
void softmax(View<T> scores) {
  for (Index row = 0; row < scores.rows(); ++row) softmaxRow(rowOf(scores, row), scores.cols());
}

/// In place: dscore = weight · (dweight − the weighted average of the row's dweights).
template <class T>
void softmaxBackward(const View<T>& weights, View<T> gradient) {
  const Index count = weights.cols();
  for (Index row = 0; row < weights.rows(); ++row) {
    const T* weight = rowOf(weights, row);
    T* g = rowOf(gradient, row);
    const T expected = dot(weight, g, count);
#pragma omp simd
    for (Index i = 0; i < count; ++i) g[i] = weight[i] * (g[i] - expected);
  }
}

}  // namespace posenc
