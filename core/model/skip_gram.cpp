#include "model/skip_gram.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "support/exponential.hpp"
#include "support/limits.hpp"
#include "support/rows.hpp"

namespace posenc {
namespace {

constexpr int widestWindow = 4;
constexpr int negativesPerPair = 5;
constexpr float firstRate = 0.05F;
constexpr double commonShare = 0.003;
constexpr double negativeSlots = 100000;
/// A text is read as many times as it takes to reach this many tokens, within the bounds below.
constexpr std::size_t wantedTokens = 1000000;
constexpr std::size_t mostPasses = 150;

}  // namespace

[[gnu::cold]] SkipGram::SkipGram(const SkipGramRequest& request,
                                 const std::vector<Unchecked>& tokens)
    : random_(limits::seed.integer(request.seed), "skip-gram") {
  const int vocabulary = limits::vocabulary.integer(request.vocabulary);
  const int dimensions = limits::embeddingWidth.named("dimensions").integer(request.dimensions);
  tokens_.reserve(limits::corpus.count(tokens.size()));
  std::vector<double> counts(vocabulary);
  for (const Unchecked token : tokens) {
    tokens_.push_back(Range{"tokens", boundary, vocabulary - 1.0}.integer(token));
    if (tokens_.back() != boundary) ++counts[tokens_.back()];
  }
  const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
  double weights = 0;
  for (const double count : counts) weights += std::pow(count, 0.75);
  for (int word = 0; word < vocabulary; ++word) {
    const double count = counts[word];
    kept_.push_back(count > 0 ? std::sqrt(commonShare * total / count) : 0);
    const double slots = count > 0 ? std::ceil(negativeSlots * std::pow(count, 0.75) / weights) : 0;
    negatives_.insert(negatives_.end(), static_cast<std::size_t>(slots), word);
  }

  words_.resize(vocabulary, dimensions);
  for (Index i = 0; i < words_.size(); ++i)
    words_(i) = static_cast<float>(random_.within(0.5 / dimensions));
  contexts_ = Table::Zero(vocabulary, dimensions);
  change_.resize(dimensions);
  toRead_ = tokens_.size() * std::clamp<std::size_t>(wantedTokens / tokens_.size(), 1, mostPasses);
}

double SkipGram::train(Unchecked tokens) {
  const std::size_t until = std::min(toRead_, read_ + limits::corpus.from(1).integer(tokens));
  for (; read_ < until; ++read_) {
    const float left = 1 - (static_cast<float>(read_) / static_cast<float>(toRead_));
    learnAround(read_ % tokens_.size(), firstRate * left);
  }
  return static_cast<double>(read_) / static_cast<double>(toRead_);
}

void SkipGram::learnAround(std::size_t centre, float rate) {
  const int word = tokens_[centre];
  if (word == boundary || random_.uniform() > kept_[word]) return;
  const int reach = 1 + random_.below(widestWindow);
  for (const int direction : {-1, 1}) {
    for (int distance = 1; distance <= reach; ++distance) {
      const auto at = static_cast<Index>(centre) + (Index{direction} * distance);
      if (at < 0 || at >= std::ssize(tokens_) || tokens_[at] == boundary) break;
      if (random_.uniform() <= kept_[tokens_[at]]) learnPair(word, tokens_[at], rate);
    }
  }
}

// One gradient step on ln σ(word · context) + Σ ln σ(−word · negative).
void SkipGram::learnPair(int word, int context, float rate) {
  const Index width = words_.cols();
  float* vector = rowOf(words_, word);
  float* change = change_.data();
  std::ranges::fill(change_, 0);
  for (int sample = 0; sample <= negativesPerPair; ++sample) {
    const bool isReal = sample == 0;
    const int other =
        isReal ? context : negatives_[random_.below(static_cast<int>(negatives_.size()))];
    if (!isReal && other == context) continue;
    float* target = rowOf(contexts_, other);
    const float pull = rate * ((isReal ? 1.0F : 0.0F) - sigmoid(dot(vector, target, width)));
#pragma omp simd
    for (Index i = 0; i < width; ++i) {
      change[i] += pull * target[i];
      target[i] += pull * vector[i];
    }
  }
  addRow(change, vector, width);
}

std::unique_ptr<SkipGram> makeSkipGram(const SkipGramRequest& request,
                                       const std::vector<Unchecked>& tokens) {
  return std::make_unique<SkipGram>(request, tokens);
}

}  // namespace posenc
