#include "encoding/rotary.hpp"

#include "support/limits.hpp"

namespace posenc {

std::vector<double> rotaryFrequencies(int dimensions, double base) {
  std::vector<double> frequencies((dimensions + 1) / 2);
  for (int pair = 0; pair < std::ssize(frequencies); ++pair) {
    frequencies[pair] = Sinusoids{dimensions, base}.wave(2 * pair).frequency;
  }
  return frequencies;
}

Rotary Rotary::checked(const RotaryRequest& request, int columns) {
  const double paired = columns - (columns % 2);
  const Range allowed{"rotaryDimensions", 2, paired};
  const int turning = allowed.integer(request.rotaryDimensions.value_or(paired));
  if (turning % 2 != 0) allowed.refuse("not_even");
  const double base = limits::base.number(request.base);
  return {.frequencies = rotaryFrequencies(turning, base),
          .pairing = choose("pairing", request.pairing, pairings).value,
          .base = base};
}

std::vector<double> rotated(const std::vector<double>& vector, Unchecked position,
                            const RotaryRequest& request) {
  const int columns = limits::dimensions.named("vector").from(2).count(vector.size());
  requireModerate("vector", vector);
  const int at = limits::position.integer(position);
  const Rotary rotary = Rotary::checked(request, columns);
  std::vector<double> result = vector;
  for (int pair = 0; pair < rotary.pairs(); ++pair) {
    const Turn turn = rotary.turn(at, pair);
    rotary.turnPair(result.data(), pair, turn.sine, turn.cosine);
  }
  return result;
}

}  // namespace posenc
