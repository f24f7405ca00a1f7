#include "decoder/summaries.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "decoder/layers.hpp"
#include "support/limits.hpp"

namespace posenc {

Table blockLosses(const std::vector<double>& losses, Unchecked size) {
  const int count = limits::modelTokens.named("losses").count(losses.size());
  const int each = limits::modelTokens.named("size").integer(size);
  requireModerate("losses", losses);
  Table blocks((count + each - 1) / each, 2);
  for (int first = 0; first < count; first += each) {
    const int end = std::min(count, first + each);
    const double mean =
        std::accumulate(losses.begin() + first, losses.begin() + end, 0.0) / (end - first);
    blocks(first / each, 0) = static_cast<float>(mean);
    blocks(first / each, 1) = static_cast<float>(std::exp(std::min(mean, 80.0)));
  }
  return blocks;
}

Table likeliestSymbols(const Table& logits, Unchecked count) {
  requireModerate("logits", logits);
  Table likeliest(Range{"count", 1, static_cast<double>(logits.size())}.integer(count), 2);
  Table weights = logits;
  causalSoftmax(weights.data(), weights.size(), weights.size());
  for (Index rank = 0; rank < likeliest.rows(); ++rank) {
    float* best = std::max_element(weights.data(), weights.data() + weights.size());
    likeliest(rank, 0) = static_cast<float>(best - weights.data());
    likeliest(rank, 1) = *best;
    *best = -1;
  }
  return likeliest;
}

Table headHabits(const Table& maps) {
  const Index tokens = limits::tokensWithAttention.named("tokens").from(3).count(maps.cols());
  requireModerate("maps", maps);
  Table habits = Table::Zero(maps.rows() / tokens, 2);
  const float share = 1 / static_cast<float>(tokens - 2);
  for (Index map = 0; map < habits.rows(); ++map) {
    for (Index query = 2; query < tokens; ++query) {
      habits(map, 0) += share * maps((map * tokens) + query, query - 1);
      habits(map, 1) += share * maps((map * tokens) + query, 0);
    }
  }
  return habits;
}

}  // namespace posenc
