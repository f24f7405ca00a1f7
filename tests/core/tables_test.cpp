#include "encoding/tables.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_all.hpp>
#include <cmath>
#include <limits>

#include "encoding/fixed_schemes.hpp"
#include "encoding/formula.hpp"
#include "helpers.hpp"
#include "support/random.hpp"

namespace posenc::testing {
namespace {

constexpr int lastPosition = std::numeric_limits<int>::max();

EncodingRequest randomSinusoids(Random& random) {
  return {.scheme = "sinusoidal",
          .dimensions = 4.0 + random.below(60),
          .base = std::pow(10, (random.uniform() * 18) - 3),
          .layout = std::string(layouts.at(random.below(3)).name)};
}

}  // namespace

TEST_CASE("sinusoids match mpmath and Transformers") {
  for (const Json& example : referenceCases("sinusoidal")) {
    INFO(example["name"]);
    const Json& params = example["params"];
    const EncodingRequest request{.scheme = "sinusoidal",
                                  .dimensions = params["dimensions"],
                                  .base = params["base"],
                                  .layout = params["layout"]};
    for (std::size_t row = 0; row < params["positions"].size(); ++row) {
      const auto actual = rowFrom(positionVector(request, params["positions"][row]));
      CHECK(largestGap(actual, matrixFrom(example["expected"][row])) <=
            example["tolerance"].get<double>());
    }
  }
}

TEST_CASE("any window of a table is bounded and within 1e-6 of the vectors") {
  Random random(GENERATE(range(0, 60)), "window");
  const EncodingRequest encoding = randomSinusoids(random);
  const int rows = 1 + random.below(100);
  const int step = 1 + random.below(9);
  const int start = random.below(2) == 0 ? random.below(1000) : lastPosition - ((rows - 1) * step);
  const int firstColumn = random.below(4);
  const Table table =
      positionTable({encoding, 1.0 * rows, 1.0 * start, 1.0 * step, 1.0 * firstColumn});
  CHECK(table.cwiseAbs().maxCoeff() <= 1);
  for (int row = 0; row < rows; ++row) {
    const auto vector = rowFrom(positionVector(encoding, start + (row * step)));
    REQUIRE(largestGap(table.row(row).cast<double>(), vector.rightCols(table.cols())) <= 1e-6);
  }
}

TEST_CASE("error does not build up down the longest table") {
  const EncodingRequest encoding{.scheme = "sinusoidal", .dimensions = 16};
  const Table table = positionTable({encoding, 8192, lastPosition - 8191});
  for (int row = 0; row < 8192; ++row) {
    const auto vector = rowFrom(positionVector(encoding, lastPosition - 8191 + row));
    REQUIRE(largestGap(table.row(row).cast<double>(), vector) <= 1e-6);
  }
}

TEST_CASE("each pair has length 1, and a shift rotates it") {
  Random random(GENERATE(range(0, 60)), "rotation");
  EncodingRequest encoding = randomSinusoids(random);
  encoding.layout = "interleaved";
  const int position = random.below(lastPosition / 2);
  const int shift = random.below(lastPosition / 2);
  const auto here = positionVector(encoding, position);
  const auto turn = positionVector(encoding, shift);
  const auto there = positionVector(encoding, position + shift);
  for (std::size_t sine = 0, cosine = 1; cosine < here.size(); sine += 2, cosine += 2) {
    CHECK(std::abs(std::hypot(here[sine], here[cosine]) - 1) < 1e-14);
    CHECK(std::abs((here[sine] * turn[cosine]) + (here[cosine] * turn[sine]) - there[sine]) <
          1e-14);
    CHECK(std::abs((here[cosine] * turn[cosine]) - (here[sine] * turn[sine]) - there[cosine]) <
          1e-14);
  }
}

TEST_CASE("counting schemes give the numbers they are named for") {
  using Values = std::vector<double>;
  CHECK(positionVector({"index", 3}, lastPosition) == Values{lastPosition, 0, 0});
  CHECK(positionVector({.scheme = "fraction", .dimensions = 2, .length = 5}, 1) == Values{0.25, 0});
  CHECK(positionVector({.scheme = "fraction", .dimensions = 2, .length = 1}, 0) == Values{0, 0});
  CHECK(positionVector({"binary", 5}, 13) == Values{1, 0, 1, 1, 0});
  CHECK(rowFrom(positionVector({"binary", 70}, lastPosition)).sum() == 31);
  CHECK(positionTable({{"fraction", 1}, 3}) == Table{{0.0F}, {0.5F}, {1.0F}});
  CHECK(positionTable({{"fraction", 1}, 2, 3}) == Table{{0.75F}, {1.0F}});
  CHECK(positionTable({{"binary", 2}, 2, 1}) == Table{{1, 0}, {0, 1}});
}

TEST_CASE("every scheme's table agrees with its vectors") {
  for (const FixedScheme& scheme : fixedSchemes()) {
    const EncodingRequest encoding{
        .scheme = std::string(scheme.name), .dimensions = 9, .length = 300};
    const Table table = positionTable({encoding, 40, 200});
    for (int row = 0; row < 40; ++row) {
      CHECK(largestGap(table.row(row).cast<double>(),
                       rowFrom(positionVector(encoding, 200 + row))) <= 1e-6);
    }
  }
}

TEST_CASE("a cell's arithmetic is that of the worked example") {
  const CellArithmetic cell = explainSinusoid({.dimensions = 3}, 3, 2);
  CHECK(cell.wave == "sin");
  CHECK(cell.pair == 1);
  CHECK(cell.numerator == 2);
  CHECK(cell.denominator == 3);
  CHECK(std::abs(cell.divisor - 464.16) < 0.005);
  CHECK(std::abs(cell.wavelength - 2916.4) < 0.05);
  CHECK(std::abs(cell.value - 0.00646) < 5e-6);
  CHECK(explainSinusoid({.dimensions = 5, .layout = "tensor2tensor"}, 3, 4).wave == "padding");
}

TEST_CASE("numbers that are not allowed integers are refused by name") {
  const double bad =
      GENERATE(missing, -1.0, 2.5, 4294967298.0, std::numeric_limits<double>::infinity());
  const EncodingRequest good{"sinusoidal", 4};
  CHECK(problemIn([&] { positionTable({good, bad}); }).argument == "positions");
  CHECK(problemIn([&] { positionTable({good, 2, bad}); }).argument == "start");
  CHECK(problemIn([&] { positionTable({good, 2, 0, bad}); }).argument == "step");
  CHECK(problemIn([&] { positionTable({{"binary", bad}, 2}); }).argument == "dimensions");
  CHECK(problemIn([&] { positionVector(good, bad); }).argument == "position");
}

TEST_CASE("a range narrows to what the other arguments leave") {
  CHECK(problemIn([] { positionTable({{"sinusoidal", 4}, 3, lastPosition - 1}); }).max ==
        lastPosition - 2);
  CHECK(problemIn([] { positionTable({{"index", 4}, 1, (1 << 24) + 1}); }).max == 1 << 24);
  CHECK(problemIn([] { positionVector({"sinusoidal", 3, 10, "tensor2tensor"}, 0); }).min == 4);
  CHECK(problemIn([] { positionVector({"fraction", 3}, 0); }).argument == "length");
  CHECK(problemIn([] {
          positionVector({.scheme = "fraction", .dimensions = 3, .length = 5}, 5);
        }).min == 6);
  CHECK(problemIn([] { positionVector({"sine", 3}, 0); }).choices ==
        std::vector<std::string>{"index", "fraction", "binary", "sinusoidal", "formula"});
}

TEST_CASE("a formula recalls the result of an earlier step, and of no other") {
  std::vector<double> program = programOf({"p", "p", "*", "recall", "+"});
  double& recalled = program[7];
  recalled = 2;
  CHECK(CellFormula(program).at({3, 0, 1, 1}) == 18);
  recalled = GENERATE(missing, -1.0, 0.5, 3.0, 4.0);
  CHECK(problemIn([&] { static_cast<void>(CellFormula(program)); }).argument == "formula");
}

}  // namespace posenc::testing
