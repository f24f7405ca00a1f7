#include "diagnosis/explanation.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "diagnosis/laws.hpp"
#include "encoding/rotary.hpp"
#include "encoding/score_biases.hpp"
#include "support/limits.hpp"

namespace posenc {
namespace {

constexpr double quarterTurn = std::numbers::pi / 2;
constexpr int greatestOffset = 4096;

/// Waves, turned so that they run forwards, and all that they have in common.
struct Reading {
  Waves waves;
  bool isReversed = false;
  bool ignoresIds = false;
  std::optional<Law> law{};
  /// Each phase is this many quarter turns plus `offset` positions; −1 if they have no such rule.
  int quarters = -1;
  int offset = 0;
  /// NaN if the pairs differ in size.
  double size = missing;

  [[nodiscard]] bool isPaired() const { return waves.partners <= Partners::halves; }
  [[nodiscard]] bool isNegated() const { return quarters == 2 && !isReversed; }
  [[nodiscard]] bool isSwapped() const { return quarters == 1 && isReversed; }
};

auto steadyPairs(const Waves& waves) {
  return std::ranges::count_if(waves.pairs,
                               [](const auto& pair) { return !std::isnan(pair.frequency); });
}

void reverse(Reading& reading) {
  reading.isReversed = !reading.isReversed;
  for (MeasuredPair& pair : reading.waves.pairs) pair.frequency = -pair.frequency;
}

void findStart(Reading& reading) {
  const std::vector<MeasuredPair>& pairs = reading.waves.pairs;
  const auto startsAt = [&](int quarters, int offset) {
    for (std::size_t at = 0; at < pairs.size(); ++at) {
      const MeasuredPair& pair = pairs[at];
      const double frequency = reading.law ? reading.law->frequencies[at] : pair.frequency;
      const double angle = frequency * offset;
      const double slack = (3 * reading.waves.tolerance / pair.size) + (2e-6 * std::abs(angle)) +
                           (pair.error * (reading.waves.anchor + (reading.law ? 0 : offset)));
      const double expected = (quarters * quarterTurn) + (reading.isReversed ? -angle : angle);
      if (std::abs(wrapped(pair.phase - expected)) > slack) return false;
    }
    return true;
  };
  for (int offset = 0; offset <= greatestOffset; ++offset) {
    for (int quarters = 0; quarters < 4; ++quarters) {
      if (!startsAt(quarters, offset)) continue;
      reading.quarters = quarters;
      reading.offset = offset;
      return;
    }
  }
}

Reading read(const Submission& given, const Table& table, Rounding rounding, bool readsAll) {
  const double tolerance = rounding.most;
  const bool hasIds = std::ssize(given.positions) == table.rows();
  const std::vector<double> inOrder;
  Reading reading{measureWaves(table, hasIds ? given.positions : inOrder, rounding, readsAll)};
  if (hasIds && steadyPairs(reading.waves) < table.cols() / 2) {
    const Waves counted = measureWaves(table, inOrder, rounding, readsAll);
    reading.ignoresIds = steadyPairs(counted) == table.cols() / 2;
    if (reading.ignoresIds) reading.waves = counted;
  }
  const std::vector<MeasuredPair>& pairs = reading.waves.pairs;
  if (pairs.empty()) return reading;
  int forwards = 0;
  for (const MeasuredPair& pair : pairs) {
    if (pair.moves()) forwards += pair.frequency > 0 ? 1 : -1;
  }
  if (forwards < 0) reverse(reading);
  // A wave of over half a turn a position looks reversed, so the majority can be wrong.
  for (int side = 0; side < 2 && !reading.law; ++side) {
    reading.law = lawOf(pairs, given.meantBase(), static_cast<int>(given.table.cols()));
    if (!reading.law) reverse(reading);
  }
  if (steadyPairs(reading.waves) > 0) findStart(reading);
  reading.size = std::abs(pairs[0].size - 1) <= 3 * tolerance ? 1 : pairs[0].size;
  for (const MeasuredPair& pair : pairs) {
    if (!(std::abs(pair.size - reading.size) <= 3 * tolerance)) reading.size = missing;
  }
  return reading;
}

bool hasEqualRows(const Table& table) {
  for (Index row = 1; row < table.rows(); ++row) {
    if (!std::equal(table.data(), rowOf(table, 1), rowOf(table, row))) return false;
  }
  return table.rows() > 1;
}

void nameAction(Hypothesis& named, const Submission& given, const Effect& effect,
                const Reading& reading) {
  const Action& action = effect.action;
  const bool isAdded = action.operation == Operation::added;
  const double scale = action.inputScale;
  named.add(action.operation == Operation::multiplied, "multiplied");
  named.add(isAdded && scale == 0, "input-dropped");
  named.add(isAdded && scale != 0 && scale != 1 && scale != std::sqrt(action.width),
            "input-scaled");
  named.add(given.timeAxis.value_or(action.axis) != action.axis, "wrong-axis");
  named.add(reading.ignoresIds, "ignores-positions");
  if (action.operation != Operation::rotary) return;
  named.add(action.readsHalves != action.writesHalves, "output-reordered", false);
  named.add(action.readsHalves, "half-split", false);
  named.add(action.width < given.table.cols(), "partial", false);
}

/// Whether anything was named that the search has no formula for.
bool nameLaw(Hypothesis& named, const Submission& given, const Reading& reading, const Law& law) {
  named.exponent = law.exponent;
  named.base = law.base;
  named.factor = law.factor;
  named.context = law.context;
  const bool isCurve = law.context > 0;
  named.add(!law.kind.empty(), law.kind, !isCurve && law.kind != "tensor2tensor");
  named.add(!law.firstKind.empty(), law.firstKind,
            law.firstKind != "linear-scaling" && law.firstKind != "timescale");
  bool isRough = false;
  for (std::size_t at = 0; at < law.frequencies.size(); ++at)
    isRough = isRough || (reading.waves.pairs[at].isRough() && law.frequencies[at] < 3);
  named.add(isRough, "low-precision");
  named.add(law.base != given.meantBase(), "other-base", given.base.has_value());
  return !law.kind.empty() || !law.firstKind.empty();
}

void nameLayout(Hypothesis& named, const Submission& given, const Reading& reading, bool isRotary) {
  const Partners partners = reading.waves.partners;
  const bool isSwapped = reading.isSwapped() && !isRotary;
  if (partners == Partners::sines || partners == Partners::cosines) {
    const bool isTable = given.hasInput() || given.expect == "table";
    named.add(!isTable, "rope-cache", false);
    named.add(isTable, partners == Partners::sines ? "sine-only" : "cosine-only");
    named.formula.shape.arrangement =
        partners == Partners::sines ? Arrangement::sines : Arrangement::cosines;
  }
  named.add(partners == Partners::halves && !named.has("tensor2tensor") && !isSwapped, "split",
            false);
  named.add(partners == Partners::neighbours && named.has("tensor2tensor") && !isSwapped,
            "interleaved", false);
  named.add(isSwapped, partners == Partners::halves ? "cosines-first" : "sine-cosine-swapped",
            false);
  named.add(reading.isNegated(), given.hasInput() && !isRotary ? "subtracted" : "negated");
  named.add(reading.isReversed && reading.quarters == 0, "backwards", false);
  const double gain = reading.law ? reading.law->gain : 1;
  const bool isScaled =
      reading.size != 1 && std::abs(reading.size - gain) > 3 * reading.waves.tolerance;
  // The methods that stretch a context scale a rotation on purpose. Nothing else does.
  const bool isResized = isRotary && reading.law && reading.law->context == 0;
  named.add(isScaled, isResized ? "resized" : "scaled", isResized);
  named.add(reading.offset != 0, "offset", false);
  named.scale = reading.size;
  named.offset = reading.offset;
}

/// A mistake needs only its own evidence. A convention has to account for everything.
std::optional<Hypothesis> name(const Submission& given, const Table& table, const Effect* effect,
                               const Reading& reading, const Measured& measured) {
  if (effect != nullptr && !effect->isExact) return std::nullopt;
  const std::vector<MeasuredPair>& pairs = reading.waves.pairs;
  const bool isRegular = reading.quarters >= 0 && !std::isnan(reading.size) &&
                         reading.waves.partners != Partners::none;
  if (effect != nullptr && !effect->isTested && !isRegular) return std::nullopt;
  const bool isRotary = effect != nullptr && effect->action.operation == Operation::rotary;
  Hypothesis named;
  named.width = static_cast<int>(table.cols());
  if (effect != nullptr) nameAction(named, given, *effect, reading);
  const bool isFrozen = isRegular && pairs.size() > 2 && pairs[0].moves() &&
                        std::none_of(pairs.begin() + 1, pairs.end(),
                                     [](const auto& pair) { return !pair.allows(0); }) &&
                        measured.expected[1] > 20 * pairs[1].error;
  named.add(isFrozen, "frozen-pairs");
  named.add(hasEqualRows(table), "one-row");
  named.add(isRegular && !measured.zeroRows.empty() && measured.zeroRows.back() > 0, "unfilled");
  const bool hasLaw = reading.law && isRegular && !isFrozen;
  const bool isNew = hasLaw && nameLaw(named, given, reading, reading.law.value_or(Law{}));
  if (isRegular && (hasLaw || reading.offset == 0)) nameLayout(named, given, reading, isRotary);
  named.add(reading.isPaired() && measured.zeroRows == std::vector{0.0}, "zero-first-row", false);
  named.verdict = named.mistakes > 0 ? "mistake" : "convention";
  if (named.mistakes > 0) return named;
  // Where the search has a formula for the same thing, it has refuted it on some cell.
  const bool isBeyondSearch =
      isNew || named.has("output-reordered") || (named.has("backwards") && !isRotary);
  const bool hasUsualSigns = reading.quarters == 0 || (reading.isSwapped() && !isRotary);
  const bool isSteady = steadyPairs(reading.waves) == std::ssize(pairs) &&
                        std::ranges::none_of(pairs, &MeasuredPair::strayRows);
  const bool isWhole = !reading.isPaired() || table.cols() % 2 == 0;
  if (hasLaw && isBeyondSearch && hasUsualSigns && isSteady && isWhole) return named;
  return std::nullopt;
}

void recordPairs(Measured& measured, const Submission& given, const Reading& reading, int width) {
  const std::vector<MeasuredPair>& pairs = reading.waves.pairs;
  if (pairs.empty()) return;
  const int count = static_cast<int>(pairs.size());
  measured.base = given.base.value_or(leadingBase(pairs, given.meantBase()));
  const int pairedWidth = reading.isPaired() ? width : 2 * count;
  for (int at = 0; at < count; ++at) {
    const MeasuredPair& pair = pairs[at];
    const double shown = pair.moves() ? std::abs(pair.frequency) : missing;
    // A law tells how many whole turns lie hidden in a fast wave.
    const bool isFast = reading.law && reading.law->frequencies[at] > 2 * quarterTurn;
    measured.frequencies.push_back(isFast ? reading.law->frequencies[at] : shown);
    measured.phases.push_back(pair.phase);
    measured.sizes.push_back(pair.size);
    measured.expected.push_back(std::pow(measured.base, -2.0 * at / pairedWidth));
    if (!std::isnan(pair.frequency) && pair.allows(measured.expected.back())) continue;
    measured.differingColumns.push_back(pair.first);
    if (pair.second != pair.first) measured.differingColumns.push_back(pair.second);
  }
  std::ranges::sort(measured.differingColumns);
  measured.runs = runsOf(pairs, measured.expected);
  measured.ratio = commonRatio(pairs);
}

/// The frequency of each pair's first column, by a formula that gives every cell.
void recordFormula(Measured& measured, const Submission& given, const Formula& formula) {
  const Shape& shape = formula.shape;
  const bool isEachColumn = shape.hasOneFunction() && shape.counter == Counter::column;
  const bool isByHalves =
      shape.isSplit() || (shape.hasOneFunction() && shape.counter == Counter::otherPairing);
  const int count = isEachColumn ? shape.columns() : shape.columns() / 2;
  const int width = isEachColumn ? 2 * count : shape.width;
  measured.base = given.meantBase();
  measured.frequencies.clear();
  measured.expected.clear();
  for (int pair = 0; pair < count; ++pair) {
    const int column = isEachColumn || isByHalves ? pair : 2 * pair;
    measured.frequencies.push_back(shape.angleAt(std::exp(-formula.decay * shape.count(column))));
    measured.expected.push_back(std::pow(measured.base, -2.0 * pair / width));
  }
  measured.runs.clear();
  measured.ratio = count > 1 ? measured.frequencies[1] / measured.frequencies[0] : missing;
  measured.differingColumns.clear();
  for (int column = 0; column < shape.columns() && count > 0; ++column) {
    const int pair = isEachColumn || isByHalves ? column % count : std::min(column / 2, count - 1);
    const double frequency = shape.angleAt(std::exp(-formula.decay * shape.count(column)));
    if (column / 2 < count && std::abs((frequency / measured.expected[pair]) - 1) > 1e-9)
      measured.differingColumns.push_back(column);
  }
  if (std::ssize(measured.phases) == count) return;
  measured.phases.clear();
  measured.sizes.clear();
}

void recordAction(Measured& measured, const Submission& given, const Effect& effect,
                  const Reading& reading) {
  const Action& action = effect.action;
  Index zeros = 0;
  for (Index at = 0; at < given.table.size(); ++at)
    zeros += given.table.data()[at] == 0 && given.input.data()[at] != 0 ? 1 : 0;
  measured.zeroShare = static_cast<double>(zeros) / static_cast<double>(given.table.size());
  if (action.operation == Operation::rotary) measured.family = "rotation";
  if (!effect.isExact || (!effect.isTested && !reading.isPaired())) return;
  measured.action = reading.isNegated() ? "subtracts" : "adds";
  if (action.inputScale == 0) measured.action = "drops";
  if (action.operation == Operation::multiplied) measured.action = "multiplies";
  if (action.operation != Operation::rotary) return;
  measured.action = "turns";
  measured.inputPairing = action.readsHalves ? "half-split" : "adjacent";
  measured.outputPairing = action.writesHalves ? "half-split" : "adjacent";
}

double toleranceOf(const Table& table, const Precision& precision) {
  float most = 0;
  for (Index at = 0; at < std::min(table.size(), 4 * table.cols()); ++at)
    most = std::max(most, std::abs(table.data()[at]));
  return precision.toleranceAt(most) + (most > 2 ? 2e-7 * most : 0);
}

}  // namespace

Explanation explainWaves(const Submission& given, const Precision& precision, const Effect* effect,
                         const Hypothesis* proven) {
  const Table& table = effect != nullptr ? effect->table : given.table;
  Explanation explanation;
  Measured& measured = explanation.measured;
  measured.tolerance = effect != nullptr ? effect->tolerance : toleranceOf(table, precision);
  measured.bits = precision.bits();
  const Rounding rounding{measured.tolerance,
                          effect != nullptr ? effect->tolerance : precision.toleranceAt(0)};
  const Reading reading = read(given, table, rounding, false);
  for (int row = 0; row < table.rows(); ++row) {
    if (isZeroRow(table, row)) measured.zeroRows.push_back(row);
  }
  recordPairs(measured, given, reading, static_cast<int>(table.cols()));
  if (effect != nullptr) recordAction(measured, given, *effect, reading);
  if (proven != nullptr) {
    recordFormula(measured, given, proven->formula);
    return explanation;
  }
  explanation.hypothesis = name(given, table, effect, reading, measured);
  // Nothing is called harmless on the evidence of some rows.
  if (explanation.hypothesis && explanation.hypothesis->mistakes == 0) {
    explanation.hypothesis =
        name(given, table, effect, read(given, table, rounding, true), measured);
  }
  return explanation;
}

std::optional<Explanation> explainBias(const Submission& given, const Precision& precision) {
  const auto rows = static_cast<int>(given.table.rows());
  const bool hasHeads = !given.axes.empty();
  // With only two axes, the rows are one head's queries, or each is a head's last query.
  std::optional<Bias> bias =
      biasOf(given.table, hasHeads ? static_cast<int>(given.axes.back()) : rows, precision);
  const bool isByRows = !bias && !hasHeads;
  if (isByRows) bias = biasOf(given.table, 1, precision);
  if (!bias) return std::nullopt;
  const auto heads = static_cast<double>(bias->slopes.size());
  if (heads > limits::slopeHeads.max) return std::nullopt;
  const std::vector<double> alibi = alibiSlopes(heads);
  // The paper's text gives this rule for 8 and 16 heads. Its code departs from it for other counts.
  std::vector<double> geometric;
  for (int head = 1; head <= heads; ++head) geometric.push_back(std::pow(2, -8 * head / heads));
  const double sign = bias->slopes[0] < 0 ? -1 : 1;
  const bool isAlibi = bias->has(alibi, sign);
  const bool isGeometric = !isAlibi && bias->has(geometric, sign);
  // Rows that are straight lines could be many things, such as a transposed table of angles.
  if (isByRows && !isAlibi && !isGeometric) return std::nullopt;
  Hypothesis named;
  named.add(sign < 0, "bias-sign");
  named.add(isAlibi && sign > 0, "alibi", false);
  named.add(isGeometric, "geometric-slopes", false);
  named.add(!isAlibi && !isGeometric, "other-slopes", heads > 1);
  named.verdict = isAlibi || isGeometric ? "convention" : "unrecognized";
  if (named.mistakes > 0) named.verdict = "mistake";
  Explanation explanation{{}, named};
  explanation.measured.family = "bias";
  explanation.measured.slopes = bias->slopes;
  explanation.measured.expectedSlopes = alibi;
  explanation.measured.tolerance = precision.toleranceAt(1);
  return explanation;
}

}  // namespace posenc
