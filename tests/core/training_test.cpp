#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_all.hpp>

#include "helpers.hpp"
#include "model/adamw.hpp"
#include "model/cross_entropy.hpp"
#include "model/models.hpp"

namespace posenc::testing {
namespace {

/// The largest gap between backpropagation and central differences, over every parameter.
double gradientError(const ModelShape& shape) {
  Parameters<double> parameters(3);
  const auto model = makeModel(shape, parameters);
  Random random(3, "gradient");
  // Away from the start, where gains of 1 and biases of 0 would hide a missing term.
  for (auto& parameter : parameters.all()) {
    for (double& value : parameter.value.reshaped()) value += random.within(0.2);
  }
  const std::vector<int> tokens{0, 2, 1, 2, 1, 1, 0, 2, 2, 0};
  const std::vector<int> targets{ignored, 1, 0, 2, 2, 0, 1, 1, ignored, 2};
  const auto loss = [&] { return crossEntropy(model->forward(tokens, shape.length), targets); };
  const View<double> scores = model->forward(tokens, shape.length);
  crossEntropy(scores, targets);
  model->backward(tokens, scores);

  constexpr double nudge = 1e-5;
  double worst = 0;
  for (auto& parameter : parameters.all()) {
    Matrix<double> estimate = parameter.gradient;
    for (Index i = 0; i < estimate.size(); ++i) {
      const double kept = parameter.value(i);
      parameter.value(i) = kept + nudge;
      const double above = loss();
      parameter.value(i) = kept - nudge;
      estimate(i) = (above - loss()) / (2 * nudge);
      parameter.value(i) = kept;
    }
    if (estimate.size() == 0) continue;
    INFO(parameter.name);
    CHECK(estimate.norm() > 1e-4);
    worst = std::max(worst, largestGap(parameter.gradient, estimate));
  }
  return worst;
}

ModelShape smallShape(const std::string& scheme, bool causal, int layers) {
  return {.scheme = scheme,
          .symbols = 3,
          .block = {8, 2, 5, causal},
          .layers = layers,
          .length = 5,
          .longest = 8,
          .rotary = {4, 100}};
}

}  // namespace

TEST_CASE("finite differences confirm the gradient of every scheme and of the LSTM") {
  const std::string scheme = GENERATE(from_range(modelSchemes()));
  INFO(scheme);
  CHECK(gradientError(smallShape(scheme, false, 1)) < 1e-8);
  CHECK(gradientError(smallShape(scheme, true, 2)) < 1e-8);
}

TEST_CASE("finite differences confirm split and partial rotation, and four layers") {
  ModelShape shape = smallShape("rope", false, 1);
  shape.rotary = {4, 100, Pairing::halfSplit};
  CHECK(gradientError(shape) < 1e-8);
  shape.rotary = {2, 100};
  shape.layers = 4;
  CHECK(gradientError(shape) < 1e-8);
}

TEST_CASE("a masked model cannot see later tokens, and an unmasked Transformer can") {
  const std::string scheme = GENERATE(from_range(modelSchemes()));
  const bool causal = GENERATE(true, false);
  Parameters<double> parameters(1);
  const auto model = makeModel(smallShape(scheme, causal, 2), parameters);
  const Matrix<double> first = model->forward(std::vector{0, 1, 2, 0}, 4).topRows(3);
  const Matrix<double> second = model->forward(std::vector{0, 1, 2, 1}, 4).topRows(3);
  CHECK((first == second) == (causal || scheme == "lstm"));
}

TEST_CASE("models start from the same weights wherever they share them") {
  Parameters<double> plain(5);
  makeModel(smallShape("none", false, 2), plain);
  Parameters<double> other(5);
  const std::string scheme = GENERATE(from_range(modelSchemes()));
  makeModel(smallShape(scheme, false, 2), other);
  std::size_t shared = 0;
  for (const auto& ours : plain.all()) {
    const auto theirs = std::ranges::find(other.all(), ours.name, &Parameter<double>::name);
    shared += theirs != other.all().end() && theirs->value == ours.value ? 1 : 0;
  }
  CHECK(shared == (scheme == "lstm" ? 3 : plain.all().size()));
}

TEST_CASE("cross-entropy is in nats, and skips ignored rows") {
  Matrix<double> scores{{0, 0}, {std::log(3), 0}, {50, -50}};
  const double loss = crossEntropy(viewOf(scores), std::vector{0, 1, ignored});
  CHECK(std::abs(loss - ((std::log(2) + std::log(4)) / 2)) < 1e-15);
}

TEST_CASE("AdamW matches PyTorch") {
  for (const Json& example : referenceCases("adamw")) {
    const Json& params = example["params"];
    Parameters<double> parameters(0);
    Parameter<double>& parameter = parameters.constant("p", 1, std::ssize(params["initial"]), 0);
    parameter.value = matrixFrom(params["initial"]);
    AdamW<double> optimizer(parameters, {params["lr"], params["weight_decay"], params["beta1"],
                                         params["beta2"], params["eps"]});
    for (std::size_t step = 0; step < params["gradients"].size(); ++step) {
      parameter.gradient += matrixFrom(params["gradients"][step]);
      optimizer.step();
      CHECK(largestGap(parameter.value, matrixFrom(example["expected"][step])) <=
            example["tolerance"].get<double>());
    }
  }
}

}  // namespace posenc::testing
