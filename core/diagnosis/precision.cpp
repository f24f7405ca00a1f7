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

void Precision::seeDecimals(std::span<const float> values) {
  const auto isMultiple = [](double value, double unit) {
    return unit == 0 ||
           std::abs(value - (std::nearbyint(value / unit) * unit)) <= floatError * std::abs(value);
  };
  for (const float value : values) {
    if (places_ > mostDigits && digits_ > mostDigits) break;
    while (!isMultiple(value, units[places_])) ++places_;
    while (digits_ <= mostDigits && !isMultiple(value, units[digits_] * decadeOf(value))) ++digits_;
  }
  fixed_ = units[places_] / 2;
  significant_ = units[digits_] / 2;
}

void Precision::seeBits(std::span<const float> values) {
  const auto allFit = [&](int bits) {
    // A 16-bit table that was then printed shows it only if the print is finer than its steps.
    const bool wouldShow = 4 * printingError(1) < std::ldexp(1, -bits - 1);
    return wouldShow && std::ranges::all_of(values, [&](float value) {
             return std::abs(value - roundedToBits(value, bits)) <=
                    printingError(value) + (floatError * std::abs(value));
           });
  };
  fitsFloat16_ = fitsFloat16_ && allFit(float16Bits);
  fitsBfloat16_ = fitsBfloat16_ && allFit(bfloat16Bits);
  const int bits = fitsBfloat16_ ? bfloat16Bits : float16Bits;
  step_ = fitsFloat16_ || fitsBfloat16_ ? std::ldexp(1, -bits) : 0;
}

}  // namespace posenc
