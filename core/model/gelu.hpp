#pragma once

#include "support/exponential.hpp"
#include "support/matrix.hpp"

namespace posenc {

/// GELU (Hendrycks and Gimpel 2016, §2), in its tanh form:
///
///   y = x · gate,   gate = (1 + tanh u) / 2,   u = √(2/π) (x + 0.044715 x³)
template <class T>
class Gelu {
 public:
  /// The gate is computed as sigmoid(2u), which is the same.
  static T gateOf(T x) { return sigmoid(x * (linear + (cubic * x * x))); }

  View<T> forward(const View<T>& input) {
    const Index width = input.cols();
    View<T> output = output_.shaped(input.rows(), width);
    View<T> gates = gates_.shaped(input.rows(), width);
    for (Index row = 0; row < input.rows(); ++row) {
      const T* x = rowOf(input, row);
      T* gate = rowOf(gates, row);
      T* out = rowOf(output, row);
#pragma omp simd
      for (Index i = 0; i < width; ++i) {
        const T open = gateOf(x[i]);
        out[i] = x[i] * open;
        gate[i] = open;
      }
    }
    return output;
  }

  /// dx = dy · gate · (1 + x (1 − gate) · the slope of 2u), in place.
  View<T> backward(const View<T>& input, View<T> gradient) {
    const Index width = input.cols();
    const View<T> gates = gates_.view();
    for (Index row = 0; row < input.rows(); ++row) {
      const T* x = rowOf(input, row);
      const T* gate = rowOf(gates, row);
      T* g = rowOf(gradient, row);
#pragma omp simd
      for (Index i = 0; i < width; ++i) {
        const T slope = linear + (3 * cubic * x[i] * x[i]);
        g[i] *= gate[i] * (1 + (x[i] * (1 - gate[i]) * slope));
      }
    }
    return gradient;
  }

  View<T> output() { return output_.view(); }

 private:
  static constexpr T linear = static_cast<T>(1.5957691216057308);  // 2 √(2/π)
  static constexpr T cubic = static_cast<T>(0.044715) * linear;

  Buffer<T> output_;
  Buffer<T> gates_;
};

}  // namespace posenc
