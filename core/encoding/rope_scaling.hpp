#pragma once

#include <optional>
#include <string>
#include <vector>

#include "encoding/rotary.hpp"
#include "support/range.hpp"

namespace posenc {

/// What a model's config says of its RoPE, under the names that Transformers uses.
struct RopeConfig {
  std::string type = "default";
  Unchecked base = missing;
  Unchecked rotaryDimensions = missing;
  Unchecked maxPositions = missing;
  Unchecked originalPositions = missing;
  std::optional<Unchecked> sequenceLength{};
  std::optional<Unchecked> factor{};
  std::optional<Unchecked> attentionFactor{};
  Unchecked betaFast = 32;
  Unchecked betaSlow = 1;
  Unchecked mscale = 0;
  Unchecked mscaleAllDim = 0;
  bool truncate = true;
  Unchecked lowFrequencyFactor = missing;
  Unchecked highFrequencyFactor = missing;
};

struct ScaledRope {
  std::vector<double> inverseFrequencies;
  double attentionFactor = 1;
  /// In positions, for each pair, after and before scaling.
  std::vector<double> wavelengths{};
  std::vector<double> unscaledWavelengths{};
};

/// A way to stretch a trained RoPE over sequences `factor` times as long.
struct RopeScaling {
  /// "linear", "ntk" or "yarn".
  std::string type{};
  Unchecked factor = missing;
};

Rotary rescaled(Rotary rotary, const RopeScaling& scaling, int trainedLength);

/// The two lists are LongRoPE's.
ScaledRope scaledRope(const RopeConfig& config, const std::vector<Unchecked>& shortFactors,
                      const std::vector<Unchecked>& longFactors);

}  // namespace posenc
