#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_all.hpp>

#include "encoding/rope_scaling.hpp"
#include "encoding/rotary.hpp"
#include "encoding/score_biases.hpp"
#include "helpers.hpp"
#include "support/random.hpp"

namespace posenc::testing {

TEST_CASE("RoPE matches Transformers") {
  for (const Json& example : referenceCases("rope")) {
    INFO(example["name"]);
    const Json& params = example["params"];
    const RotaryRequest request{params["pairing"], params["base"],
                                params["rotary_dimensions"].get<double>()};
    for (std::size_t row = 0; row < params["positions"].size(); ++row) {
      const auto actual =
          rowFrom(rotated(params["inputs"][row], params["positions"][row], request));
      CHECK(largestGap(actual, matrixFrom(example["expected"][row])) <=
            example["tolerance"].get<double>());
    }
  }
}

TEST_CASE("a RoPE score depends on the offset alone") {
  Random random(GENERATE(range(0, 30)), "score");
  const RotaryRequest request{.pairing = std::string(pairings.at(random.below(2)).name),
                              .rotaryDimensions = 2.0 * (1 + random.below(4))};
  std::vector<double> query(9);
  std::vector<double> key(9);
  for (double& value : query) value = random.normal();
  for (double& value : key) value = random.normal();
  const int offset = random.below(500);
  const auto scoreAt = [&](int position) {
    return rowFrom(rotated(query, position, request))
        .row(0)
        .dot(rowFrom(rotated(key, position + offset, request)).row(0));
  };
  CHECK(std::abs(scoreAt(0) - scoreAt(random.below(1 << 30))) < 1e-12);
}

TEST_CASE("NTK and YaRN keep the fastest hand, and slow the slowest by the factor") {
  const std::string type = GENERATE("ntk", "yarn");
  const Rotary stretched = rescaled(Rotary::checked({}, 8), {type, 8}, 16);
  CHECK(stretched.frequencies.front() == 1);
  CHECK(std::abs(stretched.frequencies.back() - (1e-3 / 8)) < 1e-15);
  // Peng et al. 2023: √(1/t) = 0.1 ln s + 1.
  CHECK(std::abs(stretched.gain - (type == "yarn" ? 1 + (0.1 * std::log(8)) : 1)) < 1e-15);
  const Turn turn = stretched.turn(3, 1);
  CHECK(std::abs(std::hypot(turn.sine, turn.cosine) - stretched.gain) < 1e-15);
}

TEST_CASE("ALiBi slopes match BLOOM's") {
  for (const Json& example : referenceCases("alibi")) {
    const Matrix<double> expected = matrixFrom(example["expected"]);
    const Matrix<double> actual = rowFrom(alibiSlopes(example["params"]["heads"]));
    REQUIRE(actual.cols() == expected.cols());
    CHECK(largestGap(actual.cwiseQuotient(expected), Matrix<double>::Ones(1, expected.cols())) <=
          example["tolerance"].get<double>());
  }
}

TEST_CASE("T5 buckets match on both sides of every boundary") {
  for (const Json& example : referenceCases("t5_buckets")) {
    INFO(example["name"]);
    const Json& params = example["params"];
    const BucketRequest request{params["bidirectional"], params["num_buckets"],
                                params["max_distance"]};
    std::vector<int> buckets;
    for (const Json& offset : params["offsets"]) buckets.push_back(t5Bucket(offset, request));
    CHECK(buckets == example["expected"].get<std::vector<int>>());
  }
}

TEST_CASE("a T5 boundary is exact where a logarithm cannot tell its sides apart") {
  // With 4 causal buckets, the last begins at √(2 · maxDistance): 40,000 here.
  const BucketRequest request{false, 4, 800000000};
  CHECK(t5Bucket(-40000, request) == 3);
  CHECK(t5Bucket(-40000, {false, 4, 800000001}) == 2);
}

TEST_CASE("relative schemes refuse what they cannot do") {
  CHECK(problemIn([] { rotated({1, 2, 3, 4}, 0, {.rotaryDimensions = 3}); }).code.name() ==
        "not_even");
  CHECK(problemIn([] { rotated({1, 2, 3}, 0, {.rotaryDimensions = 4}); }).max == 2);
  CHECK(problemIn([] { rotated({1, missing}, 0, {}); }).code.name() == "bad_values");
  CHECK(problemIn([] { alibiSlopes(0); }).argument == "heads");
  CHECK(problemIn([] { t5Bucket(0, {true, 32, 8}); }).min == 9);
  CHECK(problemIn([] { t5Bucket(0, {true, 3, 128}); }).argument == "buckets");
}

}  // namespace posenc::testing
