#pragma once

#include <exception>
#include <string>
#include <utility>
#include <vector>

namespace posenc {

/// Why a request was refused. It holds facts and no sentence: the page words it for its reader.
struct Problem {
  std::string code;
  std::string argument{};
  double min = 0;
  double max = 0;
  bool whole = false;
  std::vector<std::string> choices{};
};

class EngineError : public std::exception {
 public:
  explicit EngineError(Problem problem) : problem_(std::move(problem)) {}

  [[nodiscard]] const Problem& problem() const noexcept { return problem_; }
  [[nodiscard]] const char* what() const noexcept override { return problem_.code.c_str(); }

 private:
  Problem problem_;
};

}  // namespace posenc
