#pragma once

#include "support/matrix.hpp"

namespace posenc {

/// The one seam through which word order enters a Transformer. A scheme overrides the door that it
/// uses, with its backward pass; this base class uses none, and is the scheme "none".
template <class T>
class PositionScheme {
 public:
  virtual ~PositionScheme() = default;

  /// Once, on the embeddings of one sequence: (time, width).
  virtual void addToInput(View<T> /*sequence*/) {}
  virtual void addToInputBackward(const View<T>& /*gradient*/) {}

  /// In every layer, on one head's queries and again on its keys: (time, head width).
  virtual void rotate(View<T> /*vectors*/) {}
  virtual void rotateBackward(View<T> /*gradient*/) {}

  /// In every layer, on one head's scores: (query, key).
  virtual void biasScores(Index /*head*/, View<T> /*scores*/) {}
  virtual void biasScoresBackward(Index /*head*/, const View<T>& /*gradient*/) {}

  /// What `addToInput` adds to a sequence of this length; empty if the scheme enters elsewhere.
  virtual Matrix<T> addedTable(Index /*time*/) { return {}; }
};

}  // namespace posenc
