#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/matrix.hpp"
#include "support/range.hpp"

namespace posenc {

inline constexpr double paperBase = 10000;

struct EncodingRequest {
  std::string scheme{};
  Unchecked dimensions = missing;
  Unchecked base = paperBase;
  std::string layout = "interleaved";
  /// The sentence's length, for `fraction`. A table's default ends the sentence at its last row.
  std::optional<Unchecked> length{};
  /// For the scheme `formula`: see formula.hpp.
  std::vector<Unchecked> program{};
};

struct TableRequest {
  EncodingRequest encoding{};
  Unchecked positions = missing;
  Unchecked start = 0;
  /// With `step` and the columns, a view computes only the cells that it shows.
  Unchecked step = 1;
  Unchecked firstColumn = 0;
  std::optional<Unchecked> columns{};
};

Table positionTable(const TableRequest& request);

std::vector<double> positionVector(const EncodingRequest& request, Unchecked position);

/// The steps from a position to one cell of the sinusoidal table.
struct CellArithmetic {
  /// "sin", "cos", or "padding" for the zero that ends an odd tensor2tensor row.
  std::string wave;
  int pair = 0;
  int numerator = 0;
  int denominator = 1;
  double divisor = 0;
  double angle = 0;
  double wavelength = 0;
  double value = 0;
};

/// Mistakes that students make in those steps.
struct Slips {
  /// The angle is taken for degrees.
  bool degrees = false;
  /// For column j: the paper's "pair", 2⌊j/2⌋/d; "column", 2j/d; or "unpaired", j/d.
  std::string exponent = "pair";
};

CellArithmetic explainSinusoid(const EncodingRequest& request, Unchecked position, Unchecked column,
                               const Slips& slips = {});

/// (samples, 3): positions from 0 to `until`, whole or not, with one pair's sine and cosine at
/// each.
Table sampledWave(const EncodingRequest& request, Unchecked pair, Unchecked until,
                  Unchecked samples);

}  // namespace posenc
