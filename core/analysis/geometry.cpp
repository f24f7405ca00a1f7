#include "analysis/geometry.hpp"

#include "support/limits.hpp"

namespace posenc {

double rowDistance(const Table& first, Index firstRow, const Table& second, Index secondRow) {
  return (first.row(firstRow).cast<double>() - second.row(secondRow).cast<double>()).norm();
}

std::vector<double> rowLengths(const Table& table) {
  std::vector<double> lengths(table.rows());
  for (Index row = 0; row < table.rows(); ++row)
    lengths[row] = table.row(row).cast<double>().norm();
  return lengths;
}

Table unitRows(const Table& table) {
  const std::vector<double> lengths = rowLengths(table);
  Table units(table.rows(), table.cols());
  for (Index row = 0; row < table.rows(); ++row) {
    units.row(row) =
        (table.row(row).cast<double>() / (lengths[row] > 0 ? lengths[row] : 1)).cast<float>();
  }
  return units;
}

void requireTable(const std::string& argument, const Table& table) {
  limits::positions.named(argument + ".rows").require(static_cast<double>(table.rows()));
  limits::dimensions.named(argument + ".columns").require(static_cast<double>(table.cols()));
  requireModerate(argument, table);
}

void requireSameShape(const std::string& argument, const Table& table, const Table& other) {
  const auto require = [](const std::string& name, Index size, Index wanted) {
    const auto exactly = static_cast<double>(wanted);
    Range{name, exactly, exactly}.require(static_cast<double>(size));
  };
  require(argument + ".rows", table.rows(), other.rows());
  require(argument + ".columns", table.cols(), other.cols());
  requireModerate(argument, table);
}

}  // namespace posenc
