#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "encoding/position_encoding.hpp"
#include "lab/plan.hpp"

namespace posenc {

/// What a preset has to go by. All but `request` and `data` is already checked.
struct PresetInput {
  const ExperimentRequest& request;
  const ExperimentData& data;
  BlockShape block;
  int seed;
  /// The length of the training sequences, and of the longest that will ever be given.
  int length;
  int longest;
};

/// What a scheme's name stands for. No code past the plan knows a scheme by name.
struct Preset {
  std::string_view name;
  PositionEncoding (*encoding)(const PresetInput& input);
  /// The options that it reads, beyond those of every model.
  std::vector<std::string> options{};
  /// Set where the name also picks the architecture.
  std::optional<Architecture> architecture{};
};

/// In the order in which the lesson meets them.
const std::vector<Preset>& presets();

}  // namespace posenc
