#pragma once

#include "support/matrix.hpp"

namespace posenc {

inline constexpr int float16Bits = 11;
inline constexpr int bfloat16Bits = 8;

/// To the nearest number with this many significant bits, ties to even.
double roundedToBits(double value, int bits);

/// How a table's numbers were rounded, as far as the numbers themselves show.
class Precision {
 public:
  explicit Precision(const Table& table);

  /// How far rounding can have moved a number that now has this value.
  [[nodiscard]] double toleranceAt(double value) const;

 private:
  [[nodiscard]] double printingError(double value) const;

  /// Half a unit of the last decimal place, and of the last significant digit of 0.1 to 1.
  double fixed_ = 0;
  double significant_ = 0;
  /// 0 unless the numbers went through a 16-bit type.
  int bits_ = 0;
};

}  // namespace posenc
