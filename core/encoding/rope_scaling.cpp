#include "encoding/rope_scaling.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "support/choice.hpp"
#include "support/limits.hpp"

namespace posenc {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr double leastBase = 1.5;

struct Scaling {
  const RopeConfig& config;
  const std::vector<Unchecked>& shortFactors;
  const std::vector<Unchecked>& longFactors;
  int width;
  double base;
};

double positive(std::string_view name, Unchecked value) {
  return Range{name, 1e-9, 1e12, false}.number(value);
}
double factorOf(const RopeConfig& config) {
  return positive("factor", config.factor.value_or(missing));
}
double contextOf(const RopeConfig& config) {
  return limits::length.named("max_position_embeddings").number(config.maxPositions);
}
double originalOf(const RopeConfig& config) {
  return limits::length.named("original_max_position_embeddings")
      .from(2)
      .number(config.originalPositions);
}

void unscaled(const Scaling& /*scaling*/, ScaledRope& /*rope*/) {}

/// Position interpolation (Chen et al. 2023): every hand slows down alike.
void linear(const Scaling& scaling, ScaledRope& rope) {
  for (double& frequency : rope.inverseFrequencies) frequency /= factorOf(scaling.config);
}

/// A larger base, under which the slowest hand slows by `factor` and the fastest not at all.
void raiseBase(const Scaling& scaling, double factor, ScaledRope& rope) {
  const double exponent = scaling.width / std::max(scaling.width - 2.0, 1.0);
  rope.inverseFrequencies =
      rotaryFrequencies(scaling.width, scaling.base * std::pow(factor, exponent));
}

/// "NTK-aware" scaling, as Peng et al. 2023 define it.
void ntk(const Scaling& scaling, ScaledRope& rope) {
  raiseBase(scaling, factorOf(scaling.config), rope);
}

/// The same, by as much as the present sequence needs.
void dynamic(const Scaling& scaling, ScaledRope& rope) {
  const double factor = factorOf(scaling.config);
  const double stretch =
      std::max(1.0, scaling.config.sequenceLength.value_or(0) / contextOf(scaling.config));
  limits::dimensions.named("rotaryDimensions").from(3).require(scaling.width);
  raiseBase(scaling, (factor * stretch) - (factor - 1), rope);
}

/// YaRN (Peng et al. 2023): slow hands slow down, fast ones stay, and a gain sharpens attention.
void yarn(const Scaling& scaling, ScaledRope& rope) {
  const RopeConfig& config = scaling.config;
  const double factor = factorOf(config);
  // The pair that makes this many turns within the original context.
  const auto pairWith = [&](double turns) {
    return scaling.width * std::log(originalOf(config) / (fullTurn * turns)) /
           (2 * std::log(scaling.base));
  };
  const double fast = pairWith(positive("beta_fast", config.betaFast));
  const double slow = pairWith(positive("beta_slow", config.betaSlow));
  const double low = std::max(0.0, config.truncate ? std::floor(fast) : fast);
  const double high = std::min(scaling.width - 1.0, config.truncate ? std::ceil(slow) : slow);
  double pair = 0;
  for (double& frequency : rope.inverseFrequencies) {
    const double share = std::clamp((pair++ - low) / (high == low ? 1e-3 : high - low), 0.0, 1.0);
    frequency *= 1 - share + (share / factor);
  }
  const auto gain = [factor](double scale) {
    return factor <= 1 ? 1 : 1 + (0.1 * positive("mscale", scale) * std::log(factor));
  };
  const bool hasBoth = config.mscale != 0 && config.mscaleAllDim != 0;
  rope.attentionFactor = config.attentionFactor.value_or(
      hasBoth ? gain(config.mscale) / gain(config.mscaleAllDim) : gain(1));
}

void llama3(const Scaling& scaling, ScaledRope& rope) {
  const RopeConfig& config = scaling.config;
  const double low = positive("low_freq_factor", config.lowFrequencyFactor);
  const double high =
      Range{"high_freq_factor", low + 1e-9, 1e12, false}.number(config.highFrequencyFactor);
  for (double& frequency : rope.inverseFrequencies) {
    const double kept =
        std::clamp(((originalOf(config) * frequency / fullTurn) - low) / (high - low), 0.0, 1.0);
    frequency *= kept + ((1 - kept) / factorOf(config));
  }
}

void longRope(const Scaling& scaling, ScaledRope& rope) {
  const RopeConfig& config = scaling.config;
  const double original = originalOf(config);
  const bool isLong = config.sequenceLength.value_or(0) > original;
  const std::vector<Unchecked>& factors = isLong ? scaling.longFactors : scaling.shortFactors;
  const std::string_view name = isLong ? "long_factor" : "short_factor";
  const auto pairs = static_cast<double>(rope.inverseFrequencies.size());
  Range{name, pairs, pairs}.require(static_cast<double>(factors.size()));
  for (std::size_t pair = 0; pair < factors.size(); ++pair)
    rope.inverseFrequencies[pair] /= positive(name, factors[pair]);
  const double factor = config.factor ? factorOf(config) : contextOf(config) / original;
  rope.attentionFactor = config.attentionFactor.value_or(
      factor <= 1 ? 1 : std::sqrt(1 + (std::log(factor) / std::log(original))));
}

using Method = Named<void (*)(const Scaling&, ScaledRope&)>;

/// Those that need nothing but a factor.
constexpr std::array<Method, 3> byFactor{{{"linear", linear}, {"ntk", ntk}, {"yarn", yarn}}};

/// Those that a config can name.
constexpr std::array<Method, 6> scalings{{{"default", unscaled},
                                          {"linear", linear},
                                          {"dynamic", dynamic},
                                          {"yarn", yarn},
                                          {"llama3", llama3},
                                          {"longrope", longRope}}};

}  // namespace

Rotary rescaled(Rotary rotary, const RopeScaling& scaling, int trainedLength) {
  const auto scale = choose("ropeScaling.type", scaling.type, byFactor).value;
  // YaRN tells fast hands from slow ones by the base's logarithm.
  if (scale == yarn) limits::base.from(leastBase).require(rotary.base);
  const RopeConfig config{
      .originalPositions = 1.0 * trainedLength,
      .factor = limits::ropeFactor.named("ropeScaling.factor").number(scaling.factor)};
  ScaledRope rope{rotary.frequencies};
  scale({config, {}, {}, 2 * rotary.pairs(), rotary.base}, rope);
  rotary.frequencies = rope.inverseFrequencies;
  rotary.gain = rope.attentionFactor;
  return rotary;
}

ScaledRope scaledRope(const RopeConfig& config, const std::vector<Unchecked>& shortFactors,
                      const std::vector<Unchecked>& longFactors) {
  const auto scale = choose("rope_type", config.type, scalings).value;
  const int width =
      limits::dimensions.named("rotaryDimensions").from(2).integer(config.rotaryDimensions);
  const double base = limits::base.named("rope_theta").from(leastBase).number(config.base);
  limits::length.named("sequenceLength").require(config.sequenceLength.value_or(1));
  ScaledRope rope{rotaryFrequencies(width, base)};
  for (const double frequency : rope.inverseFrequencies)
    rope.unscaledWavelengths.push_back(fullTurn / frequency);
  scale({config, shortFactors, longFactors, width, base}, rope);
  positive("attention_factor", rope.attentionFactor);
  for (const double frequency : rope.inverseFrequencies)
    rope.wavelengths.push_back(fullTurn / frequency);
  return rope;
}

}  // namespace posenc
