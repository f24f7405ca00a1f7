#include "diagnosis/evidence.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "encoding/sinusoids.hpp"

namespace posenc {
namespace {

constexpr int stripCells = 1 << 20;
/// Reading more stored rows than this side by side would overflow a set of the processor's cache.
constexpr int transposedColumns = 8;
constexpr double pi = std::numbers::pi;
/// A wave with more turns than this across the decays still possible is left for later rows.
constexpr double mostTurns = 3000;

/// What one cell says: the sine of `angle` · e^(−decay · count) + `shift` is within these heights.
/// Without a shift, the angle itself is.
struct Constraint {
  double angle;
  int count;
  std::optional<double> shift;
  Interval heights;
};

/// Keeps the decays that put the cell's angle between two others.
void keep(const Interval& decays, const Constraint& cell, Interval angles, double slack,
          std::vector<Interval>& kept) {
  if (angles.high <= 0) return;
  const double upper =
      angles.low > 0 ? (std::log(cell.angle / angles.low) / cell.count) + slack : decays.high;
  const Interval found{
      std::max(decays.low, (std::log(cell.angle / angles.high) / cell.count) - slack),
      std::min(decays.high, upper)};
  if (found.low > found.high) return;
  if (!kept.empty() && kept.back().high >= found.low)
    kept.back().high = std::max(kept.back().high, found.high);
  else
    kept.push_back(found);
}

void narrow(const Interval& decays, const Constraint& cell, std::vector<Interval>& kept) {
  const double slack =
      drift(std::max(std::abs(decays.low), std::abs(decays.high)) * cell.count) / cell.count;
  if (!cell.shift) {
    keep(decays, cell, cell.heights, slack, kept);
    return;
  }
  const double least = cell.angle * std::exp(-(decays.high + slack) * cell.count);
  const double most = cell.angle * std::exp(-(decays.low - slack) * cell.count);
  if (!(most - least < mostTurns * pi) || most * slack * cell.count > 1) {
    kept.push_back(decays);
    return;
  }
  const double shift = *cell.shift;
  const double low = std::asin(std::clamp(cell.heights.low, -1.0, 1.0));
  const double high = std::asin(std::clamp(cell.heights.high, -1.0, 1.0));
  // Each half turn of a sine crosses those heights once: rising in the even ones, else falling.
  const auto first = static_cast<int>(std::lround((least + shift) / pi));
  for (auto half = static_cast<int>(std::lround((most + shift) / pi)); half >= first; --half) {
    const double from = (half * pi) - shift + (half % 2 == 0 ? low : -high);
    const double to = (half * pi) - shift + (half % 2 == 0 ? high : -low);
    keep(decays, cell, {from, to}, slack, kept);
  }
}

/// The column that counts 0. If the first counts 1, it is a cosine whose sine starts the second
/// half.
int startOf(const Shape& shape) {
  return shape.count(0) == 0 ? 0 : std::min((shape.columns() + 1) / 2, shape.columns() - 1);
}

int stripRowsOf(const Table& table) { return stripCells / static_cast<int>(table.cols()); }

}  // namespace

int stripsOf(const Table& table) {
  return (static_cast<int>(table.rows()) + stripRowsOf(table) - 1) / stripRowsOf(table);
}

Evidence::Evidence(const Submission& given, const Precision& precision, const Premise& premise)
    : given_(&given),
      precision_(&precision),
      premise_(premise),
      rows_(static_cast<int>(isTransposed() ? given.table.cols() : given.table.rows())),
      columns_(static_cast<int>(given.table.size() / rows_)) {
  // Rows that are known to be equal need only the first checked.
  if (!premise.hasInput() && premise.length == 1) rows_ = 1;
  for (int step = 0; step < premise.length - 1; step += 1 + (step / 2))
    sampledRows_.push_back(step * premise.stride);
  sampledRows_.push_back(rows_ - 1);
  if (premise.origin != Origin::unfilled) return;
  unfilled_.resize(columns_);
  for (const int column : zeroColumnsOf(given.table)) unfilled_[column] = 1;
  for (int row = 0; row < rows_; ++row) unfilled_.push_back(isZeroRow(given.table, row) ? 1 : 0);
}

std::vector<Shape> Evidence::shapes() const {
  bool firstRowIsZero = !premise_.hasInput();
  for (int column = 0; column < columns_ && firstRowIsZero; ++column)
    firstRowIsZero = !(std::abs(at(0, column)) > 0);
  bool lastColumnIsZero = !premise_.hasInput();
  for (int row = 0; row < rows_ && lastColumnIsZero; ++row)
    lastColumnIsZero = !(std::abs(at(row, columns_ - 1)) > 0);
  return shapesFor(premise_, firstRowIsZero, lastColumnIsZero);
}

int Evidence::stepOf(int row) const {
  const int step = row / premise_.stride % premise_.length;
  return premise_.followsIds ? static_cast<int>(given_->positions[step]) : step;
}

// RoPE (Su et al. 2021, eq. 34) makes (a, b) into (a cos θ − b sin θ, b cos θ + a sin θ).
Evidence::Equation Evidence::rotationOf(const Shape& shape, Cell cell) const {
  const auto [row, column] = cell;
  const bool isSecond = shape.isCosine(0, column);
  const bool isTurnedAlready = isSecond && shape.turning == Turning::inPlace;
  const float own = given_->input(row, column);
  const float other = (isTurnedAlready ? given_->table : given_->input)(row, shape.partner(column));
  const bool isAdded = (isSecond || shape.turning == Turning::signLost) != shape.backwards;
  // The sine, the cosine, both products and their sum were each rounded.
  const float size = std::abs(own) + std::abs(other);
  return {at(row, column), own, isAdded ? other : -other,
          (3.0 * precision_->toleranceAt(size)) + (size * drift(1))};
}

Evidence::Equation Evidence::equationOf(const Shape& shape, Cell cell) const {
  if (premise_.origin == Origin::rotary) return rotationOf(shape, cell);
  const auto [row, column] = cell;
  const float value = at(row, column);
  const bool isInteger = premise_.origin == Origin::integers;
  // Truncation makes a zero of nearly anything.
  const bool isBlank = (shape.zeroFirstRow && row == 0) || (isInteger && row > 0 && value == 0) ||
                       (!unfilled_.empty() && unfilled_[column] + unfilled_[columns_ + row] > 0);
  if (isBlank || std::isnan(value)) return {missing, 0, 0, 0};
  const double gain = premise_.gain;
  Equation equation{value, 0, 0, isInteger ? 0.5 : precision_->toleranceAt(value)};
  (shape.isCosine(stepOf(row), column) ? equation.cosine : equation.sine) = gain;
  // A gain is itself measured from rounded numbers.
  if (gain != 1)
    equation.tolerance += (2.0 * precision_->toleranceAt(static_cast<float>(gain))) + (gain * 1e-6);
  if (premise_.hasInput()) {
    const float input = given_->input(row, column);
    equation.value -= premise_.inputScale * input;
    equation.tolerance +=
        precision_->toleranceAt(1) +
        (premise_.inputScale * (precision_->toleranceAt(input) + (std::abs(input) * drift(0))));
  }
  return equation;
}

bool Evidence::fits(const Formula& formula, Cell cell) const {
  const auto& [shape, decay] = formula;
  const auto [value, cosine, sine, tolerance] = equationOf(shape, cell);
  if (std::isnan(value)) return true;
  const double exponent = decay * shape.count(cell.column);
  const double angle = shape.angle(stepOf(cell.row)) * (exponent == 0 ? 1 : std::exp(-exponent));
  double expected = cosine == 0 ? 0 : cosine * std::cos(angle);
  if (sine != 0)
    expected += sine * (shape.arrangement == Arrangement::angles ? angle : std::sin(angle));
  return std::abs(value - expected) <=
         tolerance + ((std::abs(cosine) + std::abs(sine)) * angle * driftOf(shape, exponent));
}

bool Evidence::sampleFits(const Formula& formula) const {
  const auto cellFits = [&](Cell cell) {
    return cell.column >= formula.shape.columns() || fits(formula, cell);
  };
  const auto rowFits = [&](int row) {
    for (int column = 0; column < formula.shape.columns(); ++column) {
      if (!fits(formula, {row, column})) return false;
    }
    return true;
  };
  return std::ranges::all_of(counterexamples_, cellFits) &&
         std::ranges::all_of(sampledRows_, rowFits);
}

int Evidence::nextOffset(Shape shape, int last) const {
  const auto [value, cosine, sine, tolerance] = equationOf(shape, {rows_ - 1, startOf(shape)});
  const double allowed = tolerance + (1e-3 * (std::abs(cosine) + std::abs(sine)));
  const int step = stepOf(rows_ - 1);
  // Turning a point costs far less than a sine for each offset.
  auto position = static_cast<int>(shape.position(step));
  Turn turn = Turn::at(position, shape.angleAt(1));
  const Turn onward = Turn::at(1, shape.angleAt(1));
  for (; shape.offset <= last; ++shape.offset) {
    for (const auto next = static_cast<int>(shape.position(step)); position < next; ++position)
      turn = turn.then(onward);
    const bool isAngle = shape.arrangement == Arrangement::angles;
    const double expected =
        (cosine * turn.cosine) + (sine * (isAngle ? shape.angleAt(position) : turn.sine));
    if (!(std::abs(value - expected) > allowed)) break;
  }
  return shape.offset;
}

bool Evidence::startFits(const Shape& shape) const {
  const int column = startOf(shape);
  return std::ranges::all_of(sampledRows_,
                             [&](int row) { return fits({shape, 0}, {row, column}); });
}

std::optional<Cell> Evidence::misfitIn(const Formula& formula, int strip) const {
  if (formula.shape == proven_.shape &&
      std::abs(formula.decay - proven_.decay) <= 1e-14 * std::abs(formula.decay))
    return std::nullopt;
  const int stripRows = stripRowsOf(given_->table);
  const int first = strip * stripRows;
  const int columns = formula.shape.columns();
  if (!isTransposed())
    return misfitBetween(formula, {first, 0}, {std::min(first + stripRows, rows_), columns});
  const int end = std::min(first + stripRows, columns);
  for (int column = first; column < end; column += transposedColumns) {
    const Cell to{rows_, std::min(column + transposedColumns, end)};
    if (const auto cell = misfitBetween(formula, {0, column}, to)) return cell;
  }
  return std::nullopt;
}

std::optional<Cell> Evidence::misfitBetween(const Formula& formula, Cell from, Cell to) const {
  if (from.row >= to.row) return std::nullopt;
  if (!premise_.hasInput() && premise_.length == rows_ &&
      formula.shape.arrangement != Arrangement::angles)
    return sweep(formula, from, to);
  for (int row = from.row; row < to.row; ++row) {
    for (int column = from.column; column < to.column; ++column) {
      if (!fits(formula, {row, column})) return Cell{row, column};
    }
  }
  return std::nullopt;
}

std::vector<Interval> Evidence::decays(const Shape& shape, Interval allowed) const {
  std::vector<Interval> possible{allowed};
  std::vector<Interval> kept;
  for (const int row : sampledRows_) {
    const double angle = shape.angle(stepOf(row));
    for (int column = 0; column < shape.columns() && angle > 0 && !possible.empty(); ++column) {
      const auto [value, cosine, sine, tolerance] = equationOf(shape, {row, column});
      // The two terms are one wave of this height, shifted.
      const double height = std::sqrt((cosine * cosine) + (sine * sine));
      if (shape.count(column) == 0 || height == 0) continue;
      const double shift = std::asin(std::clamp(cosine / height, -1.0, 1.0));
      Constraint cell{angle,
                      shape.count(column),
                      sine < 0 ? pi - shift : shift,
                      {(value - tolerance) / height, (value + tolerance) / height}};
      if (shape.arrangement == Arrangement::angles) cell.shift.reset();
      kept.clear();
      for (const Interval& interval : possible) narrow(interval, cell, kept);
      possible.swap(kept);
    }
  }
  return possible;
}

}  // namespace posenc
