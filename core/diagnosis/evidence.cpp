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

/// The relative error of an angle computed in float32, which grows with its exponent.
double drift(double exponent) { return 1.3e-7 * (2 + std::abs(exponent)); }

/// What one cell says: its wave, at `angle` · e^(−decay · count), is within these heights.
struct Constraint {
  double angle;
  int count;
  bool isCosine;
  Interval heights;
};

void narrow(const Interval& decays, const Constraint& cell, std::vector<Interval>& kept) {
  const double slack =
      drift(std::max(std::abs(decays.low), std::abs(decays.high)) * cell.count) / cell.count;
  const double least = cell.angle * std::exp(-(decays.high + slack) * cell.count);
  const double most = cell.angle * std::exp(-(decays.low - slack) * cell.count);
  if (!(most - least < mostTurns * pi) || most * slack * cell.count > 1) {
    kept.push_back(decays);
    return;
  }
  const double shift = cell.isCosine ? pi / 2 : 0;
  const double low = std::asin(std::clamp(cell.heights.low, -1.0, 1.0));
  const double high = std::asin(std::clamp(cell.heights.high, -1.0, 1.0));
  // Each half turn of a sine crosses those heights once: rising in the even ones, else falling.
  const auto first = static_cast<int>(std::lround((least + shift) / pi));
  for (auto half = static_cast<int>(std::lround((most + shift) / pi)); half >= first; --half) {
    const double from = (half * pi) - shift + (half % 2 == 0 ? low : -high);
    const double to = (half * pi) - shift + (half % 2 == 0 ? high : -low);
    if (to <= 0) continue;
    const double upper =
        from > 0 ? (std::log(cell.angle / from) / cell.count) + slack : decays.high;
    const Interval found{std::max(decays.low, (std::log(cell.angle / to) / cell.count) - slack),
                         std::min(decays.high, upper)};
    if (found.low > found.high) continue;
    if (!kept.empty() && kept.back().high >= found.low)
      kept.back().high = std::max(kept.back().high, found.high);
    else
      kept.push_back(found);
  }
}

/// One column of a formula, followed down the rows by turning a point on the unit circle.
struct Column {
  double frequency;
  /// The drift that each unit of `Shape::angle` allows.
  double driftRate;
  Turn turn;
  Turn step;
};

Turn turnBy(double angle) { return {std::sin(angle), std::cos(angle)}; }

/// Whole positions times a frequency of 1 are exact, even in float32.
double driftOf(const Shape& shape, double exponent) {
  return exponent == 0 && !shape.degrees ? 0 : drift(exponent);
}

}  // namespace

Evidence::Evidence(const Table& table, const Precision& precision, bool transposed)
    : table_(&table),
      precision_(&precision),
      transposed_(transposed),
      rows_(static_cast<int>(transposed ? table.cols() : table.rows())),
      columns_(static_cast<int>(transposed ? table.rows() : table.cols())),
      stripRows_(stripCells / static_cast<int>(table.cols())) {
  for (int row = 0; row < rows_ - 1; row += 1 + (row / 2)) sampledRows_.push_back(row);
  sampledRows_.push_back(rows_ - 1);
}

std::vector<Shape> Evidence::shapes() const {
  bool firstRowIsZero = true;
  for (int column = 0; column < columns_ && firstRowIsZero; ++column)
    firstRowIsZero = at(0, column) == 0;
  bool lastColumnIsZero = true;
  for (int row = 0; row < rows_ && lastColumnIsZero; ++row)
    lastColumnIsZero = at(row, columns_ - 1) == 0;
  return shapesFor(columns_, firstRowIsZero, lastColumnIsZero);
}

