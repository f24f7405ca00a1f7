#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <exception>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace posenc {

/// Every reason for which the engine refuses a request. The page has words for each.
inline constexpr auto problemCodes = std::to_array<std::string_view>(
    {"out_of_range",      "unknown_choice",      "bad_values",         "not_even",
     "not_a_permutation", "heads_do_not_divide", "head_too_narrow",    "needs_attention",
     "needs_rope",        "wrong_table_width",   "too_few_table_rows", "too_little_text",
     "too_much_memory",   "nothing_to_score",    "diverged",           "out_of_memory",
     "no_formula",        "cell_not_finite",     "not_a_square",       "cannot_split",
     "model_too_large",   "too_many_tokens",     "past_the_table"});

/// One of `problemCodes`, or empty for no problem. Any other text fails to compile.
class ProblemCode {
 public:
  ProblemCode() = default;
  consteval ProblemCode(const char* name) : name_(name) {
    if (std::ranges::find(problemCodes, name_) == problemCodes.end()) std::abort();
  }

  [[nodiscard]] std::string_view name() const { return name_; }

 private:
  std::string_view name_;
};

/// Why a request was refused. It holds facts and no sentence: the page words it for its reader.
struct Problem {
  ProblemCode code;
  std::string argument{};
  double min = 0;
  double max = 0;
  bool whole = false;
  std::vector<std::string> choices{};
  /// The position and the column at fault, if one cell is.
  std::vector<double> cell{};
};

class EngineError : public std::exception {
 public:
  explicit EngineError(Problem problem) : problem_(std::move(problem)) {}

  [[nodiscard]] const Problem& problem() const noexcept { return problem_; }
  [[nodiscard]] const char* what() const noexcept override { return problem_.code.name().data(); }

 private:
  Problem problem_;
};

}  // namespace posenc
