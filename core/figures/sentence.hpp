#pragma once

#include <string>
#include <vector>

#include "support/matrix.hpp"
#include "support/range.hpp"

namespace posenc {

/// Untrained embeddings, (words, dimensions), in [−1, 1). Each row is seeded by its word alone.
Table untrainedEmbeddings(const std::vector<std::string>& words, Unchecked dimensions);

/// A sentence on its way through one untrained Transformer block with one head.
struct SentenceTrace {
  /// (tokens, width)
  Table sums;
  /// (query, key)
  Table attention;
  /// (tokens, width)
  Table outputs;
  std::vector<double> embeddingLengths;
  std::vector<double> positionLengths;
};

/// Both tables are (tokens, width).
SentenceTrace traceSentence(const Table& embeddings, const Table& positions);

}  // namespace posenc
