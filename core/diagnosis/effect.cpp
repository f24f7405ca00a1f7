#include "diagnosis/effect.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace posenc {
namespace {

/// Actions are compared on this many sequences and steps. The best is then checked on all.
constexpr Index sampledSequences = 8;
constexpr int sampledSteps = 64;

/// The tokens of a submission, by sequence and step. Sequence 0 is the last.
struct Tokens {
  const Submission* given;
  Premise time;

  Tokens(const Submission& submission, int axis)
      : given(&submission), time(premiseAlong(submission, axis)) {}

  [[nodiscard]] Index sequences() const { return given->table.rows() / time.length; }
  [[nodiscard]] Index row(Index sequence, int step) const {
    const Index at = sequences() - 1 - sequence;
    return (((at / time.stride * time.length) + step) * time.stride) + (at % time.stride);
  }
  [[nodiscard]] const float* x(Index sequence, int step) const {
    return rowOf(given->input, row(sequence, step));
  }
  [[nodiscard]] const float* y(Index sequence, int step) const {
    return rowOf(given->table, row(sequence, step));
  }
};

/// What one token says of one cell of the effect: weight · cell = value.
struct Vote {
  double value;
  double weight;
};

Vote voteOf(const Action& action, const float* x, const float* y, int column) {
  const double own = x[column];
  if (action.operation == Operation::added) return {y[column] - (action.inputScale * own), 1};
  if (action.operation == Operation::multiplied) return {y[column] * own, own * own};
  const auto member = [&](const float* token, bool isByHalves, int which) -> double {
    return token[isByHalves ? (column / 2) + (which * action.width / 2)
                            : column - (column % 2) + which];
  };
  const double a = member(x, action.readsHalves, 0);
  const double b = member(x, action.readsHalves, 1);
  const double c = member(y, action.writesHalves, 0);
  const double d = member(y, action.writesHalves, 1);
  return {column % 2 == 0 ? (a * d) - (b * c) : (a * c) + (b * d), (a * a) + (b * b)};
}

/// By least squares over the sequences.
Table fitted(const Tokens& tokens, const Action& action, Index sequences, int steps) {
  Table table(steps, action.width);
  for (int step = 0; step < steps; ++step) {
    for (int column = 0; column < action.width; ++column) {
      Vote sum{0, 0};
      for (Index sequence = 0; sequence < sequences; ++sequence) {
        const Vote vote =
            voteOf(action, tokens.x(sequence, step), tokens.y(sequence, step), column);
        sum = {sum.value + vote.value, sum.weight + vote.weight};
      }
      table(step, column) =
          static_cast<float>(sum.weight > 1e-20 ? sum.value / sum.weight : column % 2);
    }
  }
  return table;
}

/// How far the outputs are from those that the table gives.
struct Scatter {
  double mean = 0;
  double most = 0;
};

Scatter scatterOf(const Tokens& tokens, const Action& action, const Table& table, Index sequences) {
  Scatter scatter;
  for (Index sequence = 0; sequence < sequences; ++sequence) {
    for (int step = 0; step < table.rows(); ++step) {
      const float* x = tokens.x(sequence, step);
      const float* y = tokens.y(sequence, step);
      for (int column = 0; column < action.width; ++column) {
        const auto [value, weight] = voteOf(action, x, y, column);
        // Where the input is 0, a product has to be 0 too.
        const double gap = weight > 0 ? std::abs(value - (weight * table(step, column))) /
                                            std::max(weight, std::sqrt(weight))
                                      : std::abs(y[column]);
        scatter = {scatter.mean + gap, std::max(scatter.most, gap)};
      }
    }
  }
  scatter.mean /= static_cast<double>(sequences * table.size());
  return scatter;
}

/// How far each pair of each row is from the size that the pair has in the first row, or from 1.
std::vector<double> straysOf(const Table& table, bool isByHalves, bool isFromOne) {
  const auto sizeAt = [&](Index row, Index pair) {
    const double first = table(row, isByHalves ? pair : 2 * pair);
    const double second = table(row, isByHalves ? pair + (table.cols() / 2) : (2 * pair) + 1);
    return std::sqrt((first * first) + (second * second));
  };
  std::vector<double> strays{0};
  for (Index row = 0; row < std::min<Index>(table.rows(), sampledSteps); ++row) {
    for (Index pair = 0; pair < table.cols() / 2; ++pair)
      strays.push_back(std::abs(sizeAt(row, pair) - (isFromOne ? 1 : sizeAt(0, pair))));
  }
  return strays;
}

double sumOf(const std::vector<double>& numbers) {
  double sum = 0;
  for (const double number : numbers) sum += number;
  return sum;
}

/// The slope of the output against the input, from one sequence to the next; NaN if no input
/// differs.
double inputScaleOf(const Tokens& tokens, Index sequences, int steps) {
  double products = 0;
  double squares = 0;
  for (Index sequence = 1; sequence < sequences; ++sequence) {
    for (int step = 0; step < steps; ++step) {
      for (int column = 0; column < tokens.time.width; ++column) {
        const double change = tokens.x(sequence, step)[column] - tokens.x(0, step)[column];
        products += change * (tokens.y(sequence, step)[column] - tokens.y(0, step)[column]);
        squares += change * change;
      }
    }
  }
  if (squares == 0) return missing;
  for (const double usual : {0.0, 1.0, std::sqrt(tokens.time.width)}) {
    if (std::abs((products / squares) - usual) <= 2e-3 * std::max(1.0, usual)) return usual;
  }
  return products / squares;
}

std::vector<Action> actionsAlong(int axis, int width, int changed, double inputScale) {
  std::vector<Action> actions;
  if (std::isnan(inputScale)) {
    for (const double scale : {1.0, std::sqrt(width), 0.0})
      actions.push_back({Operation::added, axis, width, scale});
  } else {
    actions.push_back({Operation::added, axis, width, inputScale});
  }
  for (const int turned : {std::min(changed + (changed % 2), width - (width % 2)), width}) {
    for (int way = 0; way < 4 && turned % 2 == 0 && turned > 0; ++way)
      actions.push_back({Operation::rotary, axis, turned, 1, way % 2 == 1, way == 1 || way == 2});
  }
  actions.push_back({Operation::multiplied, axis, width});
  return actions;
}

/// Rounding knocks most pairs a little off their circle. A wrong angle knocks none, and a wrong
/// cell only its own.
int bitsInside(const Table& table, double scatter, double tolerance) {
  std::vector<double> strays = straysOf(table, false, false);
  const std::vector<double> byHalves = straysOf(table, true, false);
  if (sumOf(byHalves) < sumOf(strays)) strays = byHalves;
  const double least = std::max(2e-5, 4 * tolerance);
  const auto knocked = std::ranges::count_if(strays, [&](double stray) { return stray > least; });
  const double most = std::ranges::max(strays);
  if (5 * knocked < std::ssize(strays) || most > 0.03) return 0;
  return most < 1.2e-3 && scatter < 4e-4 ? float16Bits : bfloat16Bits;
}

double toleranceOf(const Submission& given, const Action& action, const Precision& precision) {
  if (action.operation != Operation::added) return 3.0 * precision.toleranceAt(1);
  const auto roundingOf = [&](const Table& table) {
    float most = 0;
    for (Index at = 0; at < table.size(); ++at) most = std::max(most, std::abs(table.data()[at]));
    return precision.toleranceAt(most) + (2e-7 * most);
  };
  return roundingOf(given.table) + (std::abs(action.inputScale) * roundingOf(given.input));
}

}  // namespace

