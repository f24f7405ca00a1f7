#include "model/block.hpp"

#include <catch2/catch_template_test_macros.hpp>
#include <catch2/catch_test_macros.hpp>
#include <type_traits>

#include "helpers.hpp"

namespace posenc::testing {
namespace {

/// PyTorch stores a linear layer's weight as (outputs, inputs).
Matrix<double> fromTorch(const Json& tensors, std::string name) {
  if (name.starts_with("in_proj.")) name = "self_attn.in_proj_" + name.substr(8);
  if (name.starts_with("out_proj.")) name = "self_attn." + name;
  const Matrix<double> stored = matrixFrom(tensors.at(name));
  return tensors.at(name).at(0).is_array() ? Matrix<double>(stored.transpose()) : stored;
}

}  // namespace

TEMPLATE_TEST_CASE("the block matches PyTorch, forward and backward", "", double, float) {
  for (const Json& example : referenceCases("encoder_block")) {
    INFO(example["name"]);
    const Json& params = example["params"];
    const Json& expected = example["expected"];
    // Float has 7 digits, and the gradients reach the hundreds.
    const bool exact = std::is_same_v<TestType, double>;
    const double forwardTolerance = exact ? example["tolerance"].get<double>() : 5e-6;
    const double backwardTolerance = exact ? example["tolerance"].get<double>() : 2e-4;
    const auto gap = [](const Matrix<TestType>& actual, const Matrix<double>& wanted) {
      return largestGap(actual.template cast<double>(), wanted);
    };

    Parameters<TestType> parameters(0);
    const BlockShape shape{params["d_model"], params["heads"], params["feed_forward"],
                           params["causal"]};
    Block<TestType> block(parameters, "", shape);
    REQUIRE(parameters.all().size() == params["weights"].size());
    for (auto& parameter : parameters.all()) {
      parameter.value = fromTorch(params["weights"], parameter.name).template cast<TestType>();
    }

    Matrix<TestType> input = matrixFrom(params["input"]).cast<TestType>();
    const Positions<TestType> none({}, inOrder(static_cast<int>(input.rows())));
    const Matrix<TestType> output = block.forward(viewOf(input), none);
    CHECK(gap(output, matrixFrom(expected["output"])) <= forwardTolerance);
    for (Index head = 0; head < shape.heads; ++head) {
      CHECK(gap(block.attentionWeights(0, head), matrixFrom(expected["attention"][head])) <=
            forwardTolerance);
    }

    Matrix<TestType> gradient = output - matrixFrom(params["target"]).cast<TestType>();
    CHECK(gap(block.backward(viewOf(gradient), none), matrixFrom(expected["gradients"]["input"])) <=
          backwardTolerance);
    for (const auto& parameter : parameters.all()) {
      INFO(parameter.name);
      CHECK(gap(parameter.gradient, fromTorch(expected["gradients"], parameter.name)) <=
            backwardTolerance);
    }
  }
}

}  // namespace posenc::testing
