#include "diagnosis/diagnosis.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "diagnosis/effect.hpp"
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

}  // namespace

Diagnoser::Diagnoser(Submission submission)
    : given_(checked(std::move(submission))), premises_(premisesFor(given_)) {
  if (premises_.empty()) return;
  search_.emplace(Evidence(given_, precision_, premises_[0]));
  if (given_.hasInput()) compared_ = strips();
}

double Diagnoser::step() {
  if (!search_) return 1;
  if (measured_ < 2 * strips())
    measureRounding();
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
  if (!search_) return 0;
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

void Diagnoser::describeFunction(Diagnosis& diagnosis) const {
  Effect effect;
  if (found_.empty()) {
    effect = likeliestEffect(given_);
  } else {
    const Shape& shape = diagnosis.hypotheses[0].formula.shape;
    Premise premise = premises_[premise_];
    premise.width = shape.width;
    effect = effectOf(given_, premise, shape.arrangement);
  }
  diagnosis.effect = effect.table;
  diagnosis.isRotary = effect.premise.origin == Origin::rotary;
  diagnosis.timeAxis = effect.premise.axis;
  diagnosis.inputScale = effect.premise.inputScale;
}

Diagnosis Diagnoser::result() const {
  const Table& table = given_.table;
  Diagnosis diagnosis;
  diagnosis.firstDifference = firstDifference_;
  std::vector<Hypothesis>& hypotheses = diagnosis.hypotheses = ranked(found_);
  diagnosis.conclusive = std::min(table.rows(), table.cols()) >= smallestSide &&
                         precision_.toleranceAt(table(0, 0)) < coarseRounding;
  if (!hypotheses.empty()) weigh(diagnosis, premises_[premise_]);
  if (given_.hasInput()) describeFunction(diagnosis);
  if (premises_.empty()) {
    Hypothesis& unchanged = hypotheses.emplace_back();
    unchanged.verdict = "mistake";
    unchanged.kinds.emplace_back("unchanged");
    diagnosis.conclusive = true;
  }
  if (hypotheses.empty() || hypotheses[0].verdict == "unrecognized") {
    diagnosis.properties = propertiesOf(given_.hasInput() ? diagnosis.effect : table,
                                        precision_.toleranceAt(1), given_.meantBase());
  }
  return diagnosis;
}

Diagnosis diagnose(Table table) {
  requireModerate("table", table);
  Diagnoser diagnoser({std::move(table)});
  while (diagnoser.step() < 1) {
  }
  return diagnoser.result();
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
