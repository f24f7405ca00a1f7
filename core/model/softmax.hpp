#pragma once

#include <algorithm>

#include "support/exponential.hpp"
#include "support/rows.hpp"

namespace posenc {

/// A softmax weight is exp(score − largest) / sum.
template <class T>
struct Normalizer {
  T largest;
  T sum;
};

/// Scores become weights that sum to 1, in place.
template <class T>
Normalizer<T> softmaxRow(T* x, Index count) {
  const T largest = *std::max_element(x, x + count);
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

/// Turns the weights' gradient into the scores', in place.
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
