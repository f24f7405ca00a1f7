#pragma once

#include "model/positions.hpp"

namespace posenc {

/// The part of a model in which tokens learn of each other: a Transformer's blocks, or an LSTM.
template <class T>
class Backbone {
 public:
  virtual ~Backbone() = default;

  /// (batch · time, width) → the same
  virtual View<T> forward(const View<T>& input, const Positions<T>& positions) = 0;
  /// For the last forward pass: adds to the parameters' gradients, and returns the input's.
  virtual View<T> backward(const View<T>& input, View<T> gradient,
                           const Positions<T>& positions) = 0;
  virtual View<T> output() = 0;
  /// What one block or layer gave in the last forward pass.
  virtual View<T> outputOf(Index layer) = 0;

  /// (query, key) for the first sequence of the last forward pass; empty without attention.
  virtual Matrix<T> attentionWeights(Index /*layer*/, Index /*head*/) { return {}; }
};

}  // namespace posenc
