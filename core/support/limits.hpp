#pragma once

#include <array>

#include "support/range.hpp"

namespace posenc::limits {

inline constexpr double largestInteger = 2147483647;

inline constexpr Range position{"position", 0, largestInteger};
inline constexpr Range positions{"positions", 1, 8192};
inline constexpr Range dimensions{"dimensions", 1, 4096};
/// The tensor2tensor layout divides its exponent by one less than the number of pairs.
inline constexpr Range twoPairs{"twoPairs", 4, dimensions.max};
inline constexpr Range base{"base", 1e-3, 1e15, false};
inline constexpr Range length{"length", 1, largestInteger + 1};
inline constexpr Range seed{"seed", 0, largestInteger};

inline constexpr Range tokens{"tokens", 1, 1024};
inline constexpr Range embeddingWidth{"embeddingWidth", 2, 128};

/// The page takes the ranges of its controls from this list.
inline constexpr std::array published{position, positions, dimensions, twoPairs,      base,
                                      length,   seed,      tokens,     embeddingWidth};

}  // namespace posenc::limits
