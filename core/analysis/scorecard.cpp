#include "analysis/scorecard.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "support/limits.hpp"

namespace posenc {
namespace {

Matrix<double> vectorsOf(EncodingRequest encoding, int words, int length) {
  encoding.length = length;
  Matrix<double> vectors(words,
                         limits::embeddingWidth.named("dimensions").integer(encoding.dimensions));
  for (int position = 0; position < words; ++position) {
    std::ranges::copy(positionVector(encoding, position), rowOf(vectors, position));
  }
  return vectors;
}

template <class Measure>
Criterion measured(int count, double rounding, const Measure& measure) {
  Criterion criterion;
  for (int position = 0; position < count; ++position) criterion.curve.push_back(measure(position));
  criterion.least = std::ranges::min(criterion.curve);
  criterion.most = std::ranges::max(criterion.curve);
  criterion.holds = criterion.most - criterion.least < rounding;
  return criterion;
}

/// `longer` has the same positions, in a sentence twice as long.
Scorecard scored(const Matrix<double>& here, const Matrix<double>& longer, double rounding) {
  const auto count = static_cast<int>(here.rows());
  const auto distance = [&](int position, const Matrix<double>& table, int other) {
    return (here.row(position) - table.row(other)).norm();
  };
  const auto nearest = [&](int position) {
    double least = std::numeric_limits<double>::infinity();
    for (int other = 0; other < count; ++other) {
      if (other != position) least = std::min(least, distance(position, here, other));
    }
    return least;
  };

  Scorecard card;
  card.bounded =
      measured(count, rounding, [&](int p) { return here.row(p).cwiseAbs().maxCoeff(); });
  card.bounded.holds = card.bounded.most < 1 + rounding;
  card.unique = measured(count, rounding, nearest);
  card.unique.holds = card.unique.least > rounding;
  card.stable = measured(count, rounding, [&](int p) { return distance(p, longer, p); });
  card.stable.holds = card.stable.most < rounding;
  card.even = measured(count - 1, rounding, [&](int p) { return distance(p, here, p + 1); });
  for (int offset = count - 1; offset >= 1; --offset) {
    Criterion products = measured(count - offset, rounding,
                                  [&](int p) { return here.row(p).dot(here.row(p + offset)); });
    const bool noneFailed = card.relative.curve.empty() || card.relative.holds;
    if (!products.holds || noneFailed) {
      card.relative = std::move(products);
      card.offset = offset;
    }
  }
  return card;
}

}  // namespace

Scorecard scorecardOf(const EncodingRequest& encoding, Unchecked words) {
  const int count = limits::words.integer(words);
  return scored(vectorsOf(encoding, count, count), vectorsOf(encoding, count, 2 * count), 1e-9);
}

Scorecard scorecardOfTable(const Table& table) {
  limits::words.from(2).named("table").require(static_cast<double>(table.rows()));
  limits::dimensions.require(static_cast<double>(table.cols()));
  requireModerate("table", table);
  const Matrix<double> rows = table.cast<double>();
  // A table may have been printed with four decimals.
  return scored(rows, rows, 2e-3);
}

}  // namespace posenc
