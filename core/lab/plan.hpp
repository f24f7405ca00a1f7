#pragma once

#include <string>
#include <vector>

#include "encoding/rotary.hpp"
#include "lab/tasks.hpp"
#include "model/adamw.hpp"
#include "model/model_shape.hpp"

namespace posenc {

/// The defaults are the lesson's default experiment.
struct ExperimentRequest {
  std::string scheme{};
  std::string task = "previous";
  Unchecked seed = 0;
  Unchecked symbols = 10;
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
  RotaryRequest rotary{};
  /// For the task `text`: see Text::stride.
  Unchecked stride = 1;
};

/// A request that is known to work.
struct Plan {
  ModelShape model;
  TaskKind task;
  Text text;
  int seed;
  int batch;
  AdamWSettings optimizer;
};

/// `text` holds token ids, and is used by the task `text` alone.
Plan checkedPlan(const ExperimentRequest& request, const std::vector<Unchecked>& text);

/// A bound on the memory that an experiment takes, in bytes. It refuses what `checkedPlan` does.
double experimentBytes(const ExperimentRequest& request, const std::vector<Unchecked>& text);

}  // namespace posenc
