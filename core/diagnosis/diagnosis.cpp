#include "diagnosis/diagnosis.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>
#include <utility>

#include "encoding/sinusoids.hpp"
#include "encoding/tables.hpp"
#include "support/limits.hpp"

namespace posenc {
namespace {

constexpr Index smallestSide = 4;
constexpr double coarseRounding = 0.02;
/// With this many causes, something fits nearly any small or rounded table.
constexpr int tooManyCauses = 3;

/// In order of rank, with only the best hypothesis of each set of kinds.
std::vector<Hypothesis> ranked(std::vector<Hypothesis> hypotheses) {
  const auto rank = [](const Hypothesis& hypothesis) {
    return std::tuple(hypothesis.digits, hypothesis.kinds.size(), hypothesis.mistakes > 0,
                      hypothesis.verdict != "correct");
  };
  std::vector<Hypothesis> distinct;
  while (!hypotheses.empty()) {
    distinct.push_back(std::ranges::min(hypotheses, {}, rank));
    std::erase_if(hypotheses, [&](const Hypothesis& hypothesis) {
      return hypothesis.kinds == distinct.back().kinds;
    });
  }
  return distinct;
}

/// Hypotheses that only restate one another differ in base, and agree in all but the exponent.
bool isRival(const Hypothesis& best, const Hypothesis& other) {
  if (other.verdict == "unrecognized" && other.digits > best.digits) return false;
  return !(other.formula.shape == best.formula.shape) || (other.digits == 0 && best.digits == 0) ||
         (other.exponent == best.exponent && other.width == best.width && other.base != best.base);
}

/// Decides how far the best hypothesis can be believed.
void weigh(Diagnosis& diagnosis, const Premise& premise) {
  std::vector<Hypothesis>& hypotheses = diagnosis.hypotheses;
  if (premise.isDegenerate() && premise.slip != nullptr) {
    hypotheses.resize(1);
    diagnosis.conclusive = true;
  }
  Hypothesis& best = hypotheses[0];
  for (const Hypothesis& other : hypotheses) {
    if (&other != &best && isRival(best, other)) diagnosis.conclusive = false;
  }
  const bool isStacked = best.mistakes > 0 && std::ssize(best.kinds) >= tooManyCauses &&
                         (!diagnosis.conclusive || premise.isDegenerate());
  if (isStacked || best.mistakes >= tooManyCauses) best.verdict = "unrecognized";
}

// NOLINTBEGIN(misc-no-recursion): a grid's two tables are diagnosed in turn, and each is smaller.
Diagnosis finished(Submission submission) {
  Diagnoser diagnoser(std::move(submission));
  while (diagnoser.step() < 1) {
  }
  return diagnoser.result();
}

/// Each of a grid's two tables is diagnosed as any other is.
std::optional<Explanation> explainGrid(const Submission& given, const Table& table,
                                       const Measured& measured) {
  const std::optional<Grid> grid = gridOf(table, measured.tolerance);
  if (!grid) return std::nullopt;
  Hypothesis named;
  named.add(true, "grid", false);
  named.add(grid->hasClassToken, "zero-first-row", false);
  Explanation explanation;
  bool isKnown = true;
  for (const Table* axis : {&grid->across, &grid->down}) {
    const Diagnosis part = finished({.table = *axis,
                                     .base = given.base,
                                     .expect = "table",
                                     .error = given.hasInput() ? measured.tolerance : 0});
    const bool isBelieved =
        !part.hypotheses.empty() && part.hypotheses[0].verdict != "unrecognized";
    // What is shown is the axis that is at fault, if only one is.
    if (isKnown && named.mistakes == 0) explanation.measured = part.measured;
    isKnown = isKnown && isBelieved;
    if (!isBelieved) continue;
    Hypothesis merged = part.hypotheses[0];
    for (const std::string& kind : named.kinds) merged.add(!merged.has(kind), kind, false);
    // The two axes of an image are told apart only by their columns, so they share one formula.
    if (named.base != 0 && (named.base != merged.base || named.exponent != merged.exponent))
      isKnown = isKnown && named.mistakes + merged.mistakes > 0;
    merged.mistakes += named.mistakes;
    named = merged;
  }
  std::ranges::rotate(named.kinds, std::ranges::find(named.kinds, "grid"));
  named.verdict = isKnown ? "convention" : "unrecognized";
  if (named.mistakes > 0) named.verdict = "mistake";
  explanation.hypothesis = named;
  Measured& shown = explanation.measured;
  shown.family = "grid";
  shown.grid = {static_cast<double>(grid->down.rows()), static_cast<double>(grid->across.rows())};
  shown.differingColumns.clear();
  shown.action = measured.action;
  shown.inputPairing = measured.inputPairing;
  shown.outputPairing = measured.outputPairing;
  return explanation;
}

Hypothesis asMistake(Hypothesis hypothesis) {
  hypothesis.verdict = "mistake";
  ++hypothesis.mistakes;
  return hypothesis;
}

/// The slip that gives the same numbers as a harmless hypothesis, if there is one.
std::optional<Hypothesis> slipBehind(const std::vector<Hypothesis>& hypotheses,
                                     const Submission& given) {
  const Hypothesis& best = hypotheses[0];
  for (const Hypothesis& other : hypotheses) {
    if (best.has("other-base") && other.verdict == "mistake" && other.base == given.meantBase() &&
        other.kinds.size() <= best.kinds.size())
      return other;
  }
  // Position interpolation is RoPE's own. In a table to add, nobody means it.
  const bool isScaled =
      best.has("timescale") || (best.has("linear-scaling") && given.expect != "rope");
  if (isScaled || best.has("output-reordered")) return asMistake(best);
  return std::nullopt;
}

/// Keeps a harmless verdict only if nothing else that the student could have meant makes it a slip.
void weighPurposes(Diagnosis& diagnosis, const Submission& given) {
  std::vector<Hypothesis>& hypotheses = diagnosis.hypotheses;
  if (hypotheses.empty() || hypotheses[0].verdict == "unrecognized") return;
  Hypothesis& best = hypotheses[0];
  const bool isOtherThing = diagnosis.measured.family == "bias" ||
                            (given.hasInput() && !best.has("unchanged") &&
                             (diagnosis.operation == "rotary") != (given.expect == "rope"));
  if (!given.expect.empty() && isOtherThing) {
    best.add(true, given.expect == "rope" ? "not-rope" : "not-a-table");
    best.verdict = "mistake";
  }
  if (best.verdict == "mistake") return;
  const std::optional<Hypothesis> slip = slipBehind(hypotheses, given);
  if (!given.expect.empty()) {
    if (slip) best = *slip;
    return;
  }
  if (!slip && !best.has("rope-cache")) return;
  diagnosis.readings = {best};
  if (slip) diagnosis.readings.push_back(*slip);
  if (!best.has("rope-cache")) return;
  Hypothesis& asTable = diagnosis.readings.emplace_back(asMistake(best));
  const bool isSines = best.formula.shape.arrangement == Arrangement::sines;
  asTable.kinds = {isSines ? "sine-only" : "cosine-only"};
  asTable.exponent.clear();
}

}  // namespace

Diagnoser::Diagnoser(Submission submission)
    : given_(checked(std::move(submission))), premises_(premisesFor(given_)) {
  precision_.allow(given_.error);
  if (!premises_.empty()) search_.emplace(Evidence(given_, precision_, premises_[0]));
  if (given_.hasInput() || !search_) compared_ = strips();
}

double Diagnoser::step() {
  if (measured_ < 2 * strips())
    measureRounding();
  else if (given_.hasInput() && !effect_)
    measureFunction();
  else if (!search_)
    return 1;
  else if (compared_ < strips())
    compareWithPaper(search_->evidence());
  else if (!search_->isDone())
    search_->step();
  else
    nextPremise();
  ++piecesDone_;
  // New work can turn up, but a progress bar should not go back.
  share_ = std::max(share_, static_cast<double>(piecesDone_) / (piecesDone_ + piecesLeft()));
  return share_;
}

int Diagnoser::piecesLeft() const {
  if (!search_) return (2 * strips()) - measured_ + (given_.hasInput() && !effect_ ? 1 : 0);
  const int transposed = premise_ == 0 ? piecesDone_ / 4 : 0;
  return (3 * strips()) - measured_ - compared_ + search_->piecesLeft() + transposed + 1;
}

void Diagnoser::nextPremise() {
  if (search_) found_.insert(found_.end(), search_->found().begin(), search_->found().end());
  search_.reset();
  if (premise_ + 1 == premises_.size()) return;
  // A small table can fit both ways round, and pairs that stand still can pass for slow ones.
  const Premise& next = premises_[premise_ + 1];
  const bool competes =
      next.origin == Origin::rotary
          ? next.width < premises_[premise_].width && premises_[premise_].origin == next.origin
          : premise_ == 0 && next.origin == Origin::transposed;
  if (!found_.empty() && !competes) return;
  search_.emplace(Evidence(given_, precision_, premises_[++premise_]));
}

void Diagnoser::measureRounding() {
  const Table& table = given_.table;
  const Index size = (table.size() + strips() - 1) / strips();
  const Index first = measured_ % strips() * size;
  const std::span<const float> values(table.data() + first, std::min(size, table.size() - first));
  if (measured_++ < strips())
    precision_.seeDecimals(values);
  else
    precision_.seeBits(values);
}

void Diagnoser::compareWithPaper(Evidence& evidence) {
  const Table& table = given_.table;
  const auto width = static_cast<int>(table.cols());
  const Formula paper{{.width = width}, 2 * std::log(given_.meantBase()) / width};
  const Evidence plain(given_, precision_,
                       {.length = static_cast<int>(table.rows()), .width = width});
  const auto misfit = plain.misfitIn(paper, compared_++);
  if (!misfit) {
    if (compared_ == strips() && !evidence.premise().isDegenerate()) evidence.addProof(paper);
    return;
  }
  const auto [row, column] = *misfit;
  firstDifference_ = {row, column, table(row, column),
                      Sinusoids{width, given_.meantBase()}.cell(row, column)};
  evidence.addCounterexample(*misfit);
  compared_ = strips();
}

void Diagnoser::measureFunction() {
  effect_ = measureEffect(given_, precision_);
  if (!effect_->isExact || !effect_->isTested || effect_->tolerance > coarseRounding) return;
  // The search need not try what the measurement has ruled out.
  const Action& action = effect_->action;
  if (premises_.empty()) return;
  std::erase_if(premises_, [&](const Premise& premise) {
    if (premise.origin == Origin::added)
      return action.operation != Operation::added || premise.inputScale != action.inputScale;
    return action.operation != Operation::rotary;
  });
  search_.reset();
  if (!premises_.empty()) search_.emplace(Evidence(given_, precision_, premises_[0]));
}

void Diagnoser::describeFunction(Diagnosis& diagnosis, Action action, bool isProven) const {
  if (isProven) {
    const Premise& premise = premises_[premise_];
    const Shape& shape = diagnosis.hypotheses[0].formula.shape;
    const bool isRotary = premise.origin == Origin::rotary;
    action = {isRotary ? Operation::rotary : Operation::added,
              premise.axis,
              shape.width,
              premise.inputScale,
              shape.isSplit(),
              shape.isSplit()};
    // The measurement cannot tell the action from one sequence, nor from pairs that are mangled.
    Measured& measured = diagnosis.measured;
    measured.family = isRotary ? "rotation" : "waves";
    measured.action = isRotary ? "turns" : "adds";
    measured.inputPairing = shape.isSplit() ? "half-split" : "adjacent";
    if (!isRotary) measured.inputPairing.clear();
    measured.outputPairing = measured.inputPairing;
  }
  constexpr std::array operations{"added", "rotary", "multiplied"};
  diagnosis.operation = operations[static_cast<std::size_t>(action.operation)];
  diagnosis.timeAxis = action.axis;
  diagnosis.inputScale = action.inputScale;
  // The picture runs along the axis that the student calls time, even if the function does not.
  action.axis = static_cast<int>(given_.timeAxis.value_or(action.axis));
  diagnosis.effect = effectOf(given_, action);
}

Explanation Diagnoser::explain(const Hypothesis* proven) const {
  if (proven == nullptr && !effect_) {
    if (auto bias = explainBias(given_, precision_)) return *bias;
    if (!given_.axes.empty()) return {};
  }
  const Effect* effect = effect_ ? &*effect_ : nullptr;
  Explanation waves = explainWaves(given_, precision_, effect, proven);
  const std::string& action = waves.measured.action;
  const bool isPlain =
      effect == nullptr || ((action == "adds" || action == "turns") &&
                            (!waves.hypothesis || waves.hypothesis->mistakes == 0) &&
                            effect->action.readsHalves == effect->action.writesHalves);
  if (proven != nullptr || !isPlain) return waves;
  return explainGrid(given_, effect != nullptr ? effect->table : given_.table, waves.measured)
      .value_or(waves);
}

Diagnosis Diagnoser::result() const {
  const Table& table = given_.table;
  Diagnosis diagnosis;
  diagnosis.firstDifference = firstDifference_;
  std::vector<Hypothesis>& hypotheses = diagnosis.hypotheses = ranked(found_);
  // An input of zeros, or of ones, hides much of what a function does to it.
  const float* inputs = given_.input.data();
  const bool isInputFlat =
      given_.hasInput() && std::equal(inputs + 1, inputs + table.size(), inputs);
  const bool isAmple = std::min(table.rows(), table.cols()) >= smallestSide && !isInputFlat &&
                       precision_.toleranceAt(table(0, 0)) < coarseRounding;
  diagnosis.conclusive = isAmple;
  if (!hypotheses.empty()) weigh(diagnosis, premises_[premise_]);
  const bool isProven = !hypotheses.empty() && hypotheses[0].verdict != "unrecognized";
  const bool tellsFrequencies = isProven && !premises_[premise_].isDegenerate();
  const Explanation explanation = explain(tellsFrequencies ? hypotheses.data() : nullptr);
  diagnosis.measured = explanation.measured;
  if (effect_) describeFunction(diagnosis, effect_->action, isProven);
  if (given_.hasInput() && changedWidth(given_) == 0) {
    hypotheses.emplace_back().add(true, "unchanged");
    hypotheses[0].verdict = "mistake";
    diagnosis.conclusive = true;
  } else if (!isProven && explanation.hypothesis) {
    hypotheses.insert(hypotheses.begin(), *explanation.hypothesis);
    diagnosis.conclusive = isAmple || diagnosis.measured.family == "bias";
  }
  const std::string& family = diagnosis.measured.family;
  if (family == "grid" || family == "bias")
    diagnosis.firstDifference = {};
  else if (hypotheses.empty() || hypotheses[0].verdict == "unrecognized")
    diagnosis.properties = propertiesOf(given_.hasInput() ? diagnosis.effect : table,
                                        precision_.toleranceAt(1), given_.meantBase());
  weighPurposes(diagnosis, given_);
  return diagnosis;
}
// NOLINTEND(misc-no-recursion)

Diagnosis diagnose(Table table) {
  requireModerate("table", table);
  return finished({std::move(table)});
}

Table differenceInWindow(Table part, Unchecked start, Unchecked step, Unchecked firstColumn,
                         Unchecked width, Unchecked base) {
  const int columns = limits::tableSide.named("width").integer(width);
  const Window window{
      limits::position.named("start").integer(start), limits::tableSide.named("step").integer(step),
      Range{"firstColumn", 0, static_cast<double>(columns - part.cols())}.integer(firstColumn)};
  Table paper(part.rows(), part.cols());
  if (part.size() > 0) Sinusoids{columns, limits::base.number(base)}.fill(window, paper);
  for (Index at = 0; at < part.size(); ++at) part.data()[at] -= paper.data()[at];
  return part;
}

}  // namespace posenc
