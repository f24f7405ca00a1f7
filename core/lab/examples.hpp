#pragma once

#include <cstdint>
#include <vector>

namespace posenc {

/// Token ids and what the model should answer for each, both (batch · time).
struct Examples {
  std::vector<int> tokens;
  std::vector<int> targets;
  int time = 0;
};

enum class Split : std::uint8_t { training, heldOut };

}  // namespace posenc
