#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_all.hpp>

#include "encoding/rope_scaling.hpp"
#include "helpers.hpp"
#include "lab/plan.hpp"
#include "lab/presets.hpp"
#include "model/adamw.hpp"
#include "model/cross_entropy.hpp"
#include "model/sequence_model.hpp"

namespace posenc::testing {
namespace {

/// The largest gap between backpropagation and central differences, over every parameter.
double gradientError(const Plan& plan, const Coordinates& coordinates = inOrder(5)) {
  Parameters<double> parameters(3);
  SequenceModel<double> model(parameters, plan.model, plan.encoding);
  const Positions<double> positions = model.positions(plan.encoding, coordinates);
  Random random(3, "gradient");
  // Away from the start, where gains of 1 and biases of 0 would hide a missing term.
  for (auto& parameter : parameters.all()) {
    for (double& value : parameter.value.reshaped()) value += random.within(0.2);
  }
  const std::vector<int> tokens{0, 2, 1, 2, 1, 1, 0, 2, 2, 0};
  const std::vector<int> targets{ignored, 1, 0, 2, 2, 0, 1, 1, ignored, 2};
  const auto loss = [&] { return crossEntropy(model.forward(tokens, positions), targets); };
  const View<double> scores = model.forward(tokens, positions);
  crossEntropy(scores, targets);
  model.backward(tokens, positions, scores);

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
    INFO(parameter.name);
    CHECK(estimate.norm() > 1e-4);
    worst = std::max(worst, largestGap(parameter.gradient, estimate));
  }
  return worst;
}

ExperimentRequest small(const std::string& scheme, bool causal, int layers) {
  return {.scheme = scheme,
          .length = scheme.ends_with("2d") ? 9.0 : 5.0,
          .width = 8,
          .heads = 2,
          .feedForward = 5,
          .layers = 1.0 * layers,
          .causal = causal,
          .base = 100};
}

Plan planOf(const ExperimentRequest& request) {
  return checkedPlan(request, {.symbols = 3,
                               .table = Table::Identity(64, request.join == "add" ? 8 : 4),
                               .program = programOf({"p", "j", "*", "sin"})});
}

/// An untrained model's logits for one sequence.
Matrix<double> logits(const Plan& plan, const std::vector<int>& tokens,
                      const Coordinates& coordinates) {
  Parameters<double> parameters(1);
  SequenceModel<double> model(parameters, plan.model, plan.encoding);
  // T5's biases start at zero, where they would show nothing.
  Random random(1, "logits");
  for (auto& parameter : parameters.all()) {
    for (double& value : parameter.value.reshaped()) value += random.within(0.2);
  }
  return model.forward(tokens, model.positions(plan.encoding, coordinates));
}

}  // namespace

TEST_CASE("finite differences confirm the gradient of every scheme and of the LSTM") {
  const std::string scheme = GENERATE(from_range(namesOf(presets())));
  INFO(scheme);
  CHECK(gradientError(planOf(small(scheme, false, 1))) < 1e-8);
  CHECK(gradientError(planOf(small(scheme, true, 2))) < 1e-8);
  // Out of order, repeated, and past the trained rows of a table.
  CHECK(gradientError(planOf(small(scheme, false, 1)), {3, 0, 3, 40, 1}) < 1e-8);
}

TEST_CASE("finite differences confirm split and partial rotation, and four layers") {
  ExperimentRequest request = small("rope", false, 1);
  request.pairing = "half_split";
  CHECK(gradientError(planOf(request)) < 1e-8);
  request = small("rope", false, 4);
  request.rotaryDimensions = 2;
  CHECK(gradientError(planOf(request)) < 1e-8);
}

TEST_CASE("finite differences confirm a gain, all three ways in at once, and an LSTM's table") {
  Plan plan = planOf(small("learned", false, 1));
  plan.encoding.rotary = Rotary{.frequencies = {0.7, 0.2}, .gain = 1.3};
  plan.encoding.slopes = {0.5, 0.1};
  plan.encoding.buckets = BucketRequest{};
  CHECK(gradientError(plan) < 1e-8);
  ExperimentRequest request = small("learned", false, 1);
  request.architecture = "lstm";
  CHECK(gradientError(planOf(request)) < 1e-8);
}

