#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "encoding/sinusoids.hpp"
#include "encoding/tables.hpp"

namespace posenc {

enum class Pairing : std::uint8_t { adjacent, halfSplit };

inline constexpr std::array<Named<Pairing>, 2> pairings{{
    {"adjacent", Pairing::adjacent},
    {"half_split", Pairing::halfSplit},
}};

struct RotaryRequest {
  std::string pairing = "adjacent";
  Unchecked base = paperBase;
  /// How many leading columns turn. By default, all that have a partner.
  std::optional<Unchecked> rotaryDimensions{};
};

/// RoPE: pair i of a query or key turns by position · base^(−2i / dimensions).
struct Rotary {
  int dimensions = 2;
  double base = paperBase;
  Pairing pairing = Pairing::adjacent;

  /// For vectors with this many columns, at least two.
  static Rotary checked(const RotaryRequest& request, int columns);

  [[nodiscard]] int pairs() const { return dimensions / 2; }

  [[nodiscard]] std::pair<int, int> columnsOf(int pair) const {
    if (pairing == Pairing::adjacent) return {2 * pair, (2 * pair) + 1};
    return {pair, pair + pairs()};
  }

  [[nodiscard]] Turn turn(int position, int pair) const {
    return Turn::at(position, Sinusoids{dimensions, base}.wave(2 * pair).frequency);
  }

  template <class T>
  void turnPair(T* vector, int pair, T sine, T cosine) const {
    const auto [first, second] = columnsOf(pair);
    const T x = vector[first];
    const T y = vector[second];
    vector[first] = (x * cosine) - (y * sine);
    vector[second] = (x * sine) + (y * cosine);
  }
};

std::vector<double> rotated(const std::vector<double>& vector, Unchecked position,
                            const RotaryRequest& request);

}  // namespace posenc
