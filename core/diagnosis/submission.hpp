#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "encoding/tables.hpp"
#include "support/matrix.hpp"

namespace posenc {

/// What a student hands in: a table, or what a function returned for an input.
struct Submission {
  /// A function's output has a row for each token. A table may hold NaN where a print hid a cell.
  Table table;
  /// Empty for a table, as are `positions` and `timeAxis`.
  Table input{};
  /// The sizes of all axes but the last. A table has them only if it may be a bias: heads, queries.
  std::vector<double> axes{};
  /// The position ids that the function was given, if any.
  std::vector<double> positions{};
  std::optional<double> timeAxis{};
  /// The base that the student says was meant.
  std::optional<double> base{};
  /// What the code was meant to be: "table", "rope", or empty if the student has not said.
  std::string expect{};
  /// How far a cell may be off beyond its own rounding, if it was worked out from other numbers.
  double error = 0;

  [[nodiscard]] bool hasInput() const { return input.size() > 0; }
  [[nodiscard]] double meantBase() const { return base.value_or(paperBase); }
};

enum class Origin : std::uint8_t { table, transposed, unfilled, integers, added, rotary };

/// One way to look at a submission, under which every formula is then tried.
struct Premise {
  Origin origin = Origin::table;
  /// Row r is step (r / stride) % length of the sequence.
  int length = 1;
  int stride = 1;
  int axis = 0;
  /// The columns that a formula has to give: with RoPE, those that turn.
  int width = 0;
  /// What the waves, and the input, were multiplied by.
  double gain = 1;
  double inputScale = 1;
  bool followsIds = false;
  /// The mistake that the premise itself amounts to, if any.
  const char* slip = nullptr;

  [[nodiscard]] bool hasInput() const { return origin >= Origin::added; }
  /// Such a table has lost so much that many formulas fit it, and only the plainest is offered.
  [[nodiscard]] bool isDegenerate() const {
    return length == 1 || origin == Origin::unfilled || origin == Origin::integers;
  }
};

/// Refuses a submission whose parts do not go together.
Submission checked(Submission submission);

[[nodiscard]] std::vector<int> zeroColumnsOf(const Table& table);
[[nodiscard]] bool isZeroRow(const Table& table, int row);

/// The columns up to the last one that a function changed.
int changedWidth(const Submission& given);

/// The premises worth trying, the likeliest first.
std::vector<Premise> premisesFor(const Submission& submission);

/// Along one axis, and with nothing else assumed.
Premise premiseAlong(const Submission& submission, int axis);

}  // namespace posenc
