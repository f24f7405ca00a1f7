#pragma once

#include <exception>
#include <string>
#include <utility>
#include <vector>

namespace posenc {

/// Why a request was refused. It holds facts and no sentence: the page words it for its reader.
struct Refusal {
  std::string code;
  std::string argument{};
  double min = 0;
  double max = 0;
  bool whole = false;
  std::vector<std::string> choices{};
};

class EngineError : public std::exception {
 public:
  explicit EngineError(Refusal refusal) : refusal_(std::move(refusal)) {}

  [[nodiscard]] const Refusal& refusal() const noexcept { return refusal_; }
  [[nodiscard]] const char* what() const noexcept override { return refusal_.code.c_str(); }

 private:
  Refusal refusal_;
};

}  // namespace posenc
