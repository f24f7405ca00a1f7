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

inline constexpr Range offset{"offset", -largestInteger, largestInteger};
inline constexpr Range slopeHeads{"slopeHeads", 1, 1024};
inline constexpr Range buckets{"buckets", 2, 1024};

inline constexpr Range symbols{"symbols", 2, 128};
inline constexpr Range trainingLength{"trainingLength", 2, 128};
inline constexpr Range batch{"batch", 1, 128};
inline constexpr Range width{"width", 2, embeddingWidth.max};
inline constexpr Range heads{"heads", 1, 16};
inline constexpr Range feedForward{"feedForward", 1, 1024};
inline constexpr Range layers{"layers", 1, 4};
inline constexpr Range steps{"steps", 1, 100000};
inline constexpr Range learningRate{"learningRate", 1e-6, 100, false};
inline constexpr Range embeddingScale{"embeddingScale", 1e-3, 1e3, false};
inline constexpr Range weightDecay{"weightDecay", 0, 1, false};
inline constexpr Range text{"text", 0, 200000};
inline constexpr Range megabytes{"megabytes", 0, 256};
/// A model takes sequences of this many tokens, or of this many training lengths if that is more.
inline constexpr int longestByDefault = 256;
inline constexpr int longestInLengths = 4;

/// A table to diagnose may have any shape with no more cells than the largest that is drawn.
inline constexpr Range tableSide{"tableSide", 1, 1 << 17};
inline constexpr Range tableCells{"tableCells", 1, (positions.max * dimensions.max)};
inline constexpr Range meantBase{"meantBase", 2, base.max, false};

inline constexpr Range words{"words", 8, 128};
inline constexpr Range textLength{"textLength", 10, 1000000};
inline constexpr Range vocabulary{"vocabulary", 5, 5000};
inline constexpr Range corpus{"corpus", 2, 1 << 21};

inline constexpr Range ropeFactor{"ropeFactor", 1, 1024, false};

/// WebAssembly's memory ends at 2 GB, and each parameter takes four bytes.
inline constexpr Range millionParameters{"millionParameters", 0, 400};
inline constexpr Range modelTokens{"modelTokens", 1, 8192};
inline constexpr Range tokensWithAttention{"tokensWithAttention", 1, 128};

/// The page takes the ranges of its controls from this list.
inline constexpr std::array published{
    position,       positions,      dimensions,     twoPairs,    base,       length,
    seed,           tokens,         embeddingWidth, offset,      slopeHeads, buckets,
    symbols,        trainingLength, batch,          width,       heads,      feedForward,
    layers,         steps,          learningRate,   weightDecay, text,       megabytes,
    words,          textLength,     vocabulary,     corpus,      tableSide,  tableCells,
    embeddingScale, ropeFactor,     modelTokens,    meantBase};

}  // namespace posenc::limits
