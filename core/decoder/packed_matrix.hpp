#pragma once

#include <vector>

#include "support/matrix.hpp"
#include "support/product.hpp"

namespace posenc {

/// Weights, (inputs, outputs), laid out for the cache: as panels of a few columns, each stored
/// whole. A product then reads memory in order, and a panel stays in the cache for all the rows
/// that use it.
class PackedMatrix {
 public:
  PackedMatrix() = default;
  /// All zeros.
  PackedMatrix(Index rows, Index columns);

  [[nodiscard]] Index rows() const { return rows_; }
  [[nodiscard]] Index columns() const { return columns_; }
  [[nodiscard]] float at(Index row, Index column) const { return numbers_[offsetOf(row, column)]; }
  /// A matrix of one row is stored as a plain row.
  [[nodiscard]] const float* row() const { return numbers_.data(); }

  /// Writes `part`, or its transpose, with its first cell at this one.
  void place(const Table& part, bool isTransposed, Index firstRow, Index firstColumn);

  /// out ← input · the columns from `firstColumn` on, which must start a panel.
  void apply(const View<float>& input, View<float> out, Index firstColumn = 0);

 private:
  [[nodiscard]] Index offsetOf(Index row, Index column) const {
    return (((column / panelWidth * rows_) + row) * panelWidth) + (column % panelWidth);
  }

  Index rows_ = 0;
  Index columns_ = 0;
  std::vector<float> numbers_;
};

}  // namespace posenc
