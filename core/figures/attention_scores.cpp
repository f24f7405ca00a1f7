#include "figures/attention_scores.hpp"

#include <cmath>
#include <numbers>

#include "encoding/score_biases.hpp"
#include "model/positions.hpp"
#include "support/limits.hpp"
#include "support/rows.hpp"

namespace posenc {
namespace {

constexpr Range mapSide = limits::tokens.named("positions");

/// Both vectors must have it.
int widthOf(const std::vector<double>& query, const std::vector<double>& key) {
  const int width = limits::embeddingWidth.named("query").count(query.size());
  Range{"key", 1.0 * width, 1.0 * width}.require(static_cast<double>(key.size()));
  requireModerate("query", query);
  requireModerate("key", key);
  return width;
}

}  // namespace

ReadingCosts readingCosts(Unchecked tokens) {
  const double count = limits::textLength.named("tokens").number(tokens);
  return {{count, count}, {1, count * count}, sizeof(float) * count * count};
}

SlidingScores slidingScores(const std::vector<double>& query, const std::vector<double>& key,
                            Unchecked distance, Unchecked positions, const RotaryRequest& request) {
  const int width = widthOf(query, key);
  const int gap = mapSide.named("distance").from(0).integer(distance);
  const int count = mapSide.integer(positions);
  const auto plusPosition = [width](std::vector<double> vector, int position) {
    addRow(positionVector({"sinusoidal", 1.0 * width}, position).data(), vector.data(), width);
    return vector;
  };
  SlidingScores scores;
  for (int at = 0; at < count; ++at) {
    scores.withRope.push_back(
        dot(rotated(query, at + gap, request).data(), rotated(key, at, request).data(), width));
    scores.withSinusoids.push_back(
        dot(plusPosition(query, at + gap).data(), plusPosition(key, at).data(), width));
  }
  return scores;
}

RotaryDials rotaryDials(const std::vector<double>& query, const std::vector<double>& key,
                        Unchecked queryPosition, Unchecked keyPosition,
                        const RotaryRequest& request) {
  constexpr double degreesInRadian = 180 / std::numbers::pi;
  const Rotary rotary = Rotary::checked(request, widthOf(query, key));
  RotaryDials dials;
  for (int pair = 0; pair < rotary.pairs(); ++pair) {
    const std::pair<int, int> columns = rotary.columnsOf(pair);
    const auto degreesOf = [&](const std::vector<double>& vector, Unchecked position) {
      const double start = std::atan2(vector[columns.second], vector[columns.first]);
      return degreesInRadian *
             (start + (limits::position.number(position) * rotary.frequencies[pair]));
    };
    dials.columns.push_back(columns.first);
    dials.columns.push_back(columns.second);
    dials.degreesPerPosition.push_back(degreesInRadian * rotary.frequencies[pair]);
    dials.queryDegrees.push_back(degreesOf(query, queryPosition));
    dials.keyDegrees.push_back(degreesOf(key, keyPosition));
    dials.degreesBetween.push_back(
        std::remainder(dials.queryDegrees.back() - dials.keyDegrees.back(), 360));
  }
  return dials;
}

Table alibiMap(Unchecked positions, Unchecked heads, Unchecked head) {
  const int side = mapSide.integer(positions);
  const int count = limits::heads.integer(heads);
  Table map = Table::Zero(side, side);
  const Positions<float> positionsInOrder({.slopes = alibiSlopes(count)}, inOrder(side));
  positionsInOrder.biasScores(Range{"head", 0, count - 1.0}.integer(head), viewOf(map));
  return map;
}

Table bucketMap(Unchecked positions) {
  const int side = mapSide.integer(positions);
  Table map(side, side);
  for (int query = 0; query < side; ++query) {
    for (int key = 0; key < side; ++key)
      map(query, key) = static_cast<float>(t5Bucket(key - query, {}));
  }
  return map;
}

}  // namespace posenc
