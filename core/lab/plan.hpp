#pragma once

#include <optional>
#include <vector>

#include "encoding/position_encoding.hpp"
#include "lab/options.hpp"
#include "lab/tasks.hpp"
#include "model/adamw.hpp"
#include "model/model_shape.hpp"

namespace posenc {

/// What an experiment is given besides its options.
struct ExperimentData {
  Unchecked symbols = 10;
  /// For the task `text`: token ids, and Text::stride.
  std::vector<Unchecked> text{};
  Unchecked stride = 1;
  /// For the scheme `table`.
  Table table{};
  /// For the scheme `formula`.
  std::vector<Unchecked> program{};
};

/// A request that is known to work.
struct Plan {
  ModelShape model;
  PositionEncoding encoding;
  /// The length of the training sequences, and of the longest that the model takes.
  int length;
  int longest;
  TaskKind task;
  Text text;
  std::optional<Grammar> grammar;
  int seed;
  int batch;
  AdamWSettings optimizer;
};

Plan checkedPlan(const ExperimentRequest& request, const ExperimentData& data);

/// A bound on the memory that an experiment takes, in bytes. It refuses what `checkedPlan` does.
double experimentBytes(const ExperimentRequest& request, const ExperimentData& data);

}  // namespace posenc
