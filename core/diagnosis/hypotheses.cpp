#include "diagnosis/hypotheses.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numbers>
#include <optional>
#include <string_view>

namespace posenc {
namespace {

constexpr double leastBase = 1.5;
constexpr double greatestBase = 1e15;
/// With larger bases an inverted wave is too fast for its numbers to mean anything.
constexpr double greatestInvertedBase = 1e7;
constexpr int mostDigits = 9;
constexpr std::size_t mostIntervals = 50;

/// A slice of a wider table ranks after any base that people type, and before the others.
constexpr int sliceDigits = 4;
constexpr int widestSliced = 1 << 14;

/// Sines alone are one of RoPE's caches, unless they look more like a table that lost its cosines.
bool isCache(const Submission& given, const Shape& shape, const Rule& rule) {
  if (given.hasInput() || given.expect == "table") return false;
  if (shape.arrangement != Arrangement::sines) return shape.arrangement == Arrangement::cosines;
  return given.expect == "rope" || (shape.counter != Counter::pair &&
                                    (shape.counter != Counter::column || rule.kind.empty()));
}

Hypothesis describe(const Evidence& evidence, const Shape& shape, const Rule& rule, double base,
                    int digits) {
  const Premise& premise = evidence.premise();
  const Submission& given = evidence.given();
  const bool isRotary = premise.origin == Origin::rotary;
  const bool cache = isCache(given, shape, rule);
  const bool isTensor2tensor = rule.kind == "tensor2tensor";
  Hypothesis hypothesis{.verdict = "",
                        .kinds = {},
                        .exponent = std::string(rule.exponent),
                        .base = base,
                        .offset = shape.offset,
                        .scale = premise.gain,
                        .width = shape.width,
                        .digits = digits,
                        .formula = {shape, rule.factor * std::log(base)}};
  const auto add = [&](bool holds, const char* kind, bool isMistake = true) {
    hypothesis.add(holds, kind, isMistake);
  };
  if (shape.hasOneFunction() && shape.counter == Counter::column && !cache) {
    // The rule counted each column as a pair of a table twice as wide.
    if (rule.exponent == "2i/d") hypothesis.exponent = "j/d";
    if (rule.exponent == "4i/d") hypothesis.exponent = "2j/d";
  }
  if (premise.slip != nullptr) add(true, premise.slip);
  add(cache, "rope-cache", false);
  add(shape.arrangement == Arrangement::split && !isTensor2tensor,
      isRotary ? "half-split" : "split", false);
  add(shape.arrangement == Arrangement::cosinesFirst, "cosines-first", false);
  add(shape.arrangement == Arrangement::swapped, "sine-cosine-swapped", false);
  add(shape.arrangement == Arrangement::alternatingRows, "alternating-rows");
  add(shape.arrangement == Arrangement::sines && !cache, "sine-only");
  add(shape.arrangement == Arrangement::cosines && !cache, "cosine-only");
  add(shape.arrangement == Arrangement::angles, "angles");
  add(isRotary && shape.counter == Counter::otherPairing, "mixed-pairing");
  add(shape.turning == Turning::signLost, "sign-lost");
  add(shape.turning == Turning::inPlace, "in-place");
  add(shape.backwards && shape.turning != Turning::signLost, "backwards", false);
  add(isRotary && shape.width < given.table.cols(), "partial", false);
  add(!rule.kind.empty(), rule.kind.data(), !isTensor2tensor);
  add(shape.degrees, "degrees");
  add(shape.positionBits != 0, "low-precision");
  add(shape.zeroFirstRow, "zero-first-row", false);
  add(premise.gain != 1, "scaled", false);
  add(shape.offset != 0 && (premise.length > 1 || premise.slip == nullptr), "offset", false);
  add(base != given.meantBase(), "other-base", given.base.has_value());
  const bool isPlain = hypothesis.kinds.size() == (cache ? 1U : 0U) && !shape.padded;
  hypothesis.verdict = isPlain ? "correct" : "convention";
  if (hypothesis.mistakes > 0) hypothesis.verdict = "mistake";
  return hypothesis;
}

/// Numbers of this many digits near the middle of an interval of bases, a power of ten first.
std::array<double, 4> roundBases(const Interval& bases, int digits) {
  const double middle = std::sqrt(bases.low * bases.high);
  const double unit = std::pow(10, std::floor(std::log10(middle)) + 1 - digits);
  const double nearest = std::nearbyint(middle / unit);
  const double side = nearest * unit < middle ? 1 : -1;
  return {std::pow(10, std::nearbyint(std::log10(middle))), nearest * unit, (nearest + side) * unit,
          (nearest - side) * unit};
}

struct Base {
  double value;
  int digits;
};

/// The roundest base that fits, other than the one that was meant.
std::optional<Base> otherBase(const Evidence& evidence, const Shape& shape, const Rule& rule,
                              int finest) {
  const double greatest = rule.factor < 0 ? greatestInvertedBase : greatestBase;
  const auto [low, high] =
      std::minmax({rule.factor * std::log(leastBase), rule.factor * std::log(greatest)});
  std::vector<Interval> decays = evidence.decays(shape, {low, high});
  decays.resize(std::min(decays.size(), mostIntervals));
  for (int digits = 1; digits <= finest; ++digits) {
    for (const Interval& interval : decays) {
      const auto [least, most] = std::minmax(
          {std::exp(interval.low / rule.factor), std::exp(interval.high / rule.factor)});
      for (const double base : roundBases({least, most}, digits)) {
        const bool isCandidate =
            base != evidence.given().meantBase() && base >= least && base <= most;
        if (isCandidate && evidence.sampleFits({shape, rule.factor * std::log(base)}))
          return Base{base, digits};
      }
    }
  }
  return std::nullopt;
}

/// The roundest width of a larger table whose first columns these are; 0 if there is none.
int slicedWidth(const Evidence& evidence, const Shape& shape) {
  if (!(shape == Shape{.width = shape.width, .offset = shape.offset})) return 0;
  const double whole = 2 * std::log(evidence.given().meantBase());
  const std::vector<Interval> decays =
      evidence.decays(shape, {whole / widestSliced, whole / (shape.width + 1)});
  for (int unit = widestSliced; unit >= 2 && decays.size() == 1; unit /= 2) {
    const int width = unit * static_cast<int>(std::ceil(whole / decays[0].high / unit));
    if (evidence.sampleFits({shape, whole / width})) return width;
  }
  return 0;
}

}  // namespace

void Hypothesis::add(bool holds, std::string_view kind, bool isMistake) {
  if (!holds) return;
  kinds.emplace_back(kind);
  mistakes += isMistake ? 1 : 0;
}

bool Hypothesis::has(std::string_view kind) const {
  return std::ranges::find(kinds, kind) != kinds.end();
}

bool isTyped(double base, int digits) {
  if (base != std::nearbyint(base)) return false;
  const double lastDigit = std::pow(10, std::floor(std::log10(base)) - 2);
  return digits <= 2 || (digits == 3 && std::fmod(base, 25 * lastDigit) == 0) ||
         std::has_single_bit(static_cast<std::uint64_t>(base));
}

std::vector<Rule> rulesFor(const Evidence& evidence, const Shape& shape) {
  const bool isByColumn =
      shape.counter == Counter::column || shape.counter == Counter::columnBeforeSplit;
  // A cache with one column for each pair is half as wide as its head.
  const double width = shape.width * (isByColumn && shape.hasOneFunction() ? 2 : 1);
  if (isByColumn && !shape.hasOneFunction())
    return {{"column-as-pair", "2j/d", 2 / width}, {"unpaired-cosine", "j/d", 1 / width}};
  std::vector<Rule> rules{{"", "2i/d", 2 / width},
                          {"exponent-doubled", "4i/d", 4 / width},
                          {"inverted-frequency", "−2i/d", -2 / width},
                          {"integer-exponent", "0", 0},
                          {"log10", "2i/(d ln 10)", 2 / width / std::numbers::ln10, true}};
  const Premise& premise = evidence.premise();
  const auto columns = static_cast<double>(evidence.given().table.cols());
  const bool isRotary = premise.origin == Origin::rotary;
  const int pairs = shape.width / 2;
  if (isRotary && width < columns) rules.push_back({"", "2i/D", 2 / columns, true});
  if (!isRotary || 2 * width != columns)
    rules.push_back({"exponent-halved", "i/d", 1 / width, true});
  if (premise.length != width)
    rules.push_back({"divided-by-length", "2i/n", 2.0 / premise.length, true});
  if (shape.padded) rules.push_back({"", "2i/(d − 1)", 2 / (width - 1)});
  if (shape.isSplit() && !isRotary && pairs > 1 && shape.columns() % 2 == 0)
    rules.push_back({"tensor2tensor", "i/(h − 1)", 1.0 / (pairs - 1)});
  return rules;
}

std::vector<Hypothesis> hypothesesOf(const Evidence& evidence, const Shape& shape,
                                     const Rule& rule) {
  const double meant = evidence.given().meantBase();
  std::vector<Hypothesis> hypotheses;
  const bool meantFits = evidence.sampleFits({shape, rule.factor * std::log(meant)});
  // Unless the base or the purpose was stated, a slip that comes to a round base yields to that
  // base.
  const bool yields = rule.keepsBase && !rule.kind.empty() && !evidence.given().base &&
                      evidence.given().expect.empty();
  if (meantFits) hypotheses.push_back(describe(evidence, shape, rule, meant, yields ? 1 : 0));
  if (rule.factor == 0 || rule.keepsBase) return hypotheses;
  // Beside the paper's base, 10000.3 is no hypothesis worth the name; 9900 is.
  if (const auto base = otherBase(evidence, shape, rule, meantFits ? 2 : mostDigits)) {
    const bool typed = isTyped(base->value, base->digits);
    const int digits = typed ? std::min(base->digits, sliceDigits - 1) : sliceDigits + base->digits;
    hypotheses.push_back(describe(evidence, shape, rule, base->value, digits));
    if (!typed) hypotheses.back().verdict = "unrecognized";
  }
  const bool maySlice = !meantFits && rule.kind.empty() && evidence.premise().slip == nullptr &&
                        !evidence.premise().hasInput();
  if (const int width = maySlice ? slicedWidth(evidence, shape) : 0; width > 0) {
    hypotheses.push_back(
        describe(evidence, shape, {"column-slice", "2i/d", 2.0 / width}, meant, sliceDigits));
    hypotheses.back().verdict = "unrecognized";
    hypotheses.back().width = width;
  }
  return hypotheses;
}

}  // namespace posenc