Table effectOf(const Submission& given, const Action& action) {
  const Tokens tokens(given, action.axis);
  return fitted(tokens, action, 1, tokens.time.length);
}

Effect measureEffect(const Submission& given, Precision& precision) {
  const auto axes = static_cast<int>(given.axes.size());
  int longest = 0;
  for (int axis = 1; axis < axes; ++axis) {
    if (given.axes[axis] >= given.axes[longest]) longest = axis;
  }
  const auto likeliest = static_cast<int>(given.timeAxis.value_or(longest));
  const int changed = changedWidth(given);
  Effect effect;
  double least = HUGE_VAL;
  for (int turn = 0; turn < axes; ++turn) {
    const Tokens tokens(given, (likeliest + turn) % axes);
    const Index sequences = std::min(tokens.sequences(), sampledSequences);
    const int steps = std::min(tokens.time.length, sampledSteps);
    const double inputScale = inputScaleOf(tokens, sequences, steps);
    const bool isTested = !std::isnan(inputScale);
    if (turn > 0 && (steps == 1 || !isTested || !effect.isTested)) continue;
    for (const Action& action :
         actionsAlong(tokens.time.axis, tokens.time.width, changed, inputScale)) {
      const Table table = fitted(tokens, action, sequences, steps);
      // One sequence fits any action, so the likeliest is that whose pairs keep to the unit circle.
      const double misfit = isTested ? scatterOf(tokens, action, table, sequences).mean
                                     : std::min(sumOf(straysOf(table, false, true)),
                                                sumOf(straysOf(table, true, true))) /
                                           static_cast<double>(table.size());
      // A later action has to be clearly better, and on another axis far better.
      if (!(misfit + 1e-6 < least / (action.axis == effect.action.axis ? 2 : 20))) continue;
      least = misfit;
      effect.action = action;
      effect.isTested = isTested;
    }
  }
  const Tokens tokens(given, effect.action.axis);
  effect.table = fitted(tokens, effect.action, std::min(tokens.sequences(), sampledSequences),
                        tokens.time.length);
  const Scatter scatter = scatterOf(tokens, effect.action, effect.table, tokens.sequences());
  precision.loosen(
      bitsInside(effect.table, scatter.mean, toleranceOf(given, effect.action, precision)));
  effect.tolerance = toleranceOf(given, effect.action, precision);
  effect.isExact = scatter.most <= 2 * effect.tolerance;
  return effect;
}

}  // namespace posenc
