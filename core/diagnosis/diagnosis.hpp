#pragma once

#include <optional>
#include <vector>

#include "diagnosis/explanation.hpp"
#include "diagnosis/properties.hpp"
#include "diagnosis/search.hpp"
#include "support/range.hpp"

// What do these numbers do, and which formula made them?
//
// The checker measures, and then names. What it measures assumes no formula, so it is true of a
// slip that nobody has listed:
//
// - What a function does to its input, and the table of numbers that it uses (effect.hpp).
// - Whether a table is an image's grid, or a bias on the scores (families.hpp).
// - Each pair's frequency, phase and size (waves.hpp).
//
// The frequencies are then fitted by c · rⁱ or by a curve, or else told as runs (laws.hpp), and
// what they amount to is named (explanation.hpp).
//
// A measurement has error bars, so it never calls anything correct. That takes a formula which
// gives every cell, and finding one is the work of the search. It also names the slips that leave
// no steady wave to measure.
//
// The paper's table (Vaswani et al. 2017, section 3.5) holds sin(p / 10000^(2i/d)) and its cosine,
// for position p and pair i of d columns. Every formula that the search tries keeps
//
//     cell(row, column) = sin or cos of  angle(row) · e^(−decay · count(column))
//
// and changes only its parts. All but one are choices from short lists, and make up a Shape: where
// the cosines go, what a column counts, degrees or radians, the first position. The decay is the
// one real number; the paper's is 2 · ln(10000) / d. So the search lists the shapes, and solves for
// the decay.
//
// 1. Measure the rounding (precision.hpp). If every number has four decimals, a cell may be off by
//    0.00005. A formula "fits" a cell that it gives within that tolerance.
// 2. List the premises (submission.hpp), such as "transposed" or "RoPE along axis 2", and under
//    each the shapes (shape.hpp). The first premise under which anything fits ends the search.
// 3. Find the offset (search.hpp). The first column has count 0, so no decay touches it: it alone
//    rules out nearly every shape and first position.
// 4. Solve for the decay (evidence.hpp). A cell that holds 0.5 says that its angle is near 30°,
//    150°, 390°, …, and so that the decay lies in one of a few intervals. Early rows give few and
//    wide intervals, later rows many and narrow ones. Some twenty sampled rows leave a sliver.
// 5. Name it (hypotheses.hpp). A Rule for the exponent turns a decay into a base, and people choose
//    round bases. One decay can have several names: 2i/d with base 10^8 is 4i/d with base 10000.
// 6. Check every cell (search.hpp). A cell that does not fit is a counterexample. It joins the
//    sample, and step 5 is done again, so one bad cell costs one pass and not one for each base.
// 7. Rank what is left (diagnosis.cpp), and say whether the table can tell the best from the rest.
//    If the same numbers are right for one purpose and a slip for another, give both readings.
//
// A function's output is searched in the same way. Whether the function adds waves to its input or
// turns it, each cell is a · cos θ + b · sin θ for numbers a and b that the input gives.

namespace posenc {

struct Difference {
  /// −1 if every cell is within rounding of the paper's.
  int row = -1;
  int column = -1;
  double found = 0;
  double expected = 0;
};

struct Diagnosis {
  /// Best first: the paper's base, then the roundest, then the fewest kinds. Empty if none fits.
  std::vector<Hypothesis> hypotheses;
  /// If there are any, the verdict depends on which was meant. The harmless one is first.
  std::vector<Hypothesis> readings;
  Measured measured;
  /// False if the table is too small or too rounded to tell different formulas apart.
  bool conclusive = true;
  Difference firstDifference;
  /// Measured only if no hypothesis is believed.
  TableProperties properties;

  // The rest is for a function's output.
  /// "added", "rotary" or "multiplied".
  std::string operation;
  int timeAxis = 0;
  double inputScale = 1;
  /// See effect.hpp.
  Table effect;
};

/// A diagnosis in pieces, for a caller that shows progress or may give up.
class Diagnoser {
 public:
  explicit Diagnoser(Submission submission);
  // The search points at the submission and its precision.
  Diagnoser(const Diagnoser&) = delete;
  Diagnoser(Diagnoser&&) = delete;
  Diagnoser& operator=(const Diagnoser&) = delete;
  Diagnoser& operator=(Diagnoser&&) = delete;
  ~Diagnoser() = default;

  /// Does a moment's work, and returns the share done: 1 only when there is a result.
  double step();
  [[nodiscard]] Diagnosis result() const;

 private:
  [[nodiscard]] int strips() const { return stripsOf(given_.table); }
  [[nodiscard]] int piecesLeft() const;
  void measureRounding();
  void compareWithPaper(Evidence& evidence);
  void nextPremise();
  void measureFunction();
  void describeFunction(Diagnosis& diagnosis, Action action, bool isProven) const;
  [[nodiscard]] Explanation explain(const Hypothesis* proven) const;

  Submission given_;
  Precision precision_;
  /// Empty for a table.
  std::optional<Effect> effect_;
  std::vector<Premise> premises_;
  /// The one being searched, and in the end the last that was.
  std::size_t premise_ = 0;
  /// Empty once all is done.
  std::optional<Search> search_;
  std::vector<Hypothesis> found_;
  Difference firstDifference_;
  /// Strips of the table. Measuring takes two passes: for decimals, then for bits.
  int measured_ = 0;
  int compared_ = 0;
  int piecesDone_ = 0;
  double share_ = 0;
};

Diagnosis diagnose(Table table);

/// A window of a table `width` wide, minus the paper's. Row r of `part` is position
/// start + r · step.
Table differenceInWindow(Table part, Unchecked start, Unchecked step, Unchecked firstColumn,
                         Unchecked width, Unchecked base);

}  // namespace posenc
