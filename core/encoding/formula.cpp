#include "encoding/formula.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>

namespace posenc {
namespace {

using X = const Operands&;

/// Python's %: the result has the divisor's sign.
double modulo(X x) {
  const double rest = std::fmod(x.of[0], x.of[1]);
  return rest != 0 && (rest < 0) != (x.of[1] < 0) ? rest + x.of[1] : rest;
}

/// Python's //. The floor of the quotient would make 1 // 0.1 ten, where Python has nine.
double floorDivide(X x) { return std::nearbyint((x.of[0] - modulo(x)) / x.of[1]); }

/// As in Python, bits exist only for whole numbers.
bool hasBits(X x) {
  const auto isWhole = [](double v) { return v == std::floor(v) && std::abs(v) < 0x1p53; };
  return isWhole(x.of[0]) && isWhole(x.of[1]);
}

std::int64_t bits(double value) { return static_cast<std::int64_t>(value); }

double shifted(X x, double direction) {
  return hasBits(x) && x.of[1] >= 0 ? std::floor(x.of[0] * std::pow(2, direction * x.of[1]))
                                    : missing;
}

/// Exact at powers of two, like the library's log2, whose table would add 2 KB to the download.
double logOfBase2(X x) {
  int exponent = 0;
  const double fraction = std::frexp(x.of[0], &exponent);
  return (exponent - 1) + (std::log(2 * fraction) / std::numbers::ln2);
}

double truth(bool holds) { return holds ? 1 : 0; }

/// NumPy's rule: a NaN wins, so that it is named and not hidden.
double picked(X x, bool isFirst) { return isFirst || std::isnan(x.of[0]) ? x.of[0] : x.of[1]; }

constexpr auto operations = std::to_array<FormulaOperation>({
    {"number", 0, [](X x) { return x.literal; }},
    {"p", 0, [](X x) { return 1.0 * x.cell.position; }},
    {"j", 0, [](X x) { return 1.0 * x.cell.column; }},
    {"i", 0, [](X x) { return std::floor(x.cell.column / 2.0); }},
    {"d", 0, [](X x) { return 1.0 * x.cell.width; }},
    {"n", 0, [](X x) { return x.cell.length; }},
    {"+", 2, [](X x) { return x.of[0] + x.of[1]; }},
    {"-", 2, [](X x) { return x.of[0] - x.of[1]; }},
    {"*", 2, [](X x) { return x.of[0] * x.of[1]; }},
    {"/", 2, [](X x) { return x.of[0] / x.of[1]; }},
    {"//", 2, floorDivide},
    {"%", 2, modulo},
    {"**", 2, [](X x) { return std::pow(x.of[0], x.of[1]); }},
    {"<<", 2, [](X x) { return shifted(x, 1); }},
    {">>", 2, [](X x) { return shifted(x, -1); }},
    {"&", 2,
     [](X x) { return hasBits(x) ? static_cast<double>(bits(x.of[0]) & bits(x.of[1])) : missing; }},
    {"|", 2,
     [](X x) { return hasBits(x) ? static_cast<double>(bits(x.of[0]) | bits(x.of[1])) : missing; }},
    {"==", 2, [](X x) { return truth(x.of[0] == x.of[1]); }},
    {"!=", 2, [](X x) { return truth(x.of[0] != x.of[1]); }},
    {"<", 2, [](X x) { return truth(x.of[0] < x.of[1]); }},
    {"<=", 2, [](X x) { return truth(x.of[0] <= x.of[1]); }},
    {">", 2, [](X x) { return truth(x.of[0] > x.of[1]); }},
    {">=", 2, [](X x) { return truth(x.of[0] >= x.of[1]); }},
    {"and", 2, [](X x) { return x.of[0] == 0 ? x.of[0] : x.of[1]; }},
    {"or", 2, [](X x) { return x.of[0] != 0 ? x.of[0] : x.of[1]; }},
    {"not", 1, [](X x) { return truth(x.of[0] == 0); }},
    {"negative", 1, [](X x) { return -x.of[0]; }},
    // Both branches were computed, and a NaN in the one not taken does no harm.
    {"where", 3, [](X x) { return x.of[0] != 0 ? x.of[1] : x.of[2]; }},
    {"min", 2, [](X x) { return picked(x, x.of[0] < x.of[1]); }},
    {"max", 2, [](X x) { return picked(x, x.of[0] > x.of[1]); }},
    {"abs", 1, [](X x) { return std::abs(x.of[0]); }},
    {"sign", 1, [](X x) { return x.of[0] == 0 ? 0 : x.of[0] / std::abs(x.of[0]); }},
    {"floor", 1, [](X x) { return std::floor(x.of[0]); }},
    {"ceil", 1, [](X x) { return std::ceil(x.of[0]); }},
    {"int", 1, [](X x) { return std::trunc(x.of[0]); }},
    {"round", 1, [](X x) { return std::nearbyint(x.of[0]); }},
    {"sqrt", 1, [](X x) { return std::sqrt(x.of[0]); }},
    {"exp", 1, [](X x) { return std::exp(x.of[0]); }},
    {"log", 1, [](X x) { return std::log(x.of[0]); }},
    {"log2", 1, logOfBase2},
    {"log10", 1, [](X x) { return std::log10(x.of[0]); }},
    {"sin", 1, [](X x) { return std::sin(x.of[0]); }},
    {"cos", 1, [](X x) { return std::cos(x.of[0]); }},
    {"tan", 1, [](X x) { return std::sin(x.of[0]) / std::cos(x.of[0]); }},
    {"tanh", 1, [](X x) { return std::tanh(x.of[0]); }},
    {"asin", 1, [](X x) { return std::atan2(x.of[0], std::sqrt(1 - (x.of[0] * x.of[0]))); }},
    {"acos", 1, [](X x) { return std::atan2(std::sqrt(1 - (x.of[0] * x.of[0])), x.of[0]); }},
    {"atan", 1, [](X x) { return std::atan2(x.of[0], 1); }},
    {"atan2", 2, [](X x) { return std::atan2(x.of[0], x.of[1]); }},
    {"recall", 0, [](X x) { return x.results[static_cast<std::size_t>(x.literal)]; }},
});

[[noreturn]] void refuseProgram() {
  throw EngineError({.code = "no_formula", .argument = "formula"});
}

}  // namespace

std::span<const FormulaOperation> formulaOperations() { return operations; }

CellFormula::CellFormula(const std::vector<Unchecked>& program) {
  if (program.size() % 2 != 0) refuseProgram();
  int height = 0;
  for (std::size_t at = 0; at < program.size(); at += 2) {
    const FormulaOperation& operation =
        operations.at(Range{"formula", 0, operations.size() - 1.0}.integer(program[at]));
    if (height < operation.operands) refuseProgram();
    if (operation.name == "recall")
      Range{"formula", 0, static_cast<double>(steps_.size()) - 1}.require(program[at + 1]);
    height += 1 - operation.operands;
    steps_.push_back({&operation, program[at + 1]});
  }
  if (height != 1) refuseProgram();
  stack_.resize(steps_.size());
  results_.resize(steps_.size());
}

double CellFormula::at(const CellPlace& cell) const {
  double* top = stack_.data();
  double* result = results_.data();
  for (const auto& [operation, literal] : steps_) {
    top -= operation->operands;
    *top = operation->apply({top, cell, literal, results_.data()});
    *result++ = *top++;
  }
  if (std::abs(stack_[0]) <= std::numeric_limits<float>::max()) return stack_[0];
  throw EngineError({.code = "cell_not_finite",
                     .argument = "formula",
                     .cell = {1.0 * cell.position, 1.0 * cell.column}});
}

bool CellFormula::readsLength() const {
  return std::ranges::any_of(steps_, [](const Step& step) { return step.operation->name == "n"; });
}

}  // namespace posenc
