#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "encoding/rope_scaling.hpp"
#include "lab/plan.hpp"
#include "model/sequence_model.hpp"

namespace posenc {

struct Evaluation {
  double accuracy = 0;
  /// In nats.
  double loss = 0;
  /// NaN at positions that have no right answer, or come before `from`.
  std::vector<double> byPosition;
};

struct Prediction {
  std::vector<double> answers;
  /// −1 where there is no right answer.
  std::vector<double> targets;
};

/// One pass over one sequence.
struct Reading {
  /// (layers · heads · query, key): every head's weights; empty for the LSTM.
  Table attention;
  /// (1, symbols): how likely the model finds each answer, at the last token.
  Table probabilities;
};

/// One model, trained and scored on one task. The data depends on the seed and never on the scheme.
class Experiment {
 public:
  explicit Experiment(Plan plan);

  /// Returns the last step's loss. A run that diverges refuses this and every later call.
  double train(Unchecked steps);

  /// On examples that training never draws, the same at every call, from position `from` on.
  Evaluation evaluate(Unchecked length, Unchecked from);

  /// The same, with RoPE's frequencies stretched for this evaluation alone.
  Evaluation evaluateRescaled(Unchecked length, Unchecked from, const RopeScaling& scaling);

  /// Stretches them for good, as if it had been trained on `trainedLength` tokens.
  void rescale(const RopeScaling& scaling, Unchecked trainedLength);

  /// For the embeddings and after each block: the mean error, in positions, of a linear guess of a
  /// token's position from its state. It is fitted on training sequences and scored on held-out
  /// ones.
  std::vector<double> probe();

  Prediction predict(const std::vector<Unchecked>& tokens);

  /// (query, key); empty for the LSTM.
  Table attention(const std::vector<Unchecked>& tokens, Unchecked layer, Unchecked head);

  /// Each token stands at its coordinate, or in order if there are none.
  Reading reading(const std::vector<Unchecked>& tokens, const std::vector<Unchecked>& coordinates);

  /// (layers, 2), for the task `who`: each layer's head in which the question gives most weight to
  /// the noun that acts, and that weight. It is the mean over all pairs of nouns, in both voices.
  Table clearestHeads();

  /// (1, parameters): all that the model has learned, for a copy of it on another thread.
  Table weights();
  void loadWeights(const Table& weights);

  /// The first rows of the table that the model adds; empty if it adds none.
  Table positionTable(Unchecked rows);

  /// The longest sequence that can be evaluated.
  [[nodiscard]] int longestEvaluation() const;
  [[nodiscard]] int parameterCount() const { return static_cast<int>(parameters_.count()); }

 private:
  Evaluation evaluateUnder(const PositionEncoding& encoding, Unchecked length, Unchecked from);
  [[nodiscard]] PositionEncoding stretched(const RopeScaling& scaling, int trainedLength) const;
  [[nodiscard]] Positions<float> positionsOf(PositionEncoding encoding, int time) const;
  const Positions<float>& trainingPositions(int time);
  View<float> read(const std::vector<Unchecked>& tokens,
                   const std::vector<Unchecked>& coordinates = {});
  void requireSound(double loss = 0);

  ModelShape shape_;
  PositionEncoding encoding_;
  int length_;
  int longest_;
  int seed_;
  int batch_;
  /// The lengths that can be scored.
  Range scoredLengths_;
  Task task_;
  Parameters<float> parameters_;
  SequenceModel<float> model_;
  /// By length, once a batch of that length has been drawn.
  std::vector<std::optional<Positions<float>>> trainingPositions_;
  AdamW<float> optimizer_;
  Random trainingData_;
  Examples examples_;
  bool diverged_ = false;
};

std::unique_ptr<Experiment> makeExperiment(const ExperimentRequest& request,
                                           const ExperimentData& data);

}  // namespace posenc
