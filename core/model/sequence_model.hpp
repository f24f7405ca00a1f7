#pragma once

#include <span>

#include "support/matrix.hpp"

namespace posenc {

/// Scores every symbol at every position of a batch of sequences.
template <class T>
class SequenceModel {
 public:
  virtual ~SequenceModel() = default;

  /// (batch · time) token ids → (batch · time, symbols)
  virtual View<T> forward(std::span<const int> tokens, Index time) = 0;
  /// Adds to the parameters' gradients, for the tokens of the last forward pass.
  virtual void backward(std::span<const int> tokens, const View<T>& gradient) = 0;

  /// (query, key) for the first sequence of the last forward pass; empty without attention.
  virtual Matrix<T> attentionWeights(Index /*layer*/, Index /*head*/) { return {}; }
  /// The position vectors that the model adds; empty if it adds none.
  virtual Matrix<T> addedTable(Index /*time*/) { return {}; }
};

}  // namespace posenc
