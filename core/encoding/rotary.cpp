#include "encoding/rotary.hpp"

#include "support/limits.hpp"

namespace posenc {

Rotary Rotary::checked(const RotaryRequest& request, int columns) {
  const double paired = columns - (columns % 2);
  const Range allowed{"rotaryDimensions", 2, paired};
  const int turning = allowed.integer(request.rotaryDimensions.value_or(paired));
  if (turning % 2 != 0) allowed.refuse("not_even");
  return {turning, limits::base.number(request.base),
          choose("pairing", request.pairing, pairings).value};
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
