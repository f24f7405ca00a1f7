#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "diagnosis/evidence.hpp"

namespace posenc {

/// One account of how a table came about.
struct Hypothesis {
  /// "unrecognized" for one that fits, but is not to be believed without the student's word.
  std::string verdict;
  std::vector<std::string> kinds;
  /// The frequency is base^(−exponent), such as "2i/d".
  std::string exponent;
  double base = 0;
  int offset = 0;
  /// What the waves were multiplied by.
  double scale = 1;
  /// The d of the exponent: with RoPE the columns that turn, and for a slice the whole table's.
  int width = 0;
  /// How far-fetched the base is: its significant digits, or 0 for the one that was meant.
  int digits = 0;
  int mistakes = 0;
  Formula formula{};
  /// The first pair's frequency; or with Llama 3 and YaRN, how much slower the slowest pairs are.
  double factor = 1;
  /// The length of context that Llama 3's or YaRN's curve was made for.
  double context = 0;

  void add(bool holds, std::string_view kind, bool isMistake = true);
  [[nodiscard]] bool has(std::string_view kind) const;
};

/// People type 500, 25000, 125000 or 4096, and not 2682.7.
bool isTyped(double base, int digits);

/// A way to write the exponent. The decay is `factor` · ln(base).
struct Rule {
  std::string_view kind;
  std::string_view exponent;
  double factor;
  /// With any base, some base would fit. So this rule is tried only with the one that was meant.
  bool keepsBase = false;
};

std::vector<Rule> rulesFor(const Evidence& evidence, const Shape& shape);

/// The base that was meant and the roundest other one, if they give the sample by this rule.
std::vector<Hypothesis> hypothesesOf(const Evidence& evidence, const Shape& shape,
                                     const Rule& rule);

}  // namespace posenc
