#include "diagnosis/effect.hpp"

#include <cmath>
#include <limits>

namespace posenc {

Effect effectOf(const Submission& given, const Premise& premise, Arrangement pairing) {
  const Premise time = premiseAlong(given, static_cast<int>(given.timeAxis.value_or(premise.axis)));
  const Shape shape{.width = premise.width, .arrangement = pairing};
  Effect effect{premise, Table(time.length, premise.width)};
  for (int step = 0; step < time.length; ++step) {
    // The last sequence: in the first, a count along the batch would still be at 0.
    const Index row = given.table.rows() - 1 - (Index{time.length - 1 - step} * time.stride);
    const float* x = rowOf(given.input, row);
    const float* y = rowOf(given.table, row);
    for (int column = 0; column < premise.width; ++column) {
      double value = y[column] - (premise.inputScale * x[column]);
      if (premise.origin == Origin::rotary) {
        const int a = shape.isSplit() ? column / 2 : column - (column % 2);
        const int b = shape.partner(a);
        const double squares = (x[a] * x[a]) + (x[b] * x[b]);
        const double product =
            column % 2 == 0 ? (x[a] * y[b]) - (x[b] * y[a]) : (x[a] * y[a]) + (x[b] * y[b]);
        value = squares > 1e-20 ? product / squares : column % 2;
      }
      effect.table(step, column) = static_cast<float>(value);
    }
  }
  return effect;
}

Effect likeliestEffect(const Submission& given) {
  int longest = 0;
  for (int axis = 1; axis < std::ssize(given.axes); ++axis) {
    if (given.axes[axis] >= given.axes[longest]) longest = axis;
  }
  Premise premise = premiseAlong(given, static_cast<int>(given.timeAxis.value_or(longest)));
  const int width = premise.width;
  Effect best;
  double least = std::numeric_limits<double>::infinity();
  // Added to the input, added to √d times it, neighbours turned, and halves turned.
  for (int way = 0; way < (width % 2 == 0 ? 4 : 2); ++way) {
    premise.origin = way < 2 ? Origin::added : Origin::rotary;
    premise.inputScale = way == 1 ? std::sqrt(width) : 1;
    const Effect effect =
        effectOf(given, premise, way == 3 ? Arrangement::split : Arrangement::interleaved);
    const float* values = effect.table.data();
    double gap = 0;
    for (Index at = 1; at < effect.table.size(); at += 2) {
      const double first = values[at - 1];
      const double second = values[at];
      gap += std::abs((first * first) + (second * second) - 1);
    }
    if (gap >= least) continue;
    least = gap;
    best = effect;
  }
  return best;
}

}  // namespace posenc
