#include "lab/experiment.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "encoding/grid.hpp"
#include "lab/probe.hpp"
#include "model/cross_entropy.hpp"
#include "support/limits.hpp"

namespace posenc {
namespace {

/// Guessing costs under 5 nats. A model past this is not merely wrong: its weights have blown up.
constexpr double divergedLoss = 100;

/// 128 sequences at the default length and at twice that; fewer when they are longer.
int evaluationCount(int length) { return std::clamp(4096 / length, 16, 128); }

int bestSymbol(const float* scores, Index symbols) {
  return static_cast<int>(std::max_element(scores, scores + symbols) - scores);
}

Range scoredLengthsOf(const Plan& plan) {
  if (plan.task == TaskKind::who) return {"length", 1.0 * plan.length, 1.0 * plan.length};
  const Range all{"length", 2, 1.0 * plan.longest};
  return plan.task == TaskKind::text ? all.upTo(std::min(plan.longest, plan.text.heldOutSize() - 1))
                                     : all;
}

}  // namespace

[[gnu::cold]] Experiment::Experiment(Plan plan)
    : shape_(plan.model),
      encoding_(std::move(plan.encoding)),
      length_(plan.length),
      longest_(plan.longest),
      seed_(plan.seed),
      batch_(plan.batch),
      scoredLengths_(scoredLengthsOf(plan)),
      task_(plan.task, shape_.symbols, length_, std::move(plan.text), std::move(plan.grammar)),
      parameters_(plan.seed),
      model_(parameters_, shape_, encoding_),
      trainingPositions_(length_ + 1),
      optimizer_(parameters_, plan.optimizer),
      trainingData_(plan.seed, "training") {}

int Experiment::longestEvaluation() const { return static_cast<int>(scoredLengths_.max); }

void Experiment::requireSound(double loss) {
  diverged_ = diverged_ || std::isnan(loss) || loss > divergedLoss;
  if (diverged_) throw EngineError({.code = "diverged"});
}

/// A grid is as wide as the square that its cells make.
[[gnu::cold]] Positions<float> Experiment::positionsOf(PositionEncoding encoding, int time) const {
  if (encoding.gridSide > 0) encoding.gridSide = sideOf("length", time);
  return model_.positions(encoding, inOrder(time));
}

const Positions<float>& Experiment::trainingPositions(int time) {
  auto& kept = trainingPositions_[time];
  return kept ? *kept : kept.emplace(positionsOf(encoding_, time));
}

double Experiment::train(Unchecked steps) {
  const int count = limits::steps.integer(steps);
  requireSound();
  const int atOnce = task_.mostAtOnce(batch_);
  const int draws = (batch_ + atOnce - 1) / atOnce;
  double loss = 0;
  for (int step = 0; step < count; ++step) {
    loss = 0;
    // The draws' gradients add up. AdamW's step does not depend on their scale.
    for (int draw = 0; draw < draws; ++draw) {
      task_.draw(trainingData_, Split::training, atOnce, length_, examples_);
      const Positions<float>& positions = trainingPositions(examples_.time);
      const View<float> scores = model_.forward(examples_.tokens, positions);
      loss += crossEntropy<float>(scores, examples_.targets) / draws;
      requireSound(loss);
      model_.backward(examples_.tokens, positions, scores);
    }
    optimizer_.step();
  }
  return loss;
}

Evaluation Experiment::evaluate(Unchecked length, Unchecked from) {
  return evaluateUnder(encoding_, length, from);
}

[[gnu::cold]] PositionEncoding Experiment::stretched(const RopeScaling& scaling,
                                                     int trainedLength) const {
  if (!encoding_.rotary) throw EngineError({.code = "needs_rope", .argument = "ropeScaling"});
  PositionEncoding encoding = encoding_;
  encoding.rotary = rescaled(*encoding_.rotary, scaling,
                             encoding.gridSide > 0 ? encoding.gridSide : trainedLength);
  return encoding;
}

[[gnu::cold]] Evaluation Experiment::evaluateRescaled(Unchecked length, Unchecked from,
                                                      const RopeScaling& scaling) {
  return evaluateUnder(stretched(scaling, length_), length, from);
}

[[gnu::cold]] void Experiment::rescale(const RopeScaling& scaling, Unchecked trainedLength) {
  encoding_ = stretched(scaling, limits::trainingLength.integer(trainedLength));
  std::ranges::fill(trainingPositions_, std::nullopt);
}

Evaluation Experiment::evaluateUnder(const PositionEncoding& encoding, Unchecked length,
                                     Unchecked from) {
  const int time = scoredLengths_.integer(length);
  const Range firsts{"from", 0, time - 1.0};
  const int first = firsts.integer(from);
  requireSound();

  Positions<float> positions = positionsOf(encoding, time);
  Random data(seed_, "evaluation");
  std::vector<double> right(time);
  std::vector<double> counted(time);
  double loss = 0;
  const int atOnce = task_.mostAtOnce(std::max(1, batch_ * length_ / time));
  for (int left = evaluationCount(time); left > 0; left -= atOnce) {
    task_.draw(data, Split::heldOut, std::min(left, atOnce), time, examples_);
    if (examples_.time != positions.time()) {
      positions = positionsOf(encoding, examples_.time);
    }
    View<float> scores = model_.forward(examples_.tokens, positions);
    for (Index row = 0; row < scores.rows(); ++row) {
      const int target = examples_.targets[row];
      const Index position = row % examples_.time;
      if (target == ignored || position < first) continue;
      right[position] += bestSymbol(rowOf(scores, row), scores.cols()) == target ? 1 : 0;
      counted[position] += 1;
      loss += negativeLogLikelihood(rowOf(scores, row), scores.cols(), target);
    }
  }
  // Scoring must not change the training that follows, so this does not mark the run as diverged.
  if (!std::isfinite(loss)) throw EngineError({.code = "diverged"});
  const double total = std::accumulate(counted.begin(), counted.end(), 0.0);
  if (total == 0) firsts.refuse("nothing_to_score");
  Evaluation result{std::accumulate(right.begin(), right.end(), 0.0) / total, loss / total, right};
  for (int position = 0; position < time; ++position)
    result.byPosition[position] /= counted[position];
  return result;
}

[[gnu::cold]] std::vector<double> Experiment::probe() {
  requireSound();
  Random data(seed_, "probe");
  const int atOnce = task_.mostAtOnce(batch_);
  std::vector<PositionProbe> probes(shape_.layers + 1, PositionProbe(shape_.block.width));
  std::vector<double> errors(probes.size());
  double scored = 0;
  for (const Split split : {Split::training, Split::heldOut}) {
    const bool fits = split == Split::training;
    for (int left = 2 * evaluationCount(length_); left > 0; left -= atOnce) {
      task_.draw(data, split, atOnce, fits ? length_ : std::min(length_, longestEvaluation()),
                 examples_);
      model_.forward(examples_.tokens, trainingPositions(examples_.time));
      for (Index blocks = 0; blocks <= shape_.layers; ++blocks) {
        const View<float> states = model_.statesAfter(blocks);
        if (fits)
          probes[blocks].observe(states, examples_.time);
        else
          errors[blocks] += probes[blocks].totalError(states, examples_.time);
      }
      if (!fits) scored += static_cast<double>(examples_.tokens.size());
    }
    if (fits) std::ranges::for_each(probes, &PositionProbe::fit);
  }
  for (double& error : errors) error /= scored;
  if (!std::isfinite(errors.back())) throw EngineError({.code = "diverged"});
  return errors;
}

[[gnu::cold]] View<float> Experiment::read(const std::vector<Unchecked>& tokens,
                                           const std::vector<Unchecked>& coordinates) {
  const int time = Range{"sequence", 1, 1.0 * longest_}.count(tokens.size());
  requireSound();
  examples_.tokens.clear();
  for (const Unchecked token : tokens) {
    examples_.tokens.push_back(Range{"tokens", 0, shape_.symbols - 1.0}.integer(token));
  }
  if (coordinates.empty()) return model_.forward(examples_.tokens, positionsOf(encoding_, time));
  Coordinates places(Range{"coordinates", 1.0 * time, 1.0 * time}.count(coordinates.size()));
  for (int token = 0; token < time; ++token) {
    places[token] = Range{"coordinates", 0, longest_ - 1.0}.integer(coordinates[token]);
  }
  return model_.forward(examples_.tokens, model_.positions(encoding_, std::move(places)));
}

[[gnu::cold]] Prediction Experiment::predict(const std::vector<Unchecked>& tokens) {
  const View<float> scores = read(tokens);
  examples_.targets.resize(tokens.size());
  task_.answer(examples_.tokens, examples_.targets);
  Prediction prediction{{}, {examples_.targets.begin(), examples_.targets.end()}};
  for (Index row = 0; row < scores.rows(); ++row) {
    prediction.answers.push_back(bestSymbol(rowOf(scores, row), scores.cols()));
  }
  return prediction;
}

[[gnu::cold]] Table Experiment::attention(const std::vector<Unchecked>& tokens, Unchecked layer,
                                          Unchecked head) {
  const int layerIndex = Range{"layer", 0, shape_.layers - 1.0}.integer(layer);
  const int headIndex = Range{"head", 0, static_cast<double>(shape_.block.heads - 1)}.integer(head);
  read(tokens);
  return model_.attentionWeights(layerIndex, headIndex);
}

[[gnu::cold]] Reading Experiment::reading(const std::vector<Unchecked>& tokens,
                                          const std::vector<Unchecked>& coordinates) {
  View<float> scores = read(tokens, coordinates);
  const Index time = scores.rows();
  const Index heads = shape_.architecture == Architecture::lstm ? 0 : shape_.block.heads;
  Reading result{Table(shape_.layers * heads * time, time), Table(1, scores.cols())};
  float* next = result.attention.data();
  for (Index each = 0; each < shape_.layers * heads; ++each) {
    next =
        std::copy_n(model_.attentionWeights(each / heads, each % heads).data(), time * time, next);
  }
  float* last = rowOf(scores, time - 1);
  softmaxRow(last, scores.cols());
  std::copy_n(last, scores.cols(), result.probabilities.data());
  return result;
}

[[gnu::cold]] Table Experiment::clearestHeads() {
  const std::optional<Grammar>& grammar = task_.grammar();
  if (!grammar || shape_.architecture == Architecture::lstm) {
    throw EngineError({.code = "needs_attention", .argument = "task"});
  }
  const Index heads = shape_.block.heads;
  std::vector<double> totals(shape_.layers * heads);
  int sentences = 0;
  for (const Pattern pattern : {Pattern::active, Pattern::passive}) {
    const Grammar::Form& form = grammar->plainForm(pattern);
    const int actor = form.paired[pattern == Pattern::active ? 0 : 1];
    const Index time = std::ssize(form.slots);
    std::vector<Unchecked> tokens(time);
    for (Index place = 0; place < time; ++place) tokens[place] = form.slots[place].front();
    for (const int first : form.slots[actor]) {
      for (const int second : form.slots[actor]) {
        if (first == second) continue;
        tokens[form.paired[0]] = first;
        tokens[form.paired[1]] = second;
        const Table weights = reading(tokens, {}).attention;
        for (Index each = 0; each < std::ssize(totals); ++each) {
          totals[each] += weights((each * time) + time - 1, actor);
        }
        ++sentences;
      }
    }
  }
  Table clearest(shape_.layers, 2);
  for (Index layer = 0; layer < shape_.layers; ++layer) {
    const double* own = &totals[layer * heads];
    const double* best = std::max_element(own, own + heads);
    clearest(layer, 0) = static_cast<float>(best - own);
    clearest(layer, 1) = static_cast<float>(*best / sentences);
  }
  return clearest;
}

[[gnu::cold]] Table Experiment::weights() {
  Table all(1, parameters_.count());
  float* next = all.data();
  for (const Parameter<float>& parameter : parameters_.all()) {
    next = std::copy_n(parameter.value.data(), parameter.value.size(), next);
  }
  return all;
}

[[gnu::cold]] void Experiment::loadWeights(const Table& weights) {
  const auto count = static_cast<double>(parameters_.count());
  static_cast<void>(Range{"weights", count, count}.count(weights.size()));
  requireModerate("weights", weights);
  const float* next = weights.data();
  for (Parameter<float>& parameter : parameters_.all()) {
    std::copy_n(next, parameter.value.size(), parameter.value.data());
    next += parameter.value.size();
  }
}

[[gnu::cold]] Table Experiment::positionTable(Unchecked rows) {
  requireSound();
  const int count = Range{"rows", 1, 1.0 * longest_}.integer(rows);
  return model_.positions(encoding_, inOrder(count)).addedRows();
}

[[gnu::cold]] std::unique_ptr<Experiment> makeExperiment(const ExperimentRequest& request,
                                                         const ExperimentData& data) {
  return std::make_unique<Experiment>(checkedPlan(request, data));
}

}  // namespace posenc
