#pragma once

#include <string>

#include "model/parameters.hpp"
#include "support/product.hpp"
#include "support/rows.hpp"

namespace posenc {

/// (rows, inputs) → (rows, outputs), with the weight stored as (inputs, outputs).
template <class T>
class Linear {
 public:
  [[gnu::cold]] Linear(Parameters<T>& parameters, const std::string& name, Index inputs,
                       Index outputs)
      : weight_(parameters.forInputs(name + ".weight", inputs, outputs, inputs)),
        bias_(parameters.forInputs(name + ".bias", 1, outputs, inputs)) {}

  /// y = x W + b
  View<T> forward(const View<T>& input) {
    View<T> out = output_.shaped(input.rows(), weight_.value.cols());
    multiplyPlusRow(input, viewOf(weight_.value), bias_.value.data(), out);
    return out;
  }

  /// dW += xᵀ dy, db += the sum of dy's rows, and dx = dy Wᵀ.
  View<T> backward(const View<T>& input, const View<T>& gradient) {
    multiplyTransposed(input, gradient, viewOf(weight_.gradient), Into::add);
    for (Index row = 0; row < gradient.rows(); ++row) {
      addRow(rowOf(gradient, row), bias_.gradient.data(), gradient.cols());
    }
    View<T> inputGradient = inputGradient_.shaped(input.rows(), input.cols());
    multiply(gradient, transposed(viewOf(weight_.value), scratch_), inputGradient, Into::replace);
    return inputGradient;
  }

  View<T> output() { return output_.view(); }
  View<T> inputGradient() { return inputGradient_.view(); }

 private:
  Parameter<T>& weight_;
  Parameter<T>& bias_;
  Buffer<T> output_;
  Buffer<T> inputGradient_;
  Buffer<T> scratch_;
};

}  // namespace posenc
