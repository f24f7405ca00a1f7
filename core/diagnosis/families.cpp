#include "diagnosis/families.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

namespace posenc {
namespace {

constexpr Index widestGrid = 512;
/// A score this low is a mask.
constexpr float masked = -1e4F;

/// The first row at which a column that has stood still so far jumps; 0 if there is none.
Index firstJump(const Table& table, Index start, double tolerance) {
  std::vector<int> hasMoved(table.cols());
  for (Index row = 1; row <= std::min(widestGrid, (table.rows() - start) / 2); ++row) {
    for (Index column = 0; column < table.cols(); ++column) {
      const double change = std::abs(table(start + row, column) - table(start, column));
      if (row > 1 && hasMoved[column] == 0 && change > 0.05 + (4 * tolerance)) return row;
      if (change > 2 * tolerance) hasMoved[column] = 1;
    }
  }
  return 0;
}

Table partOf(const Table& table, Index start, Index step, Index rows,
             const std::vector<int>& columns) {
  Table part(rows, std::ssize(columns));
  for (Index at = 0; at < part.size(); ++at)
    part.data()[at] = table(start + (at / part.cols() * step), columns[at % part.cols()]);
  return part;
}

}  // namespace

std::optional<Grid> gridOf(const Table& table, double tolerance) {
  const Index start = isZeroRow(table, 0) ? 1 : 0;
  const Index patches = table.rows() - start;
  const Index side = firstJump(table, start, tolerance);
  if (side == 0 || patches % side != 0) return std::nullopt;
  // How far each column strays within a row of patches, and from one such row to another.
  std::vector<std::array<float, 2>> strays(table.cols());
  for (Index patch = 0; patch < patches; ++patch) {
    const float* own = rowOf(table, start + patch);
    const float* leftmost = rowOf(table, start + patch - (patch % side));
    const float* topmost = rowOf(table, start + (patch % side));
    for (Index column = 0; column < table.cols(); ++column) {
      auto& [across, down] = strays[column];
      across = std::max(across, std::abs(own[column] - leftmost[column]));
      down = std::max(down, std::abs(own[column] - topmost[column]));
      if (std::min(across, down) > 2 * tolerance) return std::nullopt;
    }
  }
  std::array<std::vector<int>, 2> columns;
  bool isAcross = false;
  for (int column = 0; column < table.cols(); ++column) {
    const auto [across, down] = strays[column];
    // A column too slow to move at all goes with the one before it.
    if (std::max(across, down) > 2 * tolerance) isAcross = across > down;
    columns[isAcross ? 1 : 0].push_back(column);
  }
  if (3 * std::min(std::ssize(columns[0]), std::ssize(columns[1])) < table.cols())
    return std::nullopt;
  return Grid{partOf(table, start, side, patches / side, columns[0]),
              partOf(table, start, 1, side, columns[1]), start == 1};
}

bool Bias::has(const std::vector<double>& expected, double sign) const {
  for (std::size_t head = 0; head < slopes.size(); ++head) {
    if (std::abs(slopes[head] - (sign * expected[head])) > errors[head]) return false;
  }
  return true;
}

std::optional<Bias> biasOf(const Table& table, int queries, const Precision& precision) {
  const auto keys = static_cast<int>(table.cols());
  if (keys < 3 || queries > keys) return std::nullopt;
  const auto roundingOf = [&](float value) {
    return precision.toleranceAt(value) + (3e-7 * std::abs(value));
  };
  Bias bias;
  // Later keys may be masked, mirror the earlier ones, carry on their line, or have no bias.
  std::array<bool, 4> laterKeys{true, true, true, true};
  for (Index head = 0; head < table.rows() / queries; ++head) {
    const float* last = rowOf(table, ((head + 1) * queries) - 1);
    const double slope = (static_cast<double>(last[keys - 1]) - last[0]) / (keys - 1);
    const double error = (roundingOf(last[0]) + roundingOf(last[keys - 1])) / (keys - 1);
    if (!(std::abs(slope) > 3 * error)) return std::nullopt;
    for (int query = 0; query < queries; ++query) {
      const float* scores = rowOf(table, (head * queries) + query);
      const int own = keys - queries + query;
      for (int key = 0; key < keys; ++key) {
        const int distance = std::abs(own - key);
        // Softmax ignores what is added to a whole row, so only the differences count.
        const auto isAt = [&](double steps) {
          return std::abs(scores[key] - scores[own] - (steps * slope)) <=
                 roundingOf(scores[key]) + roundingOf(scores[own]) + (distance * error);
        };
        if (key <= own && !isAt(-distance)) return std::nullopt;
        if (key <= own) continue;
        const std::array fits{!(scores[key] > masked), isAt(-distance), isAt(distance), isAt(0)};
        std::ranges::transform(laterKeys, fits, laterKeys.begin(), std::logical_and{});
      }
      if (std::ranges::count(laterKeys, true) == 0) return std::nullopt;
    }
    bias.slopes.push_back(slope);
    bias.errors.push_back((2 * error) + (1e-6 * std::abs(slope)));
  }
  return bias;
}

}  // namespace posenc
