#include "decoder/packed_matrix.hpp"

#include <algorithm>

#include "support/range.hpp"

namespace posenc {

PackedMatrix::PackedMatrix(Index rows, Index columns)
    : rows_(rows),
      columns_(columns),
      numbers_(rows * ((columns + panelWidth - 1) / panelWidth) * panelWidth) {}

void PackedMatrix::place(const Table& part, bool isTransposed, Index firstRow, Index firstColumn) {
  const Index down = isTransposed ? part.cols() : part.rows();
  const Index across = isTransposed ? part.rows() : part.cols();
  Range{"row", 0, static_cast<double>(rows_ - down)}.require(static_cast<double>(firstRow));
  Range{"column", 0, static_cast<double>(columns_ - across)}.require(
      static_cast<double>(firstColumn));
  requireModerate("weights", part);
  for (Index row = 0; row < part.rows(); ++row) {
    const float* values = rowOf(part, row);
    for (Index column = 0; column < part.cols(); ++column) {
      numbers_[isTransposed ? offsetOf(firstRow + column, firstColumn + row)
                            : offsetOf(firstRow + row, firstColumn + column)] = values[column];
    }
  }
}

void PackedMatrix::apply(const View<float>& input, View<float> out, Index firstColumn) {
  Table block(input.rows(), panelDepth);
  for (Index first = 0; first < rows_; first += panelDepth) {
    const Index depth = std::min(panelDepth, rows_ - first);
    for (Index row = 0; row < input.rows(); ++row)
      std::copy_n(rowOf(input, row) + first, depth, rowOf(block, row));
    const View<float> left = partOf(viewOf(block), 0, 0, input.rows(), depth);
    for (Index column = 0; column < out.cols(); column += panelWidth) {
      const Index width = std::min(panelWidth, out.cols() - column);
      const View<float> panel(&numbers_[offsetOf(first, firstColumn + column)], depth, width,
                              Eigen::OuterStride<>(panelWidth));
      multiplyPanel(left, panel, partOf(out, 0, column, out.rows(), width),
                    first == 0 ? Into::replace : Into::add);
    }
  }
}

}  // namespace posenc
