#pragma once

#include <string>
#include <vector>

#include "diagnosis/shape.hpp"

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
};

/// Every rule for the exponent, with its roundest base, that gives this table in this shape.
std::vector<Hypothesis> hypothesesOf(const Evidence& evidence, const Shape& shape, bool transposed);

}  // namespace posenc
