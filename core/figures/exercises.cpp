#include "figures/exercises.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "support/limits.hpp"
#include "support/random.hpp"

namespace posenc {
namespace {

constexpr Range sizes{"size", 1, 4096};

double dot(const Table& table, Index first, Index second) {
  double sum = 0;
  for (Index column = 0; column < table.cols(); ++column) {
    sum += static_cast<double>(table(first, column)) * table(second, column);
  }
  return sum;
}

void requireSize(std::string_view argument, Index size, Index wanted) {
  const auto only = static_cast<double>(wanted);
  Range{argument, only, only}.require(static_cast<double>(size));
}

void keepLargest(double& largest, double change) { largest = std::max(largest, std::abs(change)); }

/// The ways to count that differ from the right one. Each may also be off by one.
constexpr auto countingSlips = std::to_array<std::string_view>(
    {"", "counts-padding", "restarts", "restarts counts-padding", "first-columns", "one-id",
     "one-id counts-padding", "first-row"});
constexpr auto offsetSlips = std::to_array<std::string_view>({"", "one-too-high", "one-too-low"});

bool agreeOnRealTokens(const Table& mask, const Table& ids, const Table& others) {
  const Index past = mask.cols() - ids.cols();
  for (Index row = 0; row < ids.rows(); ++row) {
    for (Index token = 0; token < ids.cols(); ++token) {
      if (mask(row, past + token) != 0 && ids(row, token) != others(row, token)) return false;
    }
  }
  return true;
}

}  // namespace

Table normalTable(Unchecked rows, Unchecked columns, Unchecked seed) {
  Table table(sizes.named("rows").integer(rows), sizes.named("columns").integer(columns));
  Random random(limits::seed.integer(seed), "exercise");
  std::generate_n(table.data(), table.size(), [&] { return static_cast<float>(random.normal()); });
  return table;
}

RopeMeasures measureRope(const Table& given, const Table& turned, const Table& shifted) {
  const Index time = sizes.named("given").count(given.rows() / 2);
  for (const Table* table : {&given, &turned, &shifted}) {
    requireSize("rows", table->rows(), 2 * time);
    requireSize("columns", table->cols(), given.cols());
    requireModerate("table", *table);
  }
  RopeMeasures measures{Table(time, time)};
  for (Index row = 0; row < given.rows(); ++row) {
    keepLargest(measures.lengthChange, std::sqrt(dot(turned, row, row) / dot(given, row, row)) - 1);
  }
  for (Index query = 0; query < time; ++query) {
    for (Index key = 0; key < time; ++key) {
      const double score = dot(turned, query, time + key);
      measures.scores(query, key) = static_cast<float>(score);
      keepLargest(measures.shiftChange, dot(shifted, query, time + key) - score);
      for (Index back = 1; back <= std::min(query, key); ++back) {
        keepLargest(measures.diagonalChange, measures.scores(query - back, key - back) - score);
      }
    }
  }
  const float* scores = measures.scores.data();
  const auto [least, most] = std::minmax_element(scores, scores + (time * time));
  measures.scoreChange = *most - *least;
  return measures;
}

Table positionIds(const Table& mask, Unchecked fresh, const std::string& slips) {
  const int count = Range{"new", 1, static_cast<double>(mask.cols())}.integer(fresh);
  const auto has = [&](std::string_view slip) { return slips.find(slip) != std::string::npos; };
  const Index past = has("first-columns") ? 0 : mask.cols() - count;
  const int offset = static_cast<int>(has("one-too-high")) - static_cast<int>(has("one-too-low"));
  Table ids(mask.rows(), count);
  for (Index row = 0; row < ids.rows(); ++row) {
    for (Index token = 0; token < count; ++token) {
      const Index last = has("one-id") ? mask.cols() - 1 : past + token;
      int counted = 0;
      for (Index column = has("restarts") ? past : 0; column <= last; ++column) {
        if (has("counts-padding") || mask(has("first-row") ? 0 : row, column) != 0) ++counted;
      }
      ids(row, token) = static_cast<float>(counted - 1 + offset);
    }
  }
  return ids;
}

std::vector<std::string> slipsBehindIds(const Table& mask, const Table& ids) {
  requireSize("ids", ids.rows(), mask.rows());
  std::vector<std::string> found;
  for (const std::string_view offset : offsetSlips) {
    for (const std::string_view counting : countingSlips) {
      std::string slips(counting);
      if (!slips.empty() && !offset.empty()) slips += ' ';
      slips += offset;
      const Table theirs = positionIds(mask, static_cast<double>(ids.cols()), slips);
      if (agreeOnRealTokens(mask, ids, theirs)) found.push_back(slips);
    }
  }
  return found;
}

}  // namespace posenc
