#include "analysis/row_cosines.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "analysis/geometry.hpp"
#include "support/product.hpp"
#include "support/rows.hpp"

namespace posenc {
namespace {

/// So few rows, transposed, stay in the processor's cache while all the others pass by.
constexpr Index panelRows = 16;

}  // namespace

RowCosines::RowCosines(const Table& table) {
  requireTable("table", table);
  units_ = unitRows(table);
  cosines_.resize(table.rows(), table.rows());
}

double RowCosines::step() {
  const Index first = rowsDone_;
  const Index left = units_.rows() - first;
  if (left == 0) return 1;
  const Index count = std::min(panelRows, left);
  Table panel = units_.middleRows(first, count).transpose();
  multiply(partOf(viewOf(units_), first, 0, left, units_.cols()), viewOf(panel),
           partOf(viewOf(cosines_), first, first, left, count), Into::replace);
  rowsDone_ += count;
  for (Index below = rowsDone_; below < units_.rows(); ++below) {
    for (Index above = first; above < rowsDone_; ++above)
      cosines_(above, below) = cosines_(below, above);
  }
  // What remains is a triangle.
  const double side = static_cast<double>(left - count) / static_cast<double>(units_.rows());
  return 1 - (side * side);
}

Table sinusoidCosines(const Table& sinusoids) {
  requireTable("table", sinusoids);
  const Index rows = sinusoids.rows();
  const Index paired = sinusoids.cols() / 2 * 2;
  std::vector<double> byDistance(rows);
  // An odd width ends on a sine that has no cosine.
  std::vector<double> unpaired(rows);
  std::vector<double> inverseLengths = rowLengths(sinusoids);
  for (Index row = 0; row < rows; ++row) {
    byDistance[row] = dot(rowOf(sinusoids, 0), rowOf(sinusoids, row), paired);
    if (paired < sinusoids.cols()) unpaired[row] = sinusoids(row, paired);
    if (inverseLengths[row] > 0) inverseLengths[row] = 1 / inverseLengths[row];
  }
  Table cosines(rows, rows);
  for (Index row = 0; row < rows; ++row) {
    float* out = rowOf(cosines, row);
    for (Index other = 0; other < rows; ++other) {
      const double product = byDistance[std::abs(row - other)] + (unpaired[row] * unpaired[other]);
      out[other] = static_cast<float>(product * inverseLengths[row] * inverseLengths[other]);
    }
  }
  return cosines;
}

}  // namespace posenc
