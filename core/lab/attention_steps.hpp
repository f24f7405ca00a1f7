#pragma once

#include "support/matrix.hpp"

namespace posenc {

/// One head's work for one token, a step at a time.
struct AttentionSteps {
  /// (time, 1): query · key / √(head width)
  Table scores;
  /// (time, 1): their softmax
  Table weights;
  /// (time, head width)
  Table values;
  /// (time, head width): each value times its weight
  Table weighted;
  /// (1, head width): the sum of those
  Table average;
};

/// `projected` is (time, 3 · width), as a forward pass leaves it: its queries are scaled already.
/// `weights` is the head's, (query, key).
AttentionSteps attentionStepsOf(const Table& projected, const Table& weights, Index heads,
                                Index head, Index query);

}  // namespace posenc