TEST_CASE("finite differences confirm concatenation and a scaled embedding") {
  ExperimentRequest request = small(GENERATE("learned", "sinusoidal", "sinusoidal2d"), false, 1);
  request.embeddingScale = 0.6;
  CHECK(gradientError(planOf(request)) < 1e-8);
  request.join = "concatenate";
  CHECK(gradientError(planOf(request)) < 1e-8);
}

TEST_CASE("on a grid, RoPE sees a move across or down as no change, but not one that wraps") {
  const Plan plan = planOf(small("rope2d", false, 1));
  const Matrix<double> corner = logits(plan, {0, 1, 2}, {0, 1, 3});
  CHECK(largestGap(corner, logits(plan, {0, 1, 2}, {1, 2, 4})) < 1e-12);
  CHECK(largestGap(corner, logits(plan, {0, 1, 2}, {3, 4, 6})) < 1e-12);
  CHECK(largestGap(corner, logits(plan, {0, 1, 2}, {2, 3, 5})) > 1e-4);
}

TEST_CASE("a masked model cannot see later tokens, and an unmasked Transformer can") {
  const std::string scheme = GENERATE(from_range(namesOf(presets())));
  const bool causal = GENERATE(true, false);
  const Plan plan = planOf(small(scheme, causal, 2));
  const Matrix<double> first = logits(plan, {0, 1, 2, 0}, inOrder(4)).topRows(3);
  const Matrix<double> second = logits(plan, {0, 1, 2, 1}, inOrder(4)).topRows(3);
  CHECK((first == second) == (causal || scheme == "lstm"));
}

TEST_CASE("a Transformer knows a token by its coordinate, and never by its row") {
  const std::string scheme = GENERATE(from_range(namesOf(presets())));
  const Plan plan = planOf(small(scheme, false, 2));
  const Matrix<double> forwards = logits(plan, {0, 1, 2, 1}, {0, 1, 2, 3});
  const Matrix<double> movedAlong = logits(plan, {1, 2, 1, 0}, {3, 2, 1, 0}).colwise().reverse();
  const Matrix<double> leftBehind = logits(plan, {1, 2, 1, 0}, {0, 1, 3, 2}).colwise().reverse();
  INFO(scheme);
  CHECK((largestGap(forwards, movedAlong) < 1e-12) == (scheme != "lstm"));
  CHECK((largestGap(forwards, leftBehind) < 1e-6) == (scheme == "none"));
}

TEST_CASE("shifting every coordinate changes only the schemes that add a vector") {
  const std::string scheme = GENERATE(from_range(namesOf(presets())));
  const Plan plan = planOf(small(scheme, true, 2));
  const bool adds = plan.encoding.formula || plan.encoding.table.size() > 0;
  INFO(scheme);
  CHECK((largestGap(logits(plan, {0, 1, 2}, {0, 1, 2}), logits(plan, {0, 1, 2}, {30, 31, 32})) >
         1e-9) == adds);
}

TEST_CASE("linear scaling by k turns k times the position as far as before") {
  const Plan plan = planOf(small("rope", false, 1));
  Plan stretched = plan;
  stretched.encoding.rotary = rescaled(plan.encoding.rotary.value_or(Rotary{}), {"linear", 4}, 5);
  const Matrix<double> before = logits(plan, {0, 1, 2}, {0, 1, 2});
  CHECK(largestGap(logits(stretched, {0, 1, 2}, {0, 4, 8}), before) < 1e-12);
  CHECK(largestGap(logits(stretched, {0, 1, 2}, {0, 1, 2}), before) > 1e-4);
}

TEST_CASE("models start from the same weights wherever they share them") {
  const std::string scheme = GENERATE(from_range(namesOf(presets())));
  const Plan plan = planOf(small(scheme, false, 2));
  Parameters<double> plain(5);
  const SequenceModel<double> first(plain, planOf(small("none", false, 2)).model, {});
  Parameters<double> other(5);
  const SequenceModel<double> second(other, plan.model, plan.encoding);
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