bool Evidence::fits(const Formula& formula, Cell cell) const {
  const auto& [shape, decay] = formula;
  const auto [row, column] = cell;
  if (shape.zeroFirstRow && row == 0) return true;
  const double exponent = decay * shape.count(column);
  const double angle = shape.angle(row) * std::exp(-exponent);
  const double expected = shape.isCosine(row, column) ? std::cos(angle) : std::sin(angle);
  const float value = at(row, column);
  return std::abs(value - expected) <=
         precision_->toleranceAt(value) + (angle * driftOf(shape, exponent));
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

bool Evidence::startFits(const Shape& shape) const {
  // If the first column counts 1, it is a cosine whose sine starts the second half.
  const int column =
      shape.count(0) == 0 ? 0 : std::min((shape.columns() + 1) / 2, shape.columns() - 1);
  return std::ranges::all_of(sampledRows_,
                             [&](int row) { return fits({shape, 0}, {row, column}); });
}

int Evidence::strips() const {
  return (static_cast<int>(table_->rows()) + stripRows_ - 1) / stripRows_;
}

std::optional<Cell> Evidence::misfitIn(const Formula& formula, int strip) const {
  const int first = strip * stripRows_;
  const int columns = formula.shape.columns();
  if (!transposed_)
    return misfitBetween(formula, {first, 0}, {std::min(first + stripRows_, rows_), columns});
  const int end = std::min(first + stripRows_, columns);
  for (int column = first; column < end; column += transposedColumns) {
    const Cell to{rows_, std::min(column + transposedColumns, end)};
    if (const auto cell = misfitBetween(formula, {0, column}, to)) return cell;
  }
  return std::nullopt;
}

// A sine and an exponential for each cell would take seconds. The angle-addition formulas give the
// next row in a few multiplications, and `fits` decides only the cells that they leave in doubt.
std::optional<Cell> Evidence::misfitBetween(const Formula& formula, Cell from, Cell to) const {
  // Far more than the rounding that the turns gather, as a share of what a cell is allowed.
  constexpr double doubt = 0.01;
  const Shape& shape = formula.shape;
  std::vector<Column> columns;
  for (int column = from.column; column < to.column; ++column) {
    const double exponent = formula.decay * shape.count(column);
    const double frequency = std::exp(-exponent);
    const Turn turn = turnBy(shape.angle(from.row) * frequency);
    // A cosine is a sine a quarter turn ahead.
    columns.push_back({frequency,
                       frequency * driftOf(shape, exponent),
                       shape.isCosine(0, column) ? Turn{turn.cosine, -turn.sine} : turn,
                       {0, 1}});
  }
  double stride = 0;
  for (int row = from.row; row < to.row; ++row) {
    // Positions that were rounded to a few bits stand still, and then jump.
    const double ahead = shape.position(row + 1) - shape.position(row);
    if (ahead != 0 && ahead != stride) {
      stride = ahead;
      for (Column& each : columns) each.step = turnBy(shape.angleAt(stride) * each.frequency);
    }
    const double angle = shape.angle(row);
    const bool isCosineRow =
        shape.arrangement == Arrangement::alternatingRows && shape.isCosine(row, 0);
    int column = from.column;
    for (Column& each : columns) {
      const float value = at(row, column);
      const double gap = std::abs(value - (isCosineRow ? each.turn.cosine : each.turn.sine));
      const double allowed = precision_->toleranceAt(value) + (angle * each.driftRate);
      if (!(gap <= (1 - doubt) * allowed) && !fits(formula, {row, column}))
        return Cell{row, column};
      if (ahead != 0) each.turn = each.turn.then(each.step);
      ++column;
    }
  }
  return std::nullopt;
}

std::vector<Interval> Evidence::decays(const Shape& shape, Interval allowed) const {
  std::vector<Interval> possible{allowed};
  std::vector<Interval> kept;
  for (const int row : sampledRows_) {
    if ((shape.zeroFirstRow && row == 0) || shape.angle(row) <= 0) continue;
    for (int column = 0; column < shape.columns() && !possible.empty(); ++column) {
      if (shape.count(column) == 0) continue;
      const double value = at(row, column);
      const double tolerance = precision_->toleranceAt(at(row, column));
      const Constraint cell{shape.angle(row),
                            shape.count(column),
                            shape.isCosine(row, column),
                            {value - tolerance, value + tolerance}};
      kept.clear();
      for (const Interval& interval : possible) narrow(interval, cell, kept);
      possible.swap(kept);
    }
  }
  return possible;
}

}  // namespace posenc
