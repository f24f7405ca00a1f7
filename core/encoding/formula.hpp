#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "support/range.hpp"

namespace posenc {

/// The cell that a formula is asked for.
struct CellPlace {
  int position;
  int column;
  int width;
  double length;
};

/// What one step of a formula may read.
struct Operands {
  /// As many as the operation takes, first to last.
  const double* of;
  const CellPlace& cell;
  double literal;
  /// The result of each step so far.
  const double* results;
};

struct FormulaOperation {
  std::string_view name;
  int operands;
  double (*apply)(const Operands& x);
};

std::span<const FormulaOperation> formulaOperations();

/// A student's formula for one cell, with Python's arithmetic. web/engine/formula/ turns its text
/// into a program: in postfix order, for each step, an index into `formulaOperations` and a
/// literal. `number` pushes its literal. `recall` pushes the result of the earlier step that its
/// literal names, so a value that is needed twice is computed once.
class CellFormula {
 public:
  CellFormula() = default;
  explicit CellFormula(const std::vector<Unchecked>& program);

  /// Refuses a cell that is not a finite float.
  [[nodiscard]] double at(const CellPlace& cell) const;
  [[nodiscard]] bool readsLength() const;

 private:
  struct Step {
    const FormulaOperation* operation;
    double literal;
  };

  std::vector<Step> steps_;
  mutable std::vector<double> stack_;
  mutable std::vector<double> results_;
};

}  // namespace posenc
