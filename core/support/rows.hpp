#pragma once

#include "support/matrix.hpp"

// Plain loops, because Eigen's set-up for each row costs more than the work on rows this short.

namespace posenc {

template <class T>
void addRow(const T* source, T* out, Index count) {
#pragma omp simd
  for (Index i = 0; i < count; ++i) out[i] += source[i];
}

template <class T>
T dot(const T* left, const T* right, Index count) {
  T sum = 0;
#pragma omp simd reduction(+ : sum)
  for (Index i = 0; i < count; ++i) sum += left[i] * right[i];
  return sum;
}

/// out += source
template <class T>
void addTo(const View<T>& source, View<T> out) {
  for (Index row = 0; row < out.rows(); ++row)
    addRow(rowOf(source, row), rowOf(out, row), out.cols());
}

}  // namespace posenc
