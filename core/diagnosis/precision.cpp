#include "diagnosis/precision.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace posenc {
namespace {

constexpr double floatError = 6.1e-8;
constexpr int mostDigits = 6;
/// Below 2^−14 float16 runs out of exponents, and its steps stop shrinking.
constexpr double smallestHalfStep = 0x1p-25;

/// The power of ten just above a number's size: 1 for anything from 0.1 to 1.
double decadeOf(double value) {
  return value == 0 ? 0 : std::pow(10, std::ceil(std::log10(std::abs(value)) - 1e-7));
}

bool isMultiple(double value, double unit) {
  return unit == 0 ||
         std::abs(value - (std::nearbyint(value / unit) * unit)) <= floatError * std::abs(value);
}

template <class Test>
bool all(const Table& table, const Test& test) {
  return std::ranges::all_of(std::span(table.data(), table.size()), test);
}

}  // namespace

double roundedToBits(double value, int bits) {
  int exponent = 0;
  const double fraction = std::frexp(value, &exponent);
  return std::ldexp(std::nearbyint(std::ldexp(fraction, bits)), exponent - bits);
}

Precision::Precision(const Table& table) {
  for (int digits = 1; digits <= mostDigits && fixed_ == 0; ++digits) {
    const double unit = std::pow(10, -digits);
    if (all(table, [unit](float value) { return isMultiple(value, unit); })) fixed_ = unit / 2;
  }
  for (int digits = 1; digits <= mostDigits && significant_ == 0; ++digits) {
    const double unit = std::pow(10, -digits);
    if (all(table, [unit](float value) { return isMultiple(value, unit * decadeOf(value)); }))
      significant_ = unit / 2;
  }
  for (const int bits : {float16Bits, bfloat16Bits}) {
    // A 16-bit table that was then printed shows it only if the print is finer than its steps.
    const bool wouldShow = 4 * printingError(1) < std::ldexp(1, -bits - 1);
    const auto fits = [&](float value) {
      return std::abs(value - roundedToBits(value, bits)) <=
             printingError(value) + (floatError * std::abs(value));
    };
    if (wouldShow && all(table, fits)) bits_ = bits;
  }
}

double Precision::printingError(double value) const {
  return significant_ == 0 ? fixed_ : std::max(fixed_, significant_ * decadeOf(value));
}

double Precision::toleranceAt(double value) const {
  const double binary = bits_ == 0 ? 0 : std::ldexp(std::abs(value), -bits_) + smallestHalfStep;
  return printingError(value) + binary + (3 * floatError);
}

}  // namespace posenc
