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

/// base^(−2i / dimensions) for each pair i (Su et al. 2021, §3.2).
std::vector<double> rotaryFrequencies(int dimensions, double base);

/// RoPE: pair i of a query or key turns by position · frequencies[i], and grows by `gain`.
struct Rotary {
  std::vector<double> frequencies{};
  Pairing pairing = Pairing::adjacent;
  double gain = 1;
  /// What the frequencies were made from, which a scaling needs to know.
  double base = paperBase;

  /// For vectors with this many columns, at least two.
  static Rotary checked(const RotaryRequest& request, int columns);

  [[nodiscard]] int pairs() const { return static_cast<int>(frequencies.size()); }

  [[nodiscard]] std::pair<int, int> columnsOf(int pair) const {
    if (pairing == Pairing::adjacent) return {2 * pair, (2 * pair) + 1};
    return {pair, pair + pairs()};
  }

  [[nodiscard]] Turn turn(int position, int pair) const {
    const Turn unit = Turn::at(position, frequencies[pair]);
    return {gain * unit.sine, gain * unit.cosine};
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
