#include "figures/rope_reach.hpp"

#include <numbers>

#include "support/limits.hpp"

namespace posenc {

Table ropeReach(Unchecked headWidth, Unchecked trained, Unchecked length,
                const RopeScaling& scaling) {
  constexpr double fullTurn = 2 * std::numbers::pi;
  const int before = limits::trainingLength.integer(trained);
  const int after = limits::positions.named("length").integer(length);
  const Rotary plain = Rotary::checked({}, limits::width.integer(headWidth));
  const Rotary scaled = rescaled(plain, scaling, before);
  Table reach(plain.pairs(), 3);
  for (int pair = 0; pair < plain.pairs(); ++pair) {
    reach(pair, 0) = static_cast<float>(before * plain.frequencies[pair] / fullTurn);
    reach(pair, 1) = static_cast<float>(after * scaled.frequencies[pair] / fullTurn);
    reach(pair, 2) = static_cast<float>(360 * scaled.frequencies[pair] / fullTurn);
  }
  return reach;
}

}  // namespace posenc
