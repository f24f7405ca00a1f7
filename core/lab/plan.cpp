#include "lab/plan.hpp"

#include <algorithm>
#include <cmath>

#include "support/limits.hpp"

namespace posenc {
namespace {

constexpr double bytesPerMegabyte = 1 << 20;

int checkedHeads(Unchecked requested, int width) {
  const int heads = limits::heads.integer(requested);
  if (width % heads == 0) return heads;
  Problem problem{.code = "heads_do_not_divide", .argument = "heads"};
  for (int divisor = 1; divisor <= limits::heads.max; ++divisor) {
    if (width % divisor == 0) problem.choices.push_back(std::to_string(divisor));
  }
  throw EngineError(problem);
}

Text checkedText(const ExperimentRequest& request, const std::vector<Unchecked>& tokens,
                 const ModelShape& model) {
  // The held-out part must have room for a window of twice the training length.
  const Range sizes = limits::text.from(heldOutShare * ((2.0 * model.length) + 1));
  if (static_cast<double>(tokens.size()) < sizes.min) sizes.refuse("too_little_text");
  const int size = sizes.count(tokens.size());
  Text text{.stride =
                Range{"stride", 1, std::floor(1.0 * size / heldOutShare)}.integer(request.stride)};
  text.tokens.reserve(size);
  for (const Unchecked token : tokens)
    text.tokens.push_back(Range{"text", 0, model.symbols - 1.0}.integer(token));
  return text;
}

double bytesOf(const Plan& plan) {
  const ModelShape& model = plan.model;
  const auto width = static_cast<double>(model.block.width);
  const auto wide = static_cast<double>(model.block.feedForward);
  const auto heads = static_cast<double>(model.block.heads);
  // Evaluation takes as many tokens at a time as training does, or else one long sequence.
  const double rows = std::max(plan.batch * model.length, model.longest);
  const double activations = rows * ((16 * width) + (4 * wide) + (heads * model.longest));
  // Value, gradient, two moments and a transposed copy.
  const double weights = 5 * width * ((8 * width) + (2 * wide));
  const double ends = (rows + (5 * width)) * ((5 * width) + model.symbols);
  const double floats = (model.layers * (activations + weights)) + ends;
  return 4 * (floats + static_cast<double>(plan.text.tokens.size()));
}

}  // namespace

Plan checkedPlan(const ExperimentRequest& request, const std::vector<Unchecked>& text) {
  const std::vector<std::string> schemes = modelSchemes();
  if (std::ranges::find(schemes, request.scheme) == schemes.end()) {
    throw EngineError({.code = "unknown_choice", .argument = "scheme", .choices = schemes});
  }
  const TaskKind task = choose("task", request.task, taskKinds).value;
  const int width = limits::width.integer(request.width);
  const int heads = request.scheme == "lstm" ? 1 : checkedHeads(request.heads, width);
  const int feedForward = limits::feedForward.integer(request.feedForward.value_or(2.0 * width));
  const int length = limits::trainingLength.named("length").integer(request.length);
  ModelShape model{
      .scheme = request.scheme,
      .symbols = limits::symbols.integer(request.symbols),
      .block = {width, heads, feedForward, request.causal || task == TaskKind::text},
      .layers = limits::layers.integer(request.layers),
      .length = length,
      .longest = std::max(limits::longestByDefault, limits::longestInLengths * length)};
  if (request.scheme == "rope") {
    if (width / heads < 2) limits::heads.upTo(std::floor(width / 2.0)).refuse("head_too_narrow");
    model.rotary = Rotary::checked(request.rotary, width / heads);
  }
  Plan plan{.model = model,
            .task = task,
            .text = task == TaskKind::text ? checkedText(request, text, model) : Text{},
            .seed = limits::seed.integer(request.seed),
            .batch = limits::batch.integer(request.batch),
            .optimizer = {limits::learningRate.number(request.learningRate),
                          limits::weightDecay.number(request.weightDecay)}};
  if (bytesOf(plan) > limits::megabytes.max * bytesPerMegabyte)
    limits::megabytes.refuse("too_much_memory");
  return plan;
}

double experimentBytes(const ExperimentRequest& request, const std::vector<Unchecked>& text) {
  return bytesOf(checkedPlan(request, text));
}

}  // namespace posenc
