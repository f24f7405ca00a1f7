#include "diagnosis/properties.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "encoding/sinusoids.hpp"
#include "support/range.hpp"

namespace posenc {
namespace {

constexpr int measuredRows = 128;
constexpr int measuredColumns = 4096;

bool hasUnitPairs(const Table& table, Index stride, Index apart, double tolerance) {
  for (Index row = 0; row < table.rows(); ++row) {
    for (Index pair = 0; pair < table.cols() / 2; ++pair) {
      const double first = table(row, pair * stride);
      const double second = table(row, (pair * stride) + apart);
      if (std::abs((first * first) + (second * second) - 1) > tolerance) return false;
    }
  }
  return true;
}

/// Rows go into a hash table, so that each is compared with few others.
std::vector<double> equalRowsOf(const Table& table) {
  const Index width = table.cols();
  std::vector<int> slots(2 * table.rows());
  for (int row = 0; row < table.rows(); ++row) {
    const float* values = rowOf(table, row);
    if (std::isnan(values[0])) continue;
    std::uint32_t hash = 0;
    for (Index at = 0; at < width; ++at)
      hash = std::rotl(hash * 0x9E3779B1U, 13) + std::bit_cast<std::uint32_t>(values[at] + 0.0F);
    std::size_t slot = hash % slots.size();
    for (; slots[slot] > 0; slot = (slot + 1) % slots.size()) {
      const float* earlier = rowOf(table, slots[slot] - 1);
      Index at = 0;
      while (at < width && !(std::abs(values[at] - earlier[at]) > 0)) ++at;
      if (at == width) return {slots[slot] - 1.0, static_cast<double>(row)};
    }
    slots[slot] = row + 1;
  }
  return {};
}

double arcsine(double value) { return std::asin(std::clamp(value, -1.0, 1.0)); }

// Any wave of frequency ω has v(r − lag) + v(r + lag) = 2 cos(ω · lag) · v(r). A slow one bends too
// little between neighbours, so the lag grows until it shows.
double frequencyOf(const Table& table, int column, double tolerance) {
  const auto rows = static_cast<int>(std::min<Index>(table.rows(), measuredRows));
  const auto at = [&](int row) { return static_cast<double>(table(row, column)); };
  for (int lag = 1; (2 * lag) + 2 <= rows; lag *= 2) {
    double products = 0;
    double squares = 1e-30;
    for (int row = lag; row < rows - lag; ++row) {
      products += at(row) * (at(row - lag) + at(row + lag));
      squares += at(row) * at(row);
    }
    const double twiceCosine = products / squares;
    double bend = 0;
    for (int row = lag; row < rows - lag; ++row) {
      const double sum = at(row - lag) + at(row + lag);
      if (!(std::abs(sum - (twiceCosine * at(row))) <= tolerance)) return missing;
      bend = std::max(bend, std::abs(sum - (2 * at(row))));
    }
    if (bend > 30 * tolerance) return ((std::numbers::pi / 2) - arcsine(twiceCosine / 2)) / lag;
  }
  // It has gone only a little of the way round, which its ends show if its height is 1.
  const bool isMeasurable = rows >= 4 && std::abs(at(rows - 1)) <= 1;
  return isMeasurable ? std::abs(arcsine(at(rows - 1)) - arcsine(at(0))) / (rows - 1) : missing;
}

}  // namespace

TableProperties propertiesOf(const Table& table, double rounding, double base) {
  // Float32's drift in the angles is allowed on top.
  const double tolerance = (6 * rounding) + 4e-5;
  float least = table(0, 0);
  float most = least;
  for (Index at = 0; at < table.size(); ++at) {
    least = std::min(least, table.data()[at]);
    most = std::max(most, table.data()[at]);
  }
  TableProperties properties{least,
                             most,
                             std::max(-least, most) <= 1 + tolerance,
                             hasUnitPairs(table, 2, 1, tolerance) ||
                                 hasUnitPairs(table, 1, (table.cols() + 1) / 2, tolerance),
                             equalRowsOf(table),
                             {},
                             {}};
  const auto width = static_cast<int>(table.cols());
  for (int column = 0; column < std::min(width, measuredColumns); ++column) {
    const double found = frequencyOf(table, column, tolerance);
    const double paper = Sinusoids{width, base}.wave(column).frequency;
    properties.frequencies.push_back(found);
    properties.paperFrequencies.push_back(paper);
    // A slow cosine stays within rounding of 1, which hides any angle up to the root of that.
    const double unseen = column % 2 == 1 ? std::sqrt(2 * rounding) : 2 * rounding;
    const auto steps = static_cast<double>(std::min<Index>(table.rows(), measuredRows) - 1);
    if (std::abs(found - paper) <= (0.02 * paper) + (unseen / steps)) ++properties.likePaper;
  }
  return properties;
}

}  // namespace posenc
