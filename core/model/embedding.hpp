#pragma once

#include <algorithm>
#include <span>

#include "model/parameters.hpp"
#include "support/rows.hpp"

namespace posenc {

/// (batch · time) token ids → (batch · time, width)
template <class T>
class Embedding {
 public:
  Embedding(Parameters<T>& parameters, Index symbols, Index width)
      : table_(parameters.normal("embedding", symbols, width, 1)) {}

  /// Each token gets its row of the table, the same wherever it stands.
  View<T> forward(std::span<const int> tokens) {
    View<T> output = output_.shaped(std::ssize(tokens), table_.value.cols());
    for (Index row = 0; row < output.rows(); ++row) {
      const T* vector = rowOf(table_.value, tokens[row]);
      T* out = rowOf(output, row);
      const Index width = output.cols();
#pragma omp simd
      for (Index i = 0; i < width; ++i) out[i] = vector[i];
    }
    return output;
  }

  /// A row collects the gradient of every place where its token stood.
  void backward(std::span<const int> tokens, const View<T>& gradient) {
    for (Index row = 0; row < gradient.rows(); ++row) {
      addRow(rowOf(gradient, row), rowOf(table_.gradient, tokens[row]), gradient.cols());
    }
  }

  View<T> output() { return output_.view(); }

 private:
  Parameter<T>& table_;
  Buffer<T> output_;
};

}  // namespace posenc
