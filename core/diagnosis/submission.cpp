#include "diagnosis/submission.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "support/choice.hpp"
#include "support/limits.hpp"

namespace posenc {
namespace {

constexpr std::array<Named<bool>, 2> purposes{{{"table", false}, {"rope", true}}};
constexpr int mostAxes = 3;
/// In 16 bits the slowest pairs can turn without a trace, so a few more than show are tried.
constexpr int mostUnseenColumns = 8;

/// What a row's waves were multiplied by, since each pair's squares add up to 1.
double gainOf(const Submission& given, double inputScale) {
  double squares = 0;
  for (Index column = 0; column < given.table.cols(); ++column) {
    const double input = given.hasInput() ? given.input(0, column) : 0;
    const double value = given.table(0, column) - (inputScale * input);
    squares += value * value;
  }
  const Index pairs = given.table.cols() / 2;
  return std::sqrt(squares / static_cast<double>(pairs));
}

void addScaled(std::vector<Premise>& premises, Premise premise, const Submission& given) {
  premise.gain = gainOf(given, premise.inputScale);
  if (std::isnormal(premise.gain) && std::abs(premise.gain - 1) > 0.01) premises.push_back(premise);
}

std::vector<Premise> tablePremises(const Submission& given) {
  const Table& table = given.table;
  const auto rows = static_cast<int>(table.rows());
  const auto width = static_cast<int>(table.cols());
  bool hasOneRow = rows > 1;
  bool isWhole = rows > 1;
  for (Index at = 0; at < table.size() && (hasOneRow || isWhole); ++at) {
    const float value = table.data()[at];
    if (std::isnan(value)) continue;
    hasOneRow = hasOneRow && value == table.data()[at % width];
    isWhole = isWhole && (value == 0 || std::abs(value) == 1);
  }
  const Premise plain{.length = rows, .width = width};
  Premise unfilled = plain;
  unfilled.origin = Origin::unfilled;
  unfilled.slip = "unfilled";
  const Premise transposed{
      .origin = Origin::transposed, .length = width, .width = rows, .slip = "transposed"};
  if (hasOneRow && isZeroRow(table, 0)) unfilled.length = 1;
  if (hasOneRow) return {{.width = width, .slip = "one-row"}, unfilled, transposed};
  if (isWhole) {
    unfilled.origin = Origin::integers;
    unfilled.slip = "integer-values";
    return {unfilled};
  }
  std::vector<Premise> premises{plain, transposed};
  addScaled(premises, plain, given);
  bool hasZeros = !zeroColumnsOf(table).empty();
  for (int row = 1; row < rows && !hasZeros; ++row) hasZeros = isZeroRow(table, row);
  if (hasZeros) premises.push_back(unfilled);
  return premises;
}

void addOrigins(std::vector<Premise>& premises, Premise premise, const Submission& given,
                int changed) {
  const int width = premise.width;
  premise.origin = Origin::rotary;
  for (int turned = width - (width % 2); turned >= changed; turned -= 2) {
    premise.width = turned;
    if (turned == width || turned <= changed + mostUnseenColumns) premises.push_back(premise);
  }
  premise.width = width;
  premise.origin = Origin::added;
  for (const double scale : {1.0, std::sqrt(width)}) {
    premise.inputScale = scale;
    premises.push_back(premise);
    addScaled(premises, premise, given);
  }
}

/// What is wrong with counting 0, 1, 2… along this axis, given what the student has said.
const char* slipAlong(const Submission& given, const Premise& premise) {
  const auto ids = static_cast<int>(given.positions.size());
  const bool isTime =
      given.timeAxis ? *given.timeAxis == premise.axis : ids == 0 || ids == premise.length;
  if (!isTime) return "wrong-axis";
  if (premise.length == 1 && premise.stride > 1 && premise.axis == 0 && !given.timeAxis)
    return "one-row";
  for (int step = 0; step < ids; ++step) {
    if (given.positions[step] != step) return "ignores-positions";
  }
  return nullptr;
}

}  // namespace

Submission checked(Submission submission) {
  const Table& table = submission.table;
  limits::tableSide.named("table.rows")
      .require(static_cast<double>(submission.axes.empty() ? table.rows() : 1));
  limits::tableSide.named("table.columns").require(static_cast<double>(table.cols()));
  limits::tableCells.named("table.cells").require(static_cast<double>(table.size()));
  limits::meantBase.named("base").require(submission.meantBase());
  requireModerate("table", table, !submission.hasInput());
  if (!submission.expect.empty()) choose("expect", submission.expect, purposes);
  if (!submission.hasInput() && submission.axes.empty()) return submission;

  requireModerate("input", submission.input);
  const int axes = Range{"axes", 1, mostAxes}.count(submission.axes.size());
  double tokens = 1;
  for (const double size : submission.axes) tokens *= limits::tableSide.named("axes").number(size);
  const Table& input = submission.hasInput() ? submission.input : table;
  if (tokens != static_cast<double>(table.rows()) || input.rows() != table.rows() ||
      input.cols() != table.cols())
    limits::tableSide.named("input").refuse("bad_values");
  Range{"timeAxis", 0, axes - 1.0}.require(submission.timeAxis.value_or(0));
  for (const double id : submission.positions) limits::position.upTo(1 << 30).require(id);
  return submission;
}

std::vector<int> zeroColumnsOf(const Table& table) {
  std::vector<int> columns(table.cols());
  std::iota(columns.begin(), columns.end(), 0);
  for (Index row = 0; row < table.rows() && !columns.empty(); ++row)
    std::erase_if(columns,
                  [values = rowOf(table, row)](int column) { return values[column] != 0; });
  return columns;
}

bool isZeroRow(const Table& table, int row) {
  return std::all_of(rowOf(table, row), rowOf(table, row + 1),
                     [](float value) { return value == 0; });
}

int changedWidth(const Submission& given) {
  const Index width = given.table.cols();
  Index changed = 0;
  for (Index at = 0; at < given.table.size() && changed < width; ++at) {
    if (given.table.data()[at] != given.input.data()[at])
      changed = std::max(changed, (at % width) + 1);
  }
  return static_cast<int>(changed);
}

Premise premiseAlong(const Submission& submission, int axis) {
  Premise premise{.origin = Origin::added,
                  .length = static_cast<int>(submission.axes[axis]),
                  .axis = axis,
                  .width = static_cast<int>(submission.table.cols())};
  for (int later = axis + 1; later < std::ssize(submission.axes); ++later)
    premise.stride *= static_cast<int>(submission.axes[later]);
  return premise;
}

std::vector<Premise> premisesFor(const Submission& submission) {
  std::vector<Premise> premises;
  if (!submission.hasInput()) return submission.axes.empty() ? tablePremises(submission) : premises;
  const int changed = changedWidth(submission);
  if (changed == 0) return premises;
  const auto axes = static_cast<int>(submission.axes.size());
  const auto stated = static_cast<int>(submission.timeAxis.value_or(0));
  // Three rounds: by the ids, with one position for every token, and along each longer axis.
  for (int turn = 0; turn < 3 * axes; ++turn) {
    const int round = turn / axes;
    Premise premise = premiseAlong(submission, (stated + turn) % axes);
    premise.followsIds = round == 0;
    if (round > 0 || submission.timeAxis.value_or(premise.axis) != premise.axis)
      premise.slip = slipAlong(submission, premise);
    if (round == 1 && turn % axes == axes - 1 && premise.length > 1) {
      premise.length = 1;
      premise.slip = "one-row";
    }
    if (round == 0 ? premise.length != std::ssize(submission.positions)
                   : (premise.length == 1) != (round == 1))
      continue;
    addOrigins(premises, premise, submission, changed);
  }
  return premises;
}

}  // namespace posenc
