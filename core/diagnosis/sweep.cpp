#include <cmath>

#include "diagnosis/evidence.hpp"
#include "encoding/sinusoids.hpp"

namespace posenc {
namespace {

/// One column of a formula, followed down the rows by turning a point on the unit circle.
struct Column {
  double frequency;
  /// The drift that each unit of `Shape::angle` allows.
  double driftRate;
  Turn turn;
  Turn step;
};

Turn turnBy(double angle) { return {std::sin(angle), std::cos(angle)}; }

}  // namespace

// A sine and an exponential for each cell would take seconds. The angle-addition formulas give the
// next row in a few multiplications, and `fits` decides only the cells that they leave in doubt.
std::optional<Cell> Evidence::sweep(const Formula& formula, Cell from, Cell to) const {
  // Far more than the rounding that the turns gather, as a share of what a cell is allowed.
  constexpr double doubt = 0.01;
  const Shape& shape = formula.shape;
  std::vector<Column> columns(to.column - from.column);
  for (int column = from.column; column < to.column; ++column) {
    const double exponent = formula.decay * shape.count(column);
    const double frequency = std::exp(-exponent);
    const Turn turn = turnBy(shape.angle(from.row) * frequency);
    // A cosine is a sine a quarter turn ahead.
    columns[column - from.column] = {
        frequency,
        frequency * driftOf(shape, exponent),
        shape.isCosine(0, column) ? Turn{turn.cosine, -turn.sine} : turn,
        {0, 1}};
  }
  const double gain = premise_.gain;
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
      const double gap =
          std::abs(value - (gain * (isCosineRow ? each.turn.cosine : each.turn.sine)));
      const double allowed = precision_->toleranceAt(value) + (gain * angle * each.driftRate);
      if (!(gap <= (1 - doubt) * allowed) && !fits(formula, {row, column}))
        return Cell{row, column};
      if (ahead != 0) each.turn = each.turn.then(each.step);
      ++column;
    }
  }
  return std::nullopt;
}

}  // namespace posenc
