#include "figures/word_order.hpp"

#include "analysis/geometry.hpp"
#include "figures/sentence.hpp"
#include "support/limits.hpp"
#include "support/random.hpp"

namespace posenc {
namespace {

std::vector<Index> checkedPermutation(const std::vector<Unchecked>& order, Index count) {
  const auto last = static_cast<double>(count - 1);
  std::vector<Index> checked;
  std::vector<bool> taken(count);
  for (const Unchecked entry : order) {
    const int token = Range{"order", 0, last}.integer(entry);
    if (taken[token]) break;
    taken[token] = true;
    checked.push_back(token);
  }
  if (std::ssize(checked) != count || std::ssize(order) != count) {
    throw EngineError(
        {.code = "not_a_permutation", .argument = "order", .max = last, .whole = true});
  }
  return checked;
}

}  // namespace

std::vector<double> shuffledOrder(Unchecked count, Unchecked seed, bool mustMove) {
  const int tokens = limits::tokens.named("count").integer(count);
  Random random(limits::seed.integer(seed), "shuffle");
  const std::vector<int> order = mustMove ? random.reordering(tokens) : random.permutation(tokens);
  return {order.begin(), order.end()};
}

OrderComparison compareOrders(const Table& embeddings, const Table& positions,
                              const std::vector<Unchecked>& order) {
  OrderComparison result;
  result.outputs = traceSentence(embeddings, positions).outputs;
  const Index tokens = embeddings.rows();
  const std::vector<Index> sources = checkedPermutation(order, tokens);
  Table reordered(tokens, embeddings.cols());
  for (Index place = 0; place < tokens; ++place)
    reordered.row(place) = embeddings.row(sources[place]);
  result.reorderedOutputs = traceSentence(reordered, positions).outputs;

  for (Index place = 0; place < tokens; ++place) {
    result.wordDifferences.push_back(
        rowDistance(result.outputs, sources[place], result.reorderedOutputs, place));
  }
  result.pooled.resize(2, embeddings.cols());
  result.pooled.row(0) = result.outputs.cast<double>().colwise().mean().cast<float>();
  result.pooled.row(1) = result.reorderedOutputs.cast<double>().colwise().mean().cast<float>();
  result.pooledDifference = rowDistance(result.pooled, 0, result.pooled, 1);
  return result;
}

}  // namespace posenc
