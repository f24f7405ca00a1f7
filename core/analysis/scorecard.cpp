#include "analysis/scorecard.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "support/limits.hpp"

namespace posenc {
namespace {

constexpr double rounding = 1e-9;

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
Criterion measured(int count, const Measure& measure) {
  Criterion criterion;
  for (int position = 0; position < count; ++position) criterion.curve.push_back(measure(position));
  criterion.least = std::ranges::min(criterion.curve);
  criterion.most = std::ranges::max(criterion.curve);
  criterion.holds = criterion.most - criterion.least < rounding;
  return criterion;
}

}  // namespace

Scorecard scorecardOf(const EncodingRequest& encoding, Unchecked words) {
  const int count = limits::words.integer(words);
  const Matrix<double> here = vectorsOf(encoding, count, count);
  const Matrix<double> longer = vectorsOf(encoding, count, 2 * count);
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
  card.bounded = measured(count, [&](int p) { return here.row(p).cwiseAbs().maxCoeff(); });
  card.bounded.holds = card.bounded.most < 1 + rounding;
  card.unique = measured(count, nearest);
  card.unique.holds = card.unique.least > rounding;
  card.stable = measured(count, [&](int p) { return distance(p, longer, p); });
  card.stable.holds = card.stable.most < rounding;
  card.even = measured(count - 1, [&](int p) { return distance(p, here, p + 1); });
  for (int offset = count - 1; offset >= 1; --offset) {
    Criterion products =
        measured(count - offset, [&](int p) { return here.row(p).dot(here.row(p + offset)); });
    const bool noneFailed = card.relative.curve.empty() || card.relative.holds;
    if (!products.holds || noneFailed) {
      card.relative = std::move(products);
      card.offset = offset;
    }
  }
  return card;
}

}  // namespace posenc
