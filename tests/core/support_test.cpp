#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <limits>
#include <map>

#include "support/exponential.hpp"
#include "support/random.hpp"

namespace posenc::testing {

TEST_CASE("the float exponential follows the library's") {
  double worst = 0;
  for (int step = -60000; step <= 60000; ++step) {
    const float x = static_cast<float>(step) / 1000;
    worst = std::max(worst, std::abs((exponential(x) / std::exp(static_cast<double>(x))) - 1));
  }
  CHECK(worst < 3e-7);
  CHECK(exponential(-std::numeric_limits<float>::infinity()) == 0);
  CHECK(std::isnan(exponential(std::numeric_limits<float>::quiet_NaN())));
}

TEST_CASE("normal draws have mean 0 and variance 1") {
  Random random(1, "moments");
  constexpr int draws = 100000;
  double sum = 0;
  double squares = 0;
  for (int draw = 0; draw < draws; ++draw) {
    const double value = random.normal();
    sum += value;
    squares += value * value;
  }
  CHECK(std::abs(sum / draws) < 0.015);
  CHECK(std::abs((squares / draws) - 1) < 0.02);
}

TEST_CASE("all permutations are equally likely, also from neighbouring seeds") {
  std::map<std::vector<int>, int> counts;
  for (int seed = 0; seed < 6000; ++seed) ++counts[Random(seed, "order").permutation(3)];
  REQUIRE(counts.size() == 6);
  for (const auto& [order, count] : counts) CHECK(std::abs(count - 1000) < 130);
}

}  // namespace posenc::testing
