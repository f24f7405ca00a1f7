#include "diagnosis/diagnosis.hpp"

#include <algorithm>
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

void requireDiagnosable(const Table& table) {
  limits::tableSide.named("table.rows").require(static_cast<double>(table.rows()));
  limits::tableSide.named("table.columns").require(static_cast<double>(table.cols()));
  limits::tableCells.named("table.cells").require(static_cast<double>(table.size()));
  requireModerate("table", table);
}

Table diagnosable(Table table) {
  requireDiagnosable(table);
  return table;
}

Sinusoids paperFor(const Table& table) { return {static_cast<int>(table.cols()), paperBase}; }

Table minusPaper(const Table& table, int first, Index count) {
  Table rows(count, table.cols());
  paperFor(table).fill({.start = first}, rows);
  const float* given = rowOf(table, first);
  float* out = rows.data();
  for (Index i = 0; i < rows.size(); ++i) out[i] = given[i] - out[i];
  return rows;
}

/// In order of rank, with only the best hypothesis of each set of kinds.
std::vector<Hypothesis> ranked(std::vector<Hypothesis> hypotheses) {
  const auto rank = [](const Hypothesis& hypothesis) {
    return std::tuple(hypothesis.digits, hypothesis.kinds.size(), hypothesis.verdict == "mistake",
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
  const auto structure = [](Hypothesis hypothesis) {
    std::erase_if(hypothesis.kinds, [](const std::string& kind) {
      return kind == "other-base" || kind == "exponent-doubled" || kind == "tensor2tensor" ||
             kind == "split" || kind == "column-as-pair" || kind == "unpaired-cosine";
    });
    return hypothesis.kinds;
  };
  return (other.digits == 0 && best.digits == 0) ||
         (other.exponent == best.exponent && other.base != best.base) ||
         structure(best) != structure(other);
}

}  // namespace

Diagnoser::Diagnoser(Table table)
    : table_(diagnosable(std::move(table))),
      searches_{Search({table_, precision_, false}), Search({table_, precision_, true})} {}

double Diagnoser::step() {
  if (measured_ < 2 * strips())
    measureRounding();
  else if (compared_ < strips())
    compareWithPaper();
  else if (!searches_[0].isDone())
    searches_[0].step();
  else if (!searches_[1].isDone())
    searches_[1].step();
  ++piecesDone_;
  // New work can turn up, but a progress bar should not go back.
  share_ = std::max(share_, static_cast<double>(piecesDone_) / (piecesDone_ + piecesLeft()));
  return share_;
}

int Diagnoser::piecesLeft() const {
  return (3 * strips()) - measured_ - compared_ + searches_[0].piecesLeft() +
         searches_[1].piecesLeft();
}

void Diagnoser::measureRounding() {
  const Index size = (table_.size() + strips() - 1) / strips();
  const Index first = measured_ % strips() * size;
  const std::span<const float> values(table_.data() + first, std::min(size, table_.size() - first));
  if (measured_++ < strips())
    precision_.seeDecimals(values);
  else
    precision_.seeBits(values);
}

void Diagnoser::compareWithPaper() {
  const auto width = static_cast<int>(table_.cols());
  const Formula paper{{.width = width}, 2 * std::log(paperBase) / width};
  const auto misfit = searches_[0].evidence().misfitIn(paper, compared_++);
  if (!misfit) return;
  const auto [row, column] = *misfit;
  firstDifference_ = {row, column, table_(row, column), paperFor(table_).cell(row, column)};
  compared_ = strips();
}

Diagnosis Diagnoser::result() const {
  std::vector<Hypothesis> hypotheses;
  for (const Search& search : searches_)
    hypotheses.insert(hypotheses.end(), search.found().begin(), search.found().end());

  Diagnosis diagnosis{ranked(hypotheses), true, firstDifference_};
  const auto rivalsBest = [&](const Hypothesis& other) {
    return &other != diagnosis.hypotheses.data() && isRival(diagnosis.hypotheses[0], other);
  };
  diagnosis.conclusive = std::min(table_.rows(), table_.cols()) >= smallestSide &&
                         precision_.toleranceAt(table_(0, 0)) < coarseRounding &&
                         std::ranges::none_of(diagnosis.hypotheses, rivalsBest);
  return diagnosis;
}

Table Diagnoser::differenceRows(Unchecked first, Unchecked count) const {
  const auto rows = static_cast<double>(table_.rows());
  const int start = Range{"first", 0, rows - 1}.integer(first);
  return minusPaper(table_, start, Range{"count", 1, rows - start}.integer(count));
}

Diagnosis diagnose(Table table) {
  Diagnoser diagnoser(std::move(table));
  while (diagnoser.step() < 1) {
  }
  return diagnoser.result();
}

Table differenceFromPaper(const Table& table) {
  requireDiagnosable(table);
  return minusPaper(table, 0, table.rows());
}

}  // namespace posenc
