#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

#include "support/matrix.hpp"
#include "support/range.hpp"

namespace posenc {

/// Two columns that hold size · sin and size · cos of (frequency · position + phase).
struct MeasuredPair {
  int first = 0;
  int second = 0;
  /// From −π to π, since whole positions cannot show whole turns. NaN if it is no steady wave.
  double frequency = missing;
  /// How far the true frequency can be from that.
  double error = 0;
  double phase = missing;
  double size = missing;
  /// The rows that keep to the wave only if an angle may be off by a share of itself.
  int strayRows = 0;

  /// Angles that were rounded to 16 bits stray in many rows. One or two are some other fault.
  [[nodiscard]] bool isRough() const { return strayRows > 2; }
  /// Whether the numbers allow this frequency, give or take `share` of it.
  [[nodiscard]] bool allows(double candidate, double share = 0) const;
  [[nodiscard]] bool moves() const { return std::abs(frequency) > 3 * error; }
};

/// Which columns go together. In the last three none do, and each wave is one column's.
enum class Partners : std::uint8_t { neighbours, halves, sines, cosines, none };

/// How far a cell may be off. Rounding to bits or to significant digits spares those near 0.
struct Rounding {
  double most = 0;
  double nearZero = 0;
};

struct Waves {
  Partners partners = Partners::none;
  std::vector<MeasuredPair> pairs;
  /// The most that a cell may be off.
  double tolerance = 0;
  /// The position at which the phases were read, and from which they are carried back to 0.
  double anchor = 0;
};

/// An angle brought to between −π and π.
double wrapped(double angle);

/// Follows each pair round its circle, and assumes no formula. Without `positions`, row r is
/// position r. Of a large table only some rows are read, unless `readsAll`.
Waves measureWaves(const Table& table, const std::vector<double>& positions, Rounding rounding,
                   bool readsAll = false);

}  // namespace posenc
