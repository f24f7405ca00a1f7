#pragma once

#include <vector>

#include "support/matrix.hpp"
#include "support/range.hpp"

namespace posenc {

/// A seeded order of `count` items. With `mustMove`, two or more never stay as they were.
std::vector<double> shuffledOrder(Unchecked count, Unchecked seed, bool mustMove);

/// One sentence and a reordering of it, each through the same untrained block.
struct OrderComparison {
  /// (tokens, width), each in the order of its own sentence.
  Table outputs;
  Table reorderedOutputs;
  /// For each place of the reordered sentence, how far that word's output moved.
  std::vector<double> wordDifferences;
  /// (2, width): the mean output of each sentence.
  Table pooled;
  double pooledDifference = 0;
};

/// Place p of the reordered sentence holds token order[p] of the first.
OrderComparison compareOrders(const Table& embeddings, const Table& positions,
                              const std::vector<Unchecked>& order);

}  // namespace posenc
