#include "analysis/spectrum.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "analysis/geometry.hpp"
#include "encoding/sinusoids.hpp"
#include "support/product.hpp"

namespace posenc {

std::vector<double> spectrumOf(const Table& table, Unchecked cycles) {
  requireTable("table", table);
  const Index rows = table.rows();
  const auto length = static_cast<double>(rows);
  const Index count = Range{"cycles", 1, std::floor(length / 2)}.integer(cycles);
  const Table mean = table.colwise().mean();
  Table centred = table.rowwise() - mean.row(0);
  Table waves(2 * count, rows);
  for (Index cycle = 0; cycle < count; ++cycle) {
    const Turn step = Turn::at(static_cast<double>(cycle + 1), 2 * std::numbers::pi / length);
    Turn turn{0, 1};
    for (Index row = 0; row < rows; ++row, turn = turn.then(step)) {
      waves(2 * cycle, row) = static_cast<float>(turn.sine);
      waves((2 * cycle) + 1, row) = static_cast<float>(turn.cosine);
    }
  }
  Table amounts(2 * count, table.cols());
  // A few rows at a time stay in the processor's cache, and the sums keep their order.
  constexpr Index rowsAtOnce = 8;
  for (Index row = 0; row < rows; row += rowsAtOnce) {
    const Index depth = std::min(rowsAtOnce, rows - row);
    multiply(partOf(viewOf(waves), 0, row, 2 * count, depth),
             partOf(viewOf(centred), row, 0, depth, table.cols()), viewOf(amounts),
             row == 0 ? Into::replace : Into::add);
  }

  const double total = length * centred.cast<double>().squaredNorm();
  const std::vector<double> sizes = rowLengths(amounts);
  std::vector<double> shares(count);
  for (Index cycle = 0; cycle < count && total > 0; ++cycle) {
    // Every frequency but the highest has a mirror image that holds as much again.
    const double copies = 2 * (cycle + 1) == rows ? 1 : 2;
    shares[cycle] =
        copies * std::pow(std::hypot(sizes[2 * cycle], sizes[(2 * cycle) + 1]), 2) / total;
  }
  return shares;
}

}  // namespace posenc
