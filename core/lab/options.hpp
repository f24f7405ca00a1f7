#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "encoding/tables.hpp"
#include "lab/grammar.hpp"
#include "support/choice.hpp"
#include "support/range.hpp"

namespace posenc {

enum class Join : std::uint8_t { add, concatenate };

inline constexpr std::array<Named<Join>, 2> joins{{
    {"add", Join::add},
    {"concatenate", Join::concatenate},
}};

/// The options of `engine.experiment`. The defaults are the lesson's default experiment.
struct ExperimentRequest {
  std::string scheme{};
  std::string architecture = "transformer";
  std::string task = "previous";
  /// Of the task `who`.
  std::string language = "en";
  Unchecked seed = 0;
  Unchecked length = 16;
  Unchecked batch = 16;
  Unchecked width = 32;
  Unchecked heads = 4;
  /// Twice the width by default.
  std::optional<Unchecked> feedForward{};
  Unchecked layers = 1;
  /// The task `text` is always masked, or the answer would be in plain sight.
  bool causal = false;
  Unchecked learningRate = 0.01;
  Unchecked weightDecay = 0.01;
  Unchecked base = paperBase;
  std::string pairing = "adjacent";
  std::optional<Unchecked> rotaryDimensions{};
  /// How a scheme's vector meets the embedding. To "concatenate" gives each half of the width.
  std::string join = "add";
  Unchecked embeddingScale = 1;

  /// An option listed here gets its binding, its TypeScript type and its default on the page.
  template <class Visit>
  static void forEachOption(const Visit& option) {
    option("scheme", &ExperimentRequest::scheme);
    option("architecture", &ExperimentRequest::architecture);
    option("task", &ExperimentRequest::task);
    option("language", &ExperimentRequest::language);
    option("seed", &ExperimentRequest::seed);
    option("length", &ExperimentRequest::length);
    option("batch", &ExperimentRequest::batch);
    option("width", &ExperimentRequest::width);
    option("heads", &ExperimentRequest::heads);
    option("feedForward", &ExperimentRequest::feedForward);
    option("layers", &ExperimentRequest::layers);
    option("causal", &ExperimentRequest::causal);
    option("learningRate", &ExperimentRequest::learningRate);
    option("weightDecay", &ExperimentRequest::weightDecay);
    option("base", &ExperimentRequest::base);
    option("pairing", &ExperimentRequest::pairing);
    option("rotaryDimensions", &ExperimentRequest::rotaryDimensions);
    option("join", &ExperimentRequest::join);
    option("embeddingScale", &ExperimentRequest::embeddingScale);
  }
};

/// The defaults of the task `who`.
inline ExperimentRequest whoDefaults() {
  return {.task = "who", .length = Grammar::longest, .layers = 2, .learningRate = 0.005};
}

}  // namespace posenc
