#pragma once

#include <cmath>
#include <string>

#include "model/parameters.hpp"

namespace posenc {

/// Layer normalization (Ba et al. 2016), on each row of (rows, width):
///
///   y = unit · gain + shift,   unit = (x − mean) / √(variance + ε)
template <class T>
class LayerNorm {
 public:
  [[gnu::cold]] LayerNorm(Parameters<T>& parameters, const std::string& name, Index width)
      : gain_(parameters.constant(name + ".weight", 1, width, 1)),
        shift_(parameters.constant(name + ".bias", 1, width, 0)) {}

  /// Keeps each row's `unit` and its scale, for `backward`.
  View<T> forward(const View<T>& input) {
    const Index width = input.cols();
    const T share = 1 / static_cast<T>(width);
    const T* gain = gain_.value.data();
    const T* shift = shift_.value.data();
    View<T> output = output_.shaped(input.rows(), width);
    View<T> normalized = normalized_.shaped(input.rows(), width);
    View<T> scales = scales_.shaped(input.rows(), 1);
    for (Index row = 0; row < input.rows(); ++row) {
      const T* x = rowOf(input, row);
      T sum = 0;
#pragma omp simd reduction(+ : sum)
      for (Index i = 0; i < width; ++i) sum += x[i];
      const T mean = sum * share;
      T squares = 0;
#pragma omp simd reduction(+ : squares)
      for (Index i = 0; i < width; ++i) squares += (x[i] - mean) * (x[i] - mean);
      const T scale = scales(row, 0) = 1 / std::sqrt((squares * share) + epsilon);
      T* unit = rowOf(normalized, row);
      T* out = rowOf(output, row);
#pragma omp simd
      for (Index i = 0; i < width; ++i) {
        const T value = (x[i] - mean) * scale;
        unit[i] = value;
        out[i] = (value * gain[i]) + shift[i];
      }
    }
    return output;
  }

  /// In place. Moving a row's mean or its length changes nothing, so the gradient loses its own
  /// mean, and its part along `unit`.
  View<T> backward(View<T> gradient) {
    const Index width = gradient.cols();
    const T share = 1 / static_cast<T>(width);
    const T* gain = gain_.value.data();
    T* gainGradient = gain_.gradient.data();
    T* shiftGradient = shift_.gradient.data();
    const View<T> normalized = normalized_.view();
    const View<T> scales = scales_.view();
    for (Index row = 0; row < gradient.rows(); ++row) {
      const T* unit = rowOf(normalized, row);
      T* g = rowOf(gradient, row);
      T sum = 0;
      T along = 0;
#pragma omp simd reduction(+ : sum, along)
      for (Index i = 0; i < width; ++i) {
        const T scaled = g[i] * gain[i];
        gainGradient[i] += g[i] * unit[i];
        shiftGradient[i] += g[i];
        sum += scaled;
        along += scaled * unit[i];
        g[i] = scaled;
      }
      const T scale = scales(row, 0);
#pragma omp simd
      for (Index i = 0; i < width; ++i) {
        g[i] = (g[i] - (sum * share) - (unit[i] * (along * share))) * scale;
      }
    }
    return gradient;
  }

  View<T> output() { return output_.view(); }

 private:
  static constexpr T epsilon = static_cast<T>(1e-5);

  Parameter<T>& gain_;
  Parameter<T>& shift_;
  Buffer<T> output_;
  Buffer<T> normalized_;
  Buffer<T> scales_;
};

}  // namespace posenc
