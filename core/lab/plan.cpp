#include "lab/plan.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "encoding/grid.hpp"
#include "lab/presets.hpp"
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

Text checkedText(const ExperimentData& data, int length, int symbols) {
  // The held-out part must have room for a window of twice the training length.
  const Range sizes = limits::text.from(heldOutShare * ((2.0 * length) + 1));
  if (static_cast<double>(data.text.size()) < sizes.min) sizes.refuse("too_little_text");
  const int size = sizes.count(data.text.size());
  Text text{.stride =
                Range{"stride", 1, std::floor(1.0 * size / heldOutShare)}.integer(data.stride)};
  text.tokens.reserve(size);
  for (const Unchecked token : data.text)
    text.tokens.push_back(Range{"text", 0, symbols - 1.0}.integer(token));
  return text;
}

ModelShape checkedShape(const ExperimentRequest& request, Architecture architecture, TaskKind task,
                        Unchecked symbols) {
  const int width = limits::width.integer(request.width);
  const bool hasHeads = architecture == Architecture::transformer;
  return {.architecture = architecture,
          .symbols = limits::symbols.integer(symbols),
          .block = {.width = width,
                    .heads = hasHeads ? checkedHeads(request.heads, width) : 1,
                    .feedForward =
                        limits::feedForward.integer(request.feedForward.value_or(2.0 * width)),
                    .causal = request.causal || task == TaskKind::text},
          .layers = limits::layers.integer(request.layers),
          .embeddingWidth = width,
          .embeddingScale = limits::embeddingScale.number(request.embeddingScale)};
}

double bytesOf(const Plan& plan) {
  const ModelShape& model = plan.model;
  const auto width = static_cast<double>(model.block.width);
  const auto wide = static_cast<double>(model.block.feedForward);
  const auto heads = static_cast<double>(model.block.heads);
  // Evaluation takes as many tokens at a time as training does, or else one long sequence.
  const double rows = std::max(plan.batch * plan.length, plan.longest);
  const double activations = rows * ((16 * width) + (4 * wide) + (heads * plan.longest));
  // Value, gradient, two moments and a transposed copy.
  const double weights = 5 * width * ((8 * width) + (2 * wide));
  const double ends = (rows + (5 * width)) * ((5 * width) + model.symbols);
  const double floats = (model.layers * (activations + weights)) + ends;
  return 4 * (floats + static_cast<double>(plan.text.tokens.size()));
}

}  // namespace

Plan checkedPlan(const ExperimentRequest& request, const ExperimentData& data) {
  const Preset& preset = choose("scheme", request.scheme, presets());
  const Architecture architecture = preset.architecture.value_or(
      choose("architecture", request.architecture, architectures).value);
  const TaskKind task = choose("task", request.task, taskKinds).value;
  std::optional<Grammar> grammar;
  if (task == TaskKind::who) grammar.emplace(choose("language", request.language, lexicons));
  const Unchecked symbols = grammar ? static_cast<double>(grammar->words().size()) : data.symbols;
  const ModelShape model = checkedShape(request, architecture, task, symbols);
  const Range lengths =
      grammar ? Range{"length", Grammar::longest, Grammar::longest} : limits::trainingLength;
  const int length = lengths.named("length").integer(request.length);
  const int longest = std::max(limits::longestByDefault, limits::longestInLengths * length);
  const int seed = limits::seed.integer(request.seed);
  Plan plan{.model = model,
            .encoding = preset.encoding({request, data, model.block, seed, length, longest}),
            .length = length,
            .longest = longest,
            .task = task,
            .text = task == TaskKind::text ? checkedText(data, length, model.symbols) : Text{},
            .grammar = std::move(grammar),
            .seed = seed,
            .batch = limits::batch.integer(request.batch),
            .optimizer = {limits::learningRate.number(request.learningRate),
                          limits::weightDecay.number(request.weightDecay)}};
  if (plan.encoding.needsAttention() && architecture != Architecture::transformer) {
    throw EngineError({.code = "needs_attention", .argument = "scheme"});
  }
  if (task == TaskKind::above) sideOf("length", length);
  const bool hasVectors = plan.encoding.formula || plan.encoding.table.size() > 0;
  if (choose("join", request.join, joins).value == Join::concatenate && hasVectors)
    plan.model.embeddingWidth /= 2;
  // A table has nothing for the positions past its last row.
  if (plan.encoding.table.size() > 0) plan.longest = static_cast<int>(plan.encoding.table.rows());
  if (bytesOf(plan) > limits::megabytes.max * bytesPerMegabyte)
    limits::megabytes.refuse("too_much_memory");
  return plan;
}

double experimentBytes(const ExperimentRequest& request, const ExperimentData& data) {
  return bytesOf(checkedPlan(request, data));
}

}  // namespace posenc
