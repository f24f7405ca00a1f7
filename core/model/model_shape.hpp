#pragma once

#include <array>
#include <cstdint>

#include "support/choice.hpp"
#include "support/matrix.hpp"

namespace posenc {

enum class Architecture : std::uint8_t { transformer, lstm };

inline constexpr std::array<Named<Architecture>, 2> architectures{{
    {"transformer", Architecture::transformer},
    {"lstm", Architecture::lstm},
}};

/// An LSTM takes only the width.
struct BlockShape {
  Index width;
  Index heads;
  Index feedForward;
  bool causal = false;
};

struct ModelShape {
  Architecture architecture;
  int symbols;
  BlockShape block;
  int layers;
  /// The columns that a token's embedding fills: all, unless positions are concatenated.
  Index embeddingWidth;
  double embeddingScale = 1;
};

}  // namespace posenc
