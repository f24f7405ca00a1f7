#pragma once

#include <array>
#include <cstdint>

#include "support/choice.hpp"
#include "support/matrix.hpp"

namespace posenc {

enum class Layout : std::uint8_t { interleaved, split, tensor2tensor };

inline constexpr std::array<Named<Layout>, 3> layouts{{
    {"interleaved", Layout::interleaved},
    {"split", Layout::split},
    {"tensor2tensor", Layout::tensor2tensor},
}};

enum class WaveKind : std::uint8_t { sine, cosine, padding };

/// What one column holds: the sine or cosine of position / base^(numerator / denominator).
struct Wave {
  WaveKind kind;
  int pair;
  int numerator;
  int denominator;
  double frequency;
};

/// A point on the unit circle.
struct Turn {
  double sine;
  double cosine;

  /// The angle position · frequency, without the error of rounding that product.
  static Turn at(double position, double frequency);

  [[nodiscard]] Turn then(const Turn& next) const {
    return {(sine * next.cosine) + (cosine * next.sine),
            (cosine * next.cosine) - (sine * next.sine)};
  }
};

/// The part of a table to compute: row r is position start + r · step.
struct Window {
  int start = 0;
  int step = 1;
  int firstColumn = 0;
};

struct Sinusoids {
  int dimensions;
  double base;
  Layout layout = Layout::interleaved;

  [[nodiscard]] Wave wave(int column) const;
  [[nodiscard]] double cell(int position, int column) const;
  void fill(const Window& window, Table& table) const;
};

}  // namespace posenc
