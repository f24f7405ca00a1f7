#pragma once

#include <optional>
#include <string>
#include <vector>

#include "diagnosis/effect.hpp"
#include "diagnosis/families.hpp"
#include "diagnosis/hypotheses.hpp"

namespace posenc {

/// What the numbers show, with or without a name for it. A list that does not apply is empty.
struct Measured {
  /// "waves", "rotation", "grid" or "bias".
  std::string family = "waves";
  /// One for each pair, in radians a position; NaN if it is no steady wave, or too slow to show.
  std::vector<double> frequencies;
  /// Each pair's angle at position 0, and its distance from the origin.
  std::vector<double> phases;
  std::vector<double> sizes;
  /// The paper's frequencies with `base`, against which `runs` (see laws.hpp) are told.
  std::vector<double> expected;
  double base = 0;
  std::vector<double> runs;
  /// The columns of the pairs that do not have the expected frequency.
  std::vector<double> differingColumns;
  /// Each pair's frequency over that of the pair before, if it is always the same; else NaN.
  double ratio = missing;
  /// How far a cell may be off, and the significant bits of its 16-bit type or else 0.
  double tolerance = 0;
  int bits = 0;
  /// Rows that hold only zeros, and the share of a function's output that is exactly 0.
  std::vector<double> zeroRows;
  double zeroShare = 0;
  /// A grid's rows and columns.
  std::vector<double> grid;
  /// A bias's, and ALiBi's for as many heads.
  std::vector<double> slopes;
  std::vector<double> expectedSlopes;
  /// "adds", "subtracts", "multiplies", "drops" or "turns"; empty if none is borne out.
  std::string action;
  /// "adjacent" or "half-split", for a function that turns pairs.
  std::string inputPairing;
  std::string outputPairing;
};

struct Explanation {
  Measured measured;
  /// What the measurements amount to, if that has a name.
  std::optional<Hypothesis> hypothesis;
};

/// Measures a table, or else a function's `effect`, as waves. A hypothesis that the search has
/// `proven` tells what a measurement alone cannot: whole turns, and waves too slow to show.
Explanation explainWaves(const Submission& given, const Precision& precision, const Effect* effect,
                         const Hypothesis* proven);

/// Empty if the table is no such bias.
std::optional<Explanation> explainBias(const Submission& given, const Precision& precision);

}  // namespace posenc
