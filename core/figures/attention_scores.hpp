#pragma once

#include <string>
#include <vector>

#include "encoding/rotary.hpp"
#include "support/matrix.hpp"
#include "support/range.hpp"

namespace posenc {

/// What one layer pays to read a text.
struct ReadingCost {
  /// Steps that each have to wait for the one before.
  double steps = 0;
  /// Updates of the state, or pairs of tokens compared.
  double work = 0;
};

struct ReadingCosts {
  ReadingCost recurrent;
  ReadingCost transformer;
  /// For one head's scores, in float32.
  double scoreBytes = 0;
};

ReadingCosts readingCosts(Unchecked tokens);

/// query · key, as the key moves along positions 0, 1, … with the query `distance` after it.
struct SlidingScores {
  std::vector<double> withSinusoids;
  std::vector<double> withRope;
};

SlidingScores slidingScores(const std::vector<double>& query, const std::vector<double>& key,
                            Unchecked distance, Unchecked positions,
                            const RotaryRequest& request = {});

/// A query and a key under RoPE, with each pair of columns as a hand on a dial. Angles are in
/// degrees, anticlockwise, and a hand's goes on growing past a full turn.
struct RotaryDials {
  /// Two for each pair.
  std::vector<double> columns;
  std::vector<double> degreesPerPosition;
  std::vector<double> queryDegrees;
  std::vector<double> keyDegrees;
  /// From the key's hand to the query's, within ±180.
  std::vector<double> degreesBetween;
};

RotaryDials rotaryDials(const std::vector<double>& query, const std::vector<double>& key,
                        Unchecked queryPosition, Unchecked keyPosition,
                        const RotaryRequest& request);

/// (query, key): what ALiBi adds to each of one head's scores.
Table alibiMap(Unchecked positions, Unchecked heads, Unchecked head);

/// (query, key): the bucket whose trained bias T5 adds to each score.
Table bucketMap(Unchecked positions);

}  // namespace posenc
