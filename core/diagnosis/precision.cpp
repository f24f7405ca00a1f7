#include "diagnosis/precision.hpp"

#include <limits>

namespace posenc {
namespace {

constexpr int mostDigits = 6;
/// The unit of the last of so many decimal places. Beyond `mostDigits` a print counts as exact.
constexpr std::array<double, mostDigits + 2> units{1, 1e-1, 1e-2, 1e-3, 1e-4, 1e-5, 1e-6, 0};
/// A power of ten that float32 rounded up still belongs to the decade below it.
constexpr double decadeSlack = 1e-7;

}  // namespace

double roundedToBits(double value, int bits) {
  const auto dropped = static_cast<unsigned>(std::numeric_limits<double>::digits - bits);
  const auto pattern = std::bit_cast<std::uint64_t>(value);
  const std::uint64_t underHalf = (std::uint64_t{1} << (dropped - 1)) - 1;
  const std::uint64_t odd = (pattern >> dropped) & 1U;
  return std::bit_cast<double>((pattern + underHalf + odd) >> dropped << dropped);
}

Precision::Precision() {
  int exponent = std::numeric_limits<float>::min_exponent - 2;
  for (Binade& binade : binades_) {
    const double lower = decadeByLogarithm(std::ldexp(1, exponent));
    const double upper = decadeByLogarithm(std::ldexp(1, ++exponent));
    binade = {lower * std::pow(10, decadeSlack), {lower, upper}};
  }
}

double Precision::decadeByLogarithm(double value) {
  return value == 0 ? 0 : std::pow(10, std::ceil(std::log10(std::abs(value)) - decadeSlack));
}

[[gnu::noinline]] bool Precision::isMultiple(double value, double unit) {
  return unit == 0 ||
         !(std::abs(value - (std::nearbyint(value / unit) * unit)) > floatError * std::abs(value));
}

[[gnu::noinline]] double Precision::lastDigitOf(float value) const {
  int digits = 1;
  while (digits <= mostDigits && !isMultiple(value, units[digits] * decadeOf(value))) ++digits;
  return units[digits] * decadeOf(value);
}

void Precision::seeDecimals(std::span<const float> values) {
  for (const float value : values) {
    if (places_ > mostDigits && digits_ > mostDigits) break;
    if (std::isnan(value) || value == 0) continue;
    while (!isMultiple(value, units[places_])) ++places_;
    while (digits_ <= mostDigits && !isMultiple(value, units[digits_] * decadeOf(value))) ++digits_;
  }
  fixed_ = units[places_] / 2;
  significant_ = units[digits_] / 2;
}

void Precision::seeBits(std::span<const float> values) {
  // A 16-bit table that was then printed shows it only if the print is finer than its steps.
  const double finest = 4 * std::max(fixed_, significant_);
  fitsFloat16_ = fitsFloat16_ && finest < std::ldexp(1, -float16Bits - 1);
  fitsBfloat16_ = fitsBfloat16_ && finest < std::ldexp(1, -bfloat16Bits - 1);
  for (const float value : values) {
    if (!fitsFloat16_ && !fitsBfloat16_) break;
    if (std::isnan(value) || value == 0) continue;
    const double slack = floatError * std::abs(value);
    const double allowed = printingError(value) + slack;
    if (std::abs(value - roundedToBits(value, bfloat16Bits)) > allowed) fitsBfloat16_ = false;
    const double gap = std::abs(value - roundedToBits(value, float16Bits));
    if (gap <= allowed || !fitsFloat16_) continue;
    // NumPy and pandas write a float16 with the fewest digits that still single it out.
    isShortened_ = true;
    fitsFloat16_ = gap <= (lastDigitOf(value) / 2) + slack + smallestHalfStep;
  }
  const int bits = fitsBfloat16_ ? bfloat16Bits : float16Bits - (isShortened_ ? 1 : 0);
  step_ = fitsFloat16_ || fitsBfloat16_ ? std::ldexp(1, -bits) : 0;
}

}  // namespace posenc
