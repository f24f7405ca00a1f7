#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "diagnosis/evidence.hpp"

namespace posenc {

/// One account of how a table came about.
struct Hypothesis {
  std::string verdict;
  std::vector<std::string> kinds;
  /// The frequency is base^(−exponent), such as "2i/d".
  std::string exponent;
  double base = 0;
  int offset = 0;
  /// The base's significant digits; 0 for the paper's own, which outranks any other.
  int digits = 0;
  Formula formula;
};

/// A way to write the exponent. The decay is `factor` · ln(base).
struct Rule {
  std::string_view kind;
  std::string_view exponent;
  double factor;
};

std::vector<Rule> rulesFor(const Shape& shape);

/// The paper's base and the roundest other one, if they give the sample in this shape by this rule.
std::vector<Hypothesis> hypothesesOf(const Evidence& evidence, const Shape& shape,
                                     const Rule& rule);

}  // namespace posenc
