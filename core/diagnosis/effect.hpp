#pragma once

#include <cstdint>

#include "diagnosis/precision.hpp"
#include "diagnosis/submission.hpp"

namespace posenc {

enum class Operation : std::uint8_t { added, rotary, multiplied };

/// What a function does to each token, whatever the numbers that it uses.
struct Action {
  Operation operation = Operation::added;
  int axis = 0;
  /// With RoPE, the columns that turn.
  int width = 0;
  /// What the input is multiplied by before a table is added: 0 if it is dropped.
  double inputScale = 1;
  /// Whether RoPE takes its pairs across the halves, and whether it puts them back so.
  bool readsHalves = false;
  bool writesHalves = false;
};

/// A function's numbers, as a table with a row for each step of time: what it added, what it
/// multiplied by, or the sine and cosine of each pair's turn. A right one gives the paper's table.
struct Effect {
  Action action;
  Table table;
  /// How far a cell of that table may be off.
  double tolerance = 0;
  /// Whether the table gives every token of every sequence.
  bool isExact = false;
  /// Whether sequences with different inputs bear the action out. One alone fits any action.
  bool isTested = false;
};

/// Of the last sequence: in the first, a count along the batch would still be at 0.
Table effectOf(const Submission& given, const Action& action);

/// Finds the action under which all sequences have the same effect. If the function rounded to 16
/// bits inside, which its output need not show, `precision` is loosened to that.
Effect measureEffect(const Submission& given, Precision& precision);

}  // namespace posenc
