#include "quiz/practice.hpp"

#include <array>
#include <cmath>

#include "encoding/tables.hpp"
#include "support/limits.hpp"
#include "support/random.hpp"

namespace posenc {
namespace {

constexpr double tolerance = 0.01;

/// Draws until neither a slip, nor guessing 0 or ±1, could pass for the answer.
Practice cellProblem(Random& random) {
  while (true) {
    const int dimensions = 4 + (2 * random.below(3));
    const int position = 1 + random.below(40);
    const int column = random.below(dimensions);
    const auto valueWith = [&](const Slips& slips) {
      return explainSinusoid({.dimensions = 1.0 * dimensions}, position, column, slips).value;
    };
    const double value = valueWith({});
    const auto isApart = [value](double other) { return std::abs(value - other) > 3 * tolerance; };
    const bool slipsShow = isApart(valueWith({.degrees = true})) &&
                           (column == 0 || isApart(valueWith({.exponent = "column"})));
    if (slipsShow && isApart(0) && isApart(1) && isApart(-1)) {
      return {.kind = "cell",
              .dimensions = dimensions,
              .position = position,
              .column = column,
              .tolerance = tolerance};
    }
  }
}

/// At d = 4 the slow sine is about position / 100. The wrong candidates are whole turns of the
/// fast wave away, so that wave alone cannot tell them apart.
Practice positionProblem(Random& random) {
  constexpr std::array turnsApart{0, 6, 13, 19};
  const int first = 1 + random.below(25);
  Practice problem{
      .kind = "position", .dimensions = 4, .position = first + turnsApart.at(random.below(4))};
  for (const int gap : turnsApart) problem.candidates.push_back(first + gap);
  return problem;
}

Practice schemeProblem(Random& random) {
  // The lesson's own four. Taking in a new scheme would change what shared links ask.
  constexpr std::array schemes{"index", "fraction", "binary", "sinusoidal"};
  return {.kind = "scheme",
          .scheme = schemes.at(random.below(schemes.size())),
          .dimensions = 4 + (2 * random.below(3)),
          .positions = 8 + random.below(9)};
}

}  // namespace

Practice practiceProblem(Unchecked seed, Unchecked round) {
  const int number = limits::seed.named("round").integer(round);
  Random random(limits::seed.integer(seed), "practice " + std::to_string(number));
  constexpr std::array kinds{cellProblem, positionProblem, schemeProblem};
  return kinds.at(number % kinds.size())(random);
}

}  // namespace posenc
