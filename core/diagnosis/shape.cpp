#include "diagnosis/shape.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace posenc {
namespace {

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

}  // namespace

int Shape::count(int column) const {
  if (counter == Counter::column) return column;
  const bool isSplit =
      arrangement == Arrangement::split || arrangement == Arrangement::cosinesFirst;
  const int pair = isSplit ? column % ((columns() + 1) / 2) : column / 2;
  return counter == Counter::pair ? pair : (2 * pair) + (isCosine(0, column) ? 1 : 0);
}

bool Shape::isCosine(int row, int column) const {
  if (arrangement == Arrangement::interleaved) return column % 2 == 1;
  if (arrangement == Arrangement::alternatingRows) return row % 2 == 1;
  return (column < (columns() + 1) / 2) == (arrangement == Arrangement::cosinesFirst);
}

double Shape::angle(int row) const {
  const double position =
      positionBits == 0 ? row + offset : roundedToBits(row + offset, positionBits);
  return degrees ? position * pi / 180 : position;
}

Evidence::Evidence(Table table)
    : table_(std::move(table)), tolerances_(table_.rows(), table_.cols()) {
  const Precision precision(table_);
  for (Index i = 0; i < table_.size(); ++i)
    tolerances_(i) = static_cast<float>(precision.toleranceAt(table_(i)));
  const auto last = static_cast<int>(table_.rows() - 1);
  for (int row = 0; row < last; row += 1 + (row / 2)) sampledRows_.push_back(row);
  sampledRows_.push_back(last);
}

bool Evidence::fits(const Shape& shape, double decay, int row, int column) const {
  if (shape.zeroFirstRow && row == 0) return true;
  const double exponent = decay * shape.count(column);
  const double angle = shape.angle(row) * std::exp(-exponent);
  const double expected = shape.isCosine(row, column) ? std::cos(angle) : std::sin(angle);
  // Whole positions times a frequency of 1 are exact, even in float32.
  const double drifted = exponent == 0 && !shape.degrees ? 0 : angle * drift(exponent);
  return std::abs(table_(row, column) - expected) <= tolerances_(row, column) + drifted;
}

bool Evidence::fits(const Shape& shape, double decay) const {
  const auto rowFits = [&](int row) {
    for (int column = 0; column < shape.columns(); ++column) {
      if (!fits(shape, decay, row, column)) return false;
    }
    return true;
  };
  if (!std::ranges::all_of(sampledRows_, rowFits)) return false;
  for (int row = 0; row < table_.rows(); ++row) {
    if (!rowFits(row)) return false;
  }
  return true;
}

bool Evidence::startFits(const Shape& shape) const {
  int column = 0;
  while (column + 1 < shape.columns() && shape.count(column) != 0) ++column;
  return std::ranges::all_of(sampledRows_, [&](int row) { return fits(shape, 0, row, column); });
}

std::vector<Interval> Evidence::decays(const Shape& shape, Interval allowed) const {
  std::vector<Interval> possible{allowed};
  std::vector<Interval> kept;
  for (const int row : sampledRows_) {
    if ((shape.zeroFirstRow && row == 0) || shape.angle(row) <= 0) continue;
    for (int column = 0; column < shape.columns() && !possible.empty(); ++column) {
      if (shape.count(column) == 0) continue;
      const double value = table_(row, column);
      const double tolerance = tolerances_(row, column);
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
