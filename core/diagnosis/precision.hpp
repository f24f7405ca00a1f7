#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>

namespace posenc {

inline constexpr int float16Bits = 11;
inline constexpr int bfloat16Bits = 8;

/// To the nearest number with this many significant bits, ties to even.
double roundedToBits(double value, int bits);

/// How a table's numbers were rounded, as far as the numbers themselves show. It starts from the
/// coarsest rounding, and each number that is seen can only rule more out.
class Precision {
 public:
  Precision();

  /// Every number goes through `seeDecimals` first, and then through `seeBits`. NaN and 0, which
  /// rule nothing out, are passed over.
  void seeDecimals(std::span<const float> values);
  void seeBits(std::span<const float> values);

  /// For numbers that went through a type with this many significant bits; 0 changes nothing.
  void loosen(int bits) {
    if (bits > 0) step_ = std::max(step_, std::ldexp(1, -bits));
  }
  /// For numbers that were worked out from others, and may be off by this much more.
  void allow(double error) { extra_ = error; }

  /// The significant bits of the 16-bit type that the numbers went through; 0 if there was none.
  [[nodiscard]] int bits() const {
    if (step_ == 0) return 0;
    return step_ < std::ldexp(1, -bfloat16Bits) ? float16Bits : bfloat16Bits;
  }

  /// How far rounding can have moved a number that now has this value.
  [[nodiscard]] float toleranceAt(float value) const {
    const double binary = step_ == 0 ? 0 : (step_ * std::abs(value)) + smallestHalfStep;
    return static_cast<float>(printingError(value) + binary + extra_ + (3 * floatError));
  }

 private:
  static constexpr double floatError = 6.1e-8;
  /// Below 2^−14 float16 runs out of exponents, and its steps stop shrinking.
  static constexpr double smallestHalfStep = 0x1p-25;

  /// The floats of one binary exponent lie in at most two decades.
  struct Binade {
    double border;
    std::array<double, 2> decades;
  };

  /// The power of ten just above a number's size: 1 for anything from 0.1 to 1.
  [[nodiscard]] double decadeOf(float value) const {
    const Binade& binade = binades_[(std::bit_cast<std::uint32_t>(value) >> 23U) & 0xFFU];
    return std::isnormal(value) ? binade.decades[std::abs(value) > binade.border ? 1 : 0]
                                : decadeByLogarithm(value);
  }
  static double decadeByLogarithm(double value);
  static bool isMultiple(double value, double unit);
  /// The unit of a number's last digit that is not 0.
  [[nodiscard]] double lastDigitOf(float value) const;

  [[nodiscard]] double printingError(float value) const {
    if (significant_ == 0) return fixed_;
    // PyTorch prints five digits or four decimals, and chooses anew for each row that it is given.
    const bool mayBeFixed = digits_ == 5 && isMultiple(value, 1e-4);
    return std::max(mayBeFixed ? 5e-5 : fixed_, significant_ * decadeOf(value));
  }

  std::array<Binade, 256> binades_{};
  /// The fewest decimal places, and significant digits, that hold every number so far.
  int places_ = 1;
  int digits_ = 1;
  /// Half a unit of the last decimal place, and of the last significant digit of 0.1 to 1.
  double fixed_ = 0;
  double significant_ = 0;
  bool fitsFloat16_ = true;
  bool fitsBfloat16_ = true;
  bool isShortened_ = false;
  /// The relative error of the 16-bit type that the numbers went through; 0 if there was none.
  double step_ = 0;
  double extra_ = 0;
};

}  // namespace posenc
