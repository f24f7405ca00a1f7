#include "diagnosis/hypotheses.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string_view>

#include "encoding/tables.hpp"

namespace posenc {
namespace {

constexpr double leastBase = 1.5;
constexpr double greatestBase = 1e15;
/// With larger bases an inverted wave is too fast for its numbers to mean anything.
constexpr double greatestInvertedBase = 1e7;
constexpr int mostDigits = 9;
constexpr std::size_t mostIntervals = 50;

constexpr std::array<std::string_view, 9> mistakes{
    "transposed",       "degrees",          "column-as-pair",
    "exponent-doubled", "unpaired-cosine",  "inverted-frequency",
    "integer-exponent", "alternating-rows", "low-precision"};

Hypothesis describe(const Shape& shape, const Rule& rule, bool transposed, double base,
                    int digits) {
  Hypothesis hypothesis{.verdict = "",
                        .kinds = {},
                        .exponent = std::string(rule.exponent),
                        .base = base,
                        .offset = shape.offset,
                        .digits = digits,
                        .formula = {shape, rule.factor * std::log(base)}};
  const auto add = [&](bool holds, std::string_view kind) {
    if (holds) hypothesis.kinds.emplace_back(kind);
  };
  add(transposed, "transposed");
  add(shape.arrangement == Arrangement::split && rule.kind != "tensor2tensor", "split");
  add(shape.arrangement == Arrangement::cosinesFirst, "cosines-first");
  add(shape.arrangement == Arrangement::alternatingRows, "alternating-rows");
  add(!rule.kind.empty(), rule.kind);
  add(shape.degrees, "degrees");
  add(shape.positionBits != 0, "low-precision");
  add(shape.zeroFirstRow, "zero-first-row");
  add(shape.offset != 0, "offset");
  add(base != paperBase, "other-base");
  const bool isMistake =
      std::ranges::find_first_of(hypothesis.kinds, mistakes) != hypothesis.kinds.end();
  hypothesis.verdict = hypothesis.kinds.empty() && !shape.padded ? "correct" : "convention";
  if (isMistake) hypothesis.verdict = "mistake";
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

/// The roundest base that fits, other than the paper's.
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
        const bool isCandidate = base != paperBase && base >= least && base <= most;
        if (isCandidate && evidence.sampleFits({shape, rule.factor * std::log(base)}))
          return Base{base, digits};
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Rule> rulesFor(const Shape& shape) {
  const double width = shape.width;
  if (shape.counter != Counter::pair)
    return {{"column-as-pair", "2j/d", 2 / width}, {"unpaired-cosine", "j/d", 1 / width}};
  std::vector<Rule> rules{{"", "2i/d", 2 / width},
                          {"exponent-doubled", "4i/d", 4 / width},
                          {"inverted-frequency", "−2i/d", -2 / width},
                          {"integer-exponent", "0", 0}};
  const int pairs = shape.width / 2;
  if (shape.padded) rules.push_back({"", "2i/(d − 1)", 2 / (width - 1)});
  if (shape.isSplit() && pairs > 1 && shape.columns() % 2 == 0)
    rules.push_back({"tensor2tensor", "i/(h − 1)", 1.0 / (pairs - 1)});
  return rules;
}

std::vector<Hypothesis> hypothesesOf(const Evidence& evidence, const Shape& shape,
                                     const Rule& rule) {
  const bool transposed = evidence.isTransposed();
  std::vector<Hypothesis> hypotheses;
  const bool paperFits = evidence.sampleFits({shape, rule.factor * std::log(paperBase)});
  if (paperFits) hypotheses.push_back(describe(shape, rule, transposed, paperBase, 0));
  if (rule.factor == 0) return hypotheses;
  // Beside the paper's base, 10000.3 is no hypothesis worth the name; 9900 is.
  if (const auto base = otherBase(evidence, shape, rule, paperFits ? 2 : mostDigits))
    hypotheses.push_back(describe(shape, rule, transposed, base->value, base->digits));
  return hypotheses;
}

}  // namespace posenc
