#pragma once

#include <algorithm>

#include "support/exponential.hpp"
#include "support/rows.hpp"

namespace posenc {

/// Each row of scores becomes weights that sum to 1, in place.
template <class T>
void softmax(View<T> scores) {
  const Index count = scores.cols();
  for (Index row = 0; row < scores.rows(); ++row) {
    T* x = rowOf(scores, row);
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
  }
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
