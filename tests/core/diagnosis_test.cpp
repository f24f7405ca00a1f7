#include "diagnosis/diagnosis.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_all.hpp>
#include <cmath>

#include "encoding/grid.hpp"
#include "encoding/rope_scaling.hpp"
#include "encoding/tables.hpp"
#include "helpers.hpp"

// The wide search is in tests/web/diagnosis.test.ts. These put the same code under the sanitizers.

namespace posenc::testing {

TEST_CASE("a convention is named, with its base and offset") {
  const Diagnosis found = diagnose(positionTable({{"sinusoidal", 7, 500, "tensor2tensor"}, 12, 2}));
  REQUIRE(!found.hypotheses.empty());
  CHECK(found.hypotheses[0].kinds ==
        std::vector<std::string>{"tensor2tensor", "offset", "other-base"});
  CHECK(found.hypotheses[0].base == 500);
  CHECK(found.hypotheses[0].offset == 2);
}

TEST_CASE("degenerate tables are never correct") {
  const int side = GENERATE(1, 2, 5);
  Table table = Table::Constant(side + 1, side, GENERATE(0.0F, 1.0F, -1e15F));
  const Diagnosis found = diagnose(table);
  CHECK((found.hypotheses.empty() || found.hypotheses[0].verdict != "correct"));
  CHECK(found.firstDifference.row >= 0);
}

TEST_CASE("a wrong cell outside the sampled rows refutes the formula, either way round") {
  Table table = positionTable({{"sinusoidal", 11}, 40});
  CHECK(!diagnose(table.transpose()).hypotheses.empty());
  table(38, 10) += 0.01F;
  const Diagnosis found = diagnose(table);
  CHECK(found.hypotheses.empty());
  CHECK(found.firstDifference.row == 38);
  CHECK(diagnose(table.transpose()).hypotheses.empty());
}

TEST_CASE("a function that adds the table is followed along its time axis") {
  const Table waves = positionTable({{"sinusoidal", 8}, 5});
  Submission given{Table(10, 8), Table::Constant(10, 8, 0.37F), {5, 2}};
  for (int row = 0; row < 10; ++row) given.table.row(row) = waves.row(row / 2).array() + 0.37F;
  given.timeAxis = GENERATE(0.0, 1.0);
  Diagnoser diagnoser(given);
  while (diagnoser.step() < 1) {
  }
  const Diagnosis found = diagnoser.result();
  REQUIRE(!found.hypotheses.empty());
  CHECK(found.timeAxis == 0);
  CHECK(found.hypotheses[0].verdict == (given.timeAxis == 0 ? "correct" : "mistake"));
}

TEST_CASE("frequencies that follow no formula are still measured") {
  Table table(30, 12);
  for (int row = 0; row < 30; ++row) {
    for (int pair = 0; pair < 6; ++pair) {
      table(row, Index{2} * pair) = static_cast<float>(std::sin(row / (pair + 1.0)));
      table(row, (2 * pair) + 1) = static_cast<float>(std::cos(row / (pair + 1.0)));
    }
  }
  const Diagnosis found = diagnose(table);
  CHECK(found.hypotheses.empty());
  REQUIRE(found.measured.frequencies.size() == 6);
  for (int pair = 0; pair < 6; ++pair)
    CHECK(std::abs(found.measured.frequencies[pair] - (1 / (pair + 1.0))) < 1e-6);
}

TEST_CASE("a grid's rows and columns are measured") {
  const Diagnosis found = diagnose(gridTable({{"sinusoidal", 8}, 15}, 5));
  CHECK(found.measured.grid == std::vector{3.0, 5.0});
  REQUIRE(!found.hypotheses.empty());
  CHECK(found.hypotheses[0].verdict == "convention");
}

TEST_CASE("rounding to bits takes ties to even") {
  CHECK(roundedToBits(257, bfloat16Bits) == 256);
  CHECK(roundedToBits(259, bfloat16Bits) == 260);
  CHECK(roundedToBits(2049, float16Bits) == 2048);
}

TEST_CASE("LongRoPE refuses a list of the wrong length") {
  const RopeConfig config{"longrope", 100, 4, 16, 4};
  CHECK(scaledRope(config, {1, 2}, {}).inverseFrequencies == std::vector{1.0, 0.05});
  CHECK(problemIn([&] { scaledRope(config, {1}, {}); }).argument == "short_factor");
}

}  // namespace posenc::testing
