#include "figures/sentence.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_all.hpp>

#include "encoding/tables.hpp"
#include "figures/word_order.hpp"
#include "helpers.hpp"
#include "support/random.hpp"

namespace posenc::testing {

TEST_CASE("an embedding depends on its word alone") {
  const Table first = untrainedEmbeddings({"o", "gato", "o"}, 8);
  const Table second = untrainedEmbeddings({"gato", "gota"}, 8);
  CHECK(first.row(0) == first.row(2));
  CHECK(first.row(1) == second.row(0));
  CHECK(second.row(0) != second.row(1));
  CHECK(first.cwiseAbs().maxCoeff() <= 1);
}

TEST_CASE("a trace adds, measures and attends") {
  const SentenceTrace trace = traceSentence(Table{{3, 4}, {0, 1}}, Table{{0, 0}, {5, 12}});
  CHECK(trace.sums == Table{{3, 4}, {5, 13}});
  CHECK(trace.embeddingLengths == std::vector<double>{5, 1});
  CHECK(trace.positionLengths == std::vector<double>{0, 13});
  CHECK(trace.attention.rowwise().sum().isOnes(1e-6F));
}

TEST_CASE("permuting tokens permutes the outputs, unless positions are added") {
  const int seed = GENERATE(range(0, 40));
  Random random(seed, "sentence");
  const int tokens = 2 + random.below(30);
  const int width = 4 + random.below(30);
  std::vector<std::string> words(tokens);
  for (int token = 0; token < tokens; ++token) words[token] = std::to_string((seed * 100) + token);
  const Table embeddings = untrainedEmbeddings(words, width);
  const auto order = shuffledOrder(tokens, seed, true);

  const OrderComparison bag = compareOrders(embeddings, Table::Zero(tokens, width), order);
  for (int place = 0; place < tokens; ++place) {
    CHECK(bag.reorderedOutputs.row(place).isApprox(
        bag.outputs.row(static_cast<Index>(order[place]))));
  }
  CHECK(std::ranges::max(bag.wordDifferences) < 1e-5);
  CHECK(bag.pooledDifference < 1e-5);

  const Table waves = positionTable({{"sinusoidal", 1.0 * width}, 1.0 * tokens});
  const OrderComparison ordered = compareOrders(embeddings, waves, order);
  CHECK(std::ranges::max(ordered.wordDifferences) > 0.5);
  CHECK(ordered.pooledDifference > 1e-3);
}

TEST_CASE("malformed sentences are refused") {
  const Table two = Table::Ones(2, 4);
  const Table notANumber = two * std::numeric_limits<float>::quiet_NaN();
  CHECK(problemIn([] { untrainedEmbeddings({}, 8); }).argument == "words");
  CHECK(problemIn([] { untrainedEmbeddings(std::vector<std::string>(1025), 8); }).max == 1024);
  CHECK(problemIn([&] { traceSentence(two, Table::Ones(3, 4)); }).argument == "positions.rows");
  CHECK(problemIn([&] { traceSentence(two, notANumber); }).code.name() == "bad_values");
  CHECK(problemIn([&] { compareOrders(two, two, {1, 1}); }).code.name() == "not_a_permutation");
  CHECK(problemIn([&] { compareOrders(two, two, {1, 0, 0}); }).code.name() == "not_a_permutation");
  CHECK(problemIn([&] { compareOrders(two, two, {0, 2}); }).code.name() == "out_of_range");
}

}  // namespace posenc::testing
