#pragma once

#include <numeric>
#include <optional>
#include <vector>

#include "encoding/rotary.hpp"
#include "encoding/score_biases.hpp"
#include "encoding/tables.hpp"

namespace posenc {

/// Where each token of a sequence stands: from 0 up, in any order, with gaps or repeats.
using Coordinates = std::vector<int>;

/// 0, 1, 2, …
inline Coordinates inOrder(int tokens) {
  Coordinates coordinates(tokens);
  std::iota(coordinates.begin(), coordinates.end(), 0);
  return coordinates;
}

/// How coordinates enter a model. There are three ways in, and an encoding may use any of them.
/// Left empty, it is "no positions".
struct PositionEncoding {
  // 1. A vector is added to the token's embedding: from a formula, or else a row of a table.
  std::optional<EncodingRequest> formula{};
  Table table{};
  /// The table's first rows become parameters. Not even weight decay touches the later ones.
  int trainedRows = 0;

  // 2. Queries and keys turn, in every layer.
  std::optional<Rotary> rotary{};

  // 3. Scores get a bias, in every layer: a fixed slope a head, or a trained number a bucket.
  std::vector<double> slopes{};
  std::optional<BucketRequest> buckets{};

  /// If set, a coordinate stands for a row and a column of a grid this wide (see grid.hpp). The
  /// formula and the frequencies are then those of one axis, and each axis takes half of the
  /// columns.
  int gridSide = 0;

  [[nodiscard]] bool needsAttention() const { return rotary || !slopes.empty() || buckets; }
};

}  // namespace posenc
