#pragma once

#include <span>
#include <string_view>

#include "encoding/formula.hpp"
#include "encoding/sinusoids.hpp"

namespace posenc {

/// Everything that a fixed scheme's value may depend on, besides position and column.
struct Encoding {
  int dimensions;
  double base;
  Layout layout;
  /// The number of tokens in the sentence.
  double length;
  CellFormula formula{};

  [[nodiscard]] Sinusoids sinusoids() const { return {dimensions, base, layout}; }
};

/// A scheme that gives each position a vector by formula.
struct FixedScheme {
  std::string_view name;
  double (*cell)(const Encoding& encoding, int position, int column);
  /// A faster way to a whole table than cell by cell, if there is one.
  void (*fill)(const Encoding& encoding, const Window& window, Table& table) = nullptr;
  bool hasBase = false;
  bool needsLength = false;
  /// Past this position a table's floats cannot hold the scheme's values.
  double lastTablePosition = 2147483647;
};

/// Those that the lesson teaches.
std::span<const FixedScheme> fixedSchemes();

/// One of those, or `formula`, which is the student's own.
const FixedScheme& fixedSchemeNamed(std::string_view name);

}  // namespace posenc
