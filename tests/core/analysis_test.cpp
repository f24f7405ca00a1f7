#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_all.hpp>
#include <cmath>
#include <limits>

#include "analysis/principal_components.hpp"
#include "analysis/scorecard.hpp"
#include "analysis/similarity.hpp"
#include "analysis/spectrum.hpp"
#include "analysis/spread.hpp"
#include "figures/attention_scores.hpp"
#include "figures/camera.hpp"
#include "helpers.hpp"
#include "model/skip_gram.hpp"
#include "quiz/practice.hpp"

namespace posenc::testing {
namespace {

std::vector<bool> marksOf(const std::string& scheme, double dimensions) {
  const Scorecard card = scorecardOf({scheme, dimensions}, 25);
  return {card.bounded.holds, card.unique.holds, card.stable.holds, card.even.holds,
          card.relative.holds};
}

}  // namespace

TEST_CASE("the scorecard finds each scheme's flaws") {
  CHECK(marksOf("index", 8) == std::vector{false, true, true, true, false});
  CHECK(marksOf("fraction", 8) == std::vector{true, true, false, true, false});
  CHECK(marksOf("binary", 8) == std::vector{true, true, true, false, false});
  CHECK(marksOf("sinusoidal", 8) == std::vector{true, true, true, true, true});
  // Four bits count only to 15, and an odd width leaves a sine without its cosine.
  CHECK(marksOf("binary", 4) == std::vector{true, false, true, false, false});
  CHECK(marksOf("sinusoidal", 3) == std::vector{true, true, true, false, false});
  CHECK(scorecardOf({"index", 8}, 25).bounded.most == 24);
  CHECK(scorecardOf({"binary", 8}, 25).even.most == std::sqrt(5));  // 15 to 16
}

TEST_CASE("similarity first rises again where the lesson says") {
  CHECK(decayOf({"sinusoidal", 16}, 64).firstRise == 4);
  CHECK(decayOf({"sinusoidal", 64}, 64).firstRise == 6);
  CHECK(decayOf({"sinusoidal", 512}, 64).firstRise == 44);
  CHECK(decayOf({"sinusoidal", 512}, 44).firstRise == -1);
}

TEST_CASE("rows are compared by dot product, cosine and distance") {
  const Table first{{3, 4}};
  const Table second{{4, 3}, {0, 0}};
  CHECK(compareRows(first, second, "dot") == Table{{24, 0}});
  CHECK(compareRows(first, second, "cosine").isApprox(Table{{0.96F, 0}}));
  CHECK(compareRows(first, second, "distance").isApprox(Table{{std::sqrt(2.0F), 5}}));
  CHECK(problemIn([&] { compareRows(first, Table::Ones(1, 3), "dot"); }).argument ==
        "second.columns");
}

TEST_CASE("PCA recovers planted axes, in a narrow table and in a wide one") {
  const int width = GENERATE(4, 100, 302);
  // Orthogonal directions, along which the rows have variances 9 and 1.
  Table table = Table::Constant(4, width, 7);
  const Table along{{3, 1}, {3, -1}, {-3, 1}, {-3, -1}};
  for (int column = 0; column < width; ++column) {
    table.col(column) += (along.col(0) + along.col(1) * (column % 2 == 0 ? 1 : -1)) /
                         std::sqrt(static_cast<float>(width));
  }
  const Components found = principalComponents(table, 3, false);
  CHECK(found.coordinates.leftCols(2).isApprox(along, 1e-4F));
  CHECK(largestGap(rowFrom(found.explained), rowFrom({0.9, 0.1, 0})) < 1e-5);
  CHECK(principalComponents(Table::Ones(3, width), 2, true).coordinates.isZero());
}

TEST_CASE("a camera turned a quarter sees the second axis where the first was") {
  const Table axes = Table::Identity(3, 3);
  CHECK(viewFrom(axes, 0, 0).isApprox(Table{{1, 0}, {0, 0}, {0, 1}}));
  CHECK(viewFrom(axes, -90, 90).isApprox(Table{{0, -1}, {1, 0}, {0, 0}}));
}

TEST_CASE("RoPE's score holds as two tokens move, and an added encoding's does not") {
  const SlidingScores scores = slidingScores({1, 0}, {1, 0}, 3, 20);
  for (int at = 0; at < 20; ++at) {
    CHECK(std::abs(scores.withRope[at] - std::cos(3)) < 1e-14);
    CHECK(std::abs(scores.withSinusoids[at] - (1 + std::sin(at) + std::sin(at + 3) + std::cos(3))) <
          1e-14);
  }
  CHECK(alibiMap(3, 8, 1) == Table{{0, -0.25F, -0.5F}, {-0.25F, 0, -0.25F}, {-0.5F, -0.25F, 0}});
  CHECK(bucketMap(2) == Table{{0, 17}, {1, 0}});
}

TEST_CASE("skip-gram joins words that share neighbours, and not across a sentence's end") {
  // 0 and 1 stand by 2; 3 and 4 stand by 5. Without the boundaries, all would be neighbours.
  std::vector<double> tokens;
  for (int round = 0; round < 200; ++round)
    tokens.insert(tokens.end(), {0, 2, -1, 3, 5, -1, 1, 2, -1, 4, 5, -1});
  SkipGram model({.vocabulary = 7, .dimensions = 8}, tokens);
  CHECK(model.train(1 << 21) == 1);
  const Table cosines = compareRows(model.vectors(), model.vectors(), "cosine");
  CHECK(cosines(0, 1) > 0.95);
  CHECK(cosines(0, 3) < 0.7);
  CHECK(problemIn([] { makeSkipGram({.vocabulary = 5}, {0, 5}); }).argument == "tokens");
}

TEST_CASE("skip-gram learns nothing from sentences of one word") {
  SkipGram model({.vocabulary = 5}, {0, -1, 1, -1, 2, -1, 3, -1, 4, -1});
  const Table before = model.vectors();
  model.train(1 << 21);
  CHECK(model.vectors() == before);
}

TEST_CASE("a whole spectrum holds all of the variance") {
  // Parseval's theorem. With an even number of rows, the highest frequency has no mirror image.
  const int rows = GENERATE(6, 7);
  const Table table = Table{{3, 1, -4, 1, 5, -9, 2}}.transpose().topRows(rows);
  const std::vector<double> shares = spectrumOf(table, 3);
  CHECK(std::abs(shares[0] + shares[1] + shares[2] - 1) < 1e-6);
}

TEST_CASE("the median of an even number of seeds lies between the middle two") {
  CHECK(spreadOf({8, 1, 2, 4}).median == 3);
  CHECK(spreadOf({8, 1, 2}).median == 2);
}

TEST_CASE("a median is never NaN, and never overflows") {
  constexpr double never = std::numeric_limits<double>::infinity();
  CHECK(problemIn([] { spreadOf({-never, never}); }).code.name() == "bad_values");
  CHECK(spreadOf({1e308, 1e308}).median == 1e308);
  CHECK(spreadOf({100, never}).median == never);
}

TEST_CASE("with one wave, similarity rises wherever the cosine does") {
  CHECK(decayOf({"sinusoidal", 2}, 12).rises == std::vector<double>{4, 5, 6, 10, 11});
}

TEST_CASE("a practice cell is within its table") {
  for (int seed = 0; seed < 200; ++seed) {
    const Practice problem = practiceProblem(seed, 0);
    REQUIRE(problem.column < problem.dimensions);
  }
}

}  // namespace posenc::testing
