#pragma once

#include <algorithm>
#include <span>

#include "model/model_shape.hpp"
#include "model/parameters.hpp"

namespace posenc {

/// (batch · time) token ids → (batch · time, width)
template <class T>
class Embedding {
 public:
  [[gnu::cold]] Embedding(Parameters<T>& parameters, const ModelShape& shape)
      : table_(parameters.normal("embedding", shape.symbols, shape.embeddingWidth, 1)),
        width_(shape.block.width),
        scale_(static_cast<T>(shape.embeddingScale)) {}

  /// Each token gets its row of the table, the same wherever it stands. The row is scaled, as by √d
  /// in Vaswani et al. 2017, §3.4, and any columns past it are 0.
  View<T> forward(std::span<const int> tokens) {
    View<T> output = output_.shaped(std::ssize(tokens), width_);
    const Index filled = table_.value.cols();
    const T scale = scale_;
    for (Index row = 0; row < output.rows(); ++row) {
      const T* vector = rowOf(table_.value, tokens[row]);
      T* out = rowOf(output, row);
#pragma omp simd
      for (Index i = 0; i < filled; ++i) out[i] = scale * vector[i];
      std::fill(out + filled, out + width_, T{0});
    }
    return output;
  }

  /// A row collects the gradient of every place where its token stood.
  void backward(std::span<const int> tokens, const View<T>& gradient) {
    const Index filled = table_.value.cols();
    const T scale = scale_;
    for (Index row = 0; row < gradient.rows(); ++row) {
      const T* g = rowOf(gradient, row);
      T* sum = rowOf(table_.gradient, tokens[row]);
#pragma omp simd
      for (Index i = 0; i < filled; ++i) sum[i] += scale * g[i];
    }
  }

  View<T> output() { return output_.view(); }

 private:
  Parameter<T>& table_;
  Index width_;
  T scale_;
  Buffer<T> output_;
};

}  // namespace posenc
