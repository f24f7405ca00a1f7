#include "diagnosis/laws.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "diagnosis/hypotheses.hpp"
#include "encoding/rope_scaling.hpp"
#include "support/limits.hpp"

namespace posenc {
namespace {

using Pairs = std::vector<MeasuredPair>;

constexpr double fullTurn = 2 * std::numbers::pi;
/// The first pair's frequency is sought up to this many whole turns a position.
constexpr int mostTurns = 20;
constexpr double leastBase = 10;

bool isPlausibleBase(double base) { return base >= leastBase && base <= limits::base.max; }
constexpr int typedDigits = 4;

double toDigits(double value, int digits) {
  const double unit = std::pow(10, std::floor(std::log10(value)) + 1 - digits);
  return unit < 1 ? std::nearbyint(value / unit) / std::nearbyint(1 / unit)
                  : std::nearbyint(value / unit) * unit;
}

bool isSharp(const MeasuredPair& pair) { return pair.frequency > 20 * pair.error; }

bool allAllow(const Pairs& pairs, const std::vector<double>& frequencies, double share = 0) {
  for (std::size_t at = 0; at < pairs.size(); ++at) {
    if (!pairs[at].allows(frequencies[at], share)) return false;
  }
  return true;
}

std::vector<double> geometric(std::size_t count, double first, double ratio) {
  std::vector<double> frequencies(count, first);
  for (std::size_t at = 1; at < count; ++at) frequencies[at] = frequencies[at - 1] * ratio;
  return frequencies;
}

/// The c for which c · ratioⁱ gives every pair, the roundest if several do; else NaN.
double firstFrequency(const Pairs& pairs, double ratio) {
  // Hidden turns that grow from pair to pair could explain any slow waves.
  for (int turns = 0; turns <= (ratio < 1 ? mostTurns : 0); ++turns) {
    double low = pairs[0].frequency + (turns * fullTurn) - pairs[0].error;
    double high = low + (2 * pairs[0].error);
    double power = 1;
    for (const MeasuredPair& pair : pairs) {
      if (!(low <= high)) break;
      const double guess = power * (low + high) / 2;
      const double found = guess + wrapped(pair.frequency - guess);
      const double slack = pair.error + (2e-6 * std::abs(guess));
      if (power > 0 && (high - low) * power < 1 && !std::isnan(found)) {
        low = std::max(low, (found - slack) / power);
        high = std::min(high, (found + slack) / power);
      }
      power *= ratio;
    }
    const bool hasRoom = low > 0 && low <= high;
    if (!hasRoom) continue;
    const double middle = (low + high) / 2;
    for (int digits = 1; digits <= 9; ++digits) {
      for (const double first : {toDigits(middle, digits), 1 / toDigits(1 / middle, digits)}) {
        if (allAllow(pairs, geometric(pairs.size(), first, ratio))) return first;
      }
    }
  }
  return missing;
}

/// The logarithm of the ratio, from the sharp pairs nearest to `from` and farthest from it. A pair
/// counts for less the less sharp it is.
double slopeFrom(const Pairs& pairs, std::size_t from) {
  double slope = missing;
  double least = HUGE_VAL;
  for (std::size_t to = from + 1; to < pairs.size() && isSharp(pairs[from]); ++to) {
    const auto apart = static_cast<double>(to - from);
    const double doubt =
        ((pairs[from].error / pairs[from].frequency) + (pairs[to].error / pairs[to].frequency)) /
        apart;
    if (!isSharp(pairs[to]) || doubt >= least) continue;
    least = doubt;
    slope = std::log(pairs[to].frequency / pairs[from].frequency) / apart;
  }
  return slope;
}

/// The rule with this base, and what its first frequency means, if together they give every pair.
std::optional<Law> geometricLaw(const Pairs& pairs, const Rule& rule, double base) {
  const double ratio = std::pow(base, -rule.factor);
  Law law{rule.kind, rule.exponent, base};
  const auto gives = [&](double first, std::string_view kind) {
    law.firstKind = kind;
    law.factor = first;
    law.frequencies = geometric(pairs.size(), first, ratio);
    return first > 0 && allAllow(pairs, law.frequencies);
  };
  // A shifted index multiplies every frequency by the ratio, or by its inverse.
  if (gives(1, "") || gives(ratio, "pairs-from-one") || gives(1 / ratio, "pairs-from-minus-one"))
    return law;
  // With c free too, two pairs would fit anything.
  const auto moving = std::ranges::count_if(pairs, &MeasuredPair::moves);
  if (moving < 3 || !gives(firstFrequency(pairs, ratio), "positions-scaled")) return std::nullopt;
  const double slower = 1 / law.factor;
  if (slower > 1 && std::abs((toDigits(slower, 3) / slower) - 1) < 1e-9)
    law.firstKind = "linear-scaling";
  if (rule.kind == "tensor2tensor") law.firstKind = "timescale";
  return law;
}

std::optional<Law> anyGeometricLaw(const Pairs& pairs, double meant, int wholeWidth) {
  const auto count = static_cast<double>(pairs.size());
  const std::array<Rule, 6> rules{{{"", "2i/d", 1 / count},
                                   {"tensor2tensor", "i/(h − 1)", 1 / (count - 1)},
                                   {"", "2i/D", 2.0 / wholeWidth},
                                   {"inverted-frequency", "−2i/d", -1 / count},
                                   {"exponent-doubled", "4i/d", 2 / count},
                                   {"exponent-halved", "i/d", 0.5 / count}}};
  for (const Rule& rule : rules) {
    if (auto law = geometricLaw(pairs, rule, meant)) return law;
  }
  for (int digits = 1; digits <= typedDigits; ++digits) {
    // The first pairs may be too fast to show their true frequency.
    for (const std::size_t from : {std::size_t{0}, pairs.size() / 3}) {
      for (const Rule& rule : {rules[0], rules[1]}) {
        const double base = toDigits(std::exp(-slopeFrom(pairs, from) / rule.factor), digits);
        if (!isPlausibleBase(base) || !isTyped(base, digits)) continue;
        if (auto law = geometricLaw(pairs, rule, base)) return law;
      }
    }
  }
  return std::nullopt;
}

/// An exponent that is rounded to a whole number leaves only whole powers of the base.
std::optional<Law> wholePowers(const Pairs& pairs, double base) {
  Law law{"integer-exponent", "", base};
  for (const MeasuredPair& pair : pairs) {
    const std::array powers{1.0, 1 / base, base};
    const auto at = static_cast<std::size_t>(
        std::ranges::find_if(powers, [&](double each) { return pair.allows(each); }) -
        powers.begin());
    if (at == powers.size() || std::isnan(pair.frequency)) return std::nullopt;
    law.frequencies.push_back(powers[at]);
  }
  const auto ones = std::ranges::count(law.frequencies, 1.0);
  return 2 * ones >= std::ssize(pairs) ? std::optional(law) : std::nullopt;
}

/// Each curve is tried with its usual shape, and with a power of two as its context.
std::optional<Law> curveLaw(const Pairs& pairs, double base) {
  const auto width = static_cast<int>(2 * pairs.size());
  if (width > limits::dimensions.max) return std::nullopt;
  const std::vector<double> plain = rotaryFrequencies(width, base);
  double slowest = 1;
  for (std::size_t at = 0; at < pairs.size(); ++at) {
    if (pairs[at].frequency > 5 * pairs[at].error) slowest = plain[at] / pairs[at].frequency;
  }
  if (!pairs[0].allows(1) || slowest < 1.05 || slowest > limits::ropeFactor.max)
    return std::nullopt;
  // In 16 bits the pairs that show the factor in full may be too slow to measure.
  for (const double factor :
       {toDigits(slowest, 1), toDigits(slowest, 2), toDigits(slowest, 3), 4.0, 8.0, 16.0, 32.0}) {
    for (int context = 1 << 17; context >= 16; context /= 2) {
      for (int curve = 0; curve < 3; ++curve) {
        const char* type = curve == 0 ? "llama3" : "yarn";
        const ScaledRope rope = scaledRope({.type = type,
                                            .base = base,
                                            .rotaryDimensions = 1.0 * width,
                                            .originalPositions = 1.0 * context,
                                            .factor = factor,
                                            .truncate = curve == 1,
                                            .lowFrequencyFactor = 1,
                                            .highFrequencyFactor = 4},
                                           {}, {});
        if (allAllow(pairs, rope.inverseFrequencies))
          return Law{type,
                     "",
                     base,
                     "",
                     factor,
                     1.0 * context,
                     rope.attentionFactor,
                     rope.inverseFrequencies};
      }
    }
  }
  return std::nullopt;
}

/// A buffer of frequencies that was cast to 16 bits along with its model.
std::optional<Law> roundedLaw(const Pairs& pairs, double meant) {
  const auto width = static_cast<int>(2 * pairs.size());
  const double measured = std::exp(-slopeFrom(pairs, 0) * width / 2);
  for (const double base : {meant, toDigits(measured, 1)}) {
    for (const int bits : {float16Bits, bfloat16Bits}) {
      if (!isPlausibleBase(base)) continue;
      Law law{"rounded-frequencies", "2i/d", base};
      law.frequencies = rotaryFrequencies(width, base);
      for (double& frequency : law.frequencies) {
        // Float16 has no steps finer than 2^−24.
        frequency = bits == float16Bits && frequency < 0x1p-14
                        ? std::nearbyint(frequency * 0x1p24) * 0x1p-24
                        : roundedToBits(frequency, bits);
      }
      if (allAllow(pairs, law.frequencies)) return law;
    }
  }
  return std::nullopt;
}

/// A pair's frequency over the expected one: 1 if it could be that, and 0 if the pair stands still.
double ratioOf(const MeasuredPair& pair, double expected) {
  if (std::isnan(pair.frequency)) return missing;
  if (pair.allows(expected)) return 1;
  return pair.moves() ? std::abs(pair.frequency) / expected : 0;
}

}  // namespace

std::optional<Law> lawOf(const Pairs& pairs, double meantBase, int wholeWidth) {
  if (pairs.size() < 2 || std::ranges::none_of(pairs, &MeasuredPair::moves)) return std::nullopt;
  if (auto law = anyGeometricLaw(pairs, meantBase, wholeWidth)) return law;
  if (auto law = wholePowers(pairs, meantBase)) return law;
  if (auto law = roundedLaw(pairs, meantBase)) return law;
  return curveLaw(pairs, leadingBase(pairs, meantBase));
}

double leadingBase(const Pairs& pairs, double meantBase) {
  if (pairs.size() < 4 || !isSharp(pairs[1])) return meantBase;
  const auto count = static_cast<double>(pairs.size());
  const auto leads = [&](double base) {
    return allAllow({pairs.begin(), pairs.begin() + 3},
                    geometric(3, 1, std::pow(base, -1 / count)));
  };
  for (int digits = 1; digits <= typedDigits && !leads(meantBase); ++digits) {
    const double base = toDigits(std::pow(pairs[1].frequency, -count), digits);
    if (base >= leastBase && base <= limits::base.max && isTyped(base, digits) && leads(base))
      return base;
  }
  return meantBase;
}

double commonRatio(const Pairs& pairs) {
  if (std::ranges::count_if(pairs, isSharp) < 3) return missing;
  const double ratio = std::exp(slopeFrom(pairs, 0));
  return allAllow(pairs, geometric(pairs.size(), pairs[0].frequency, ratio), 1e-3) ? ratio
                                                                                   : missing;
}

std::vector<double> runsOf(const Pairs& pairs, const std::vector<double>& expected) {
  std::vector<double> runs;
  bool wasDrifting = false;
  for (std::size_t first = 0, last = 0; first < pairs.size(); first = ++last) {
    const double ratio = ratioOf(pairs[first], expected[first]);
    const auto continues = [&](std::size_t at) {
      if (std::isnan(ratio) || std::isnan(pairs[at].frequency))
        return std::isnan(ratio) && std::isnan(pairs[at].frequency);
      if (ratio == 0) return !pairs[at].moves();
      if (ratio == 1) return pairs[at].allows(expected[at]);
      return pairs[at].allows(ratio * expected[at],
                              pairs[first].error / std::abs(pairs[first].frequency));
    };
    while (last + 1 < pairs.size() && continues(last + 1)) ++last;
    // Pairs that each have a ratio of their own make one run together.
    const bool isDrifting = first == last && ratio > 0 && ratio != 1;
    if (isDrifting && wasDrifting) {
      runs[runs.size() - 3] = static_cast<double>(last);
      runs.back() = ratio;
    } else {
      runs.insert(runs.end(),
                  {static_cast<double>(first), static_cast<double>(last), ratio, ratio});
    }
    wasDrifting = isDrifting;
  }
  return runs;
}

}  // namespace posenc
