#include "figures/clocks.hpp"

#include <cmath>
#include <numbers>

#include "support/limits.hpp"

namespace posenc {
namespace {

constexpr Range onTheClocks{"position", -1, 1 << clockCount, false};

double frequencyOf(int clock) { return 1.0 / (1 << clock); }

double trace(int clock, double position, double smoothness) {
  // A bit is the sign of a sine that turns π times as fast as its wave, and starts half a turn on.
  const double asBit = std::numbers::pi * (((position + 0.5) * frequencyOf(clock)) + 1);
  const double asWave = position * frequencyOf(clock);
  const double sine = std::sin(std::lerp(asBit, asWave, smoothness * smoothness));
  // The power 0 squares a wave off, and the power 1 leaves it as it is.
  return std::copysign(std::pow(std::abs(sine), std::sqrt(smoothness)), sine);
}

}  // namespace

Table clockTraces(Unchecked smoothness, Unchecked first, Unchecked last, Unchecked samples) {
  const double share = Range{"smoothness", 0, 1, false}.number(smoothness);
  const double from = onTheClocks.number(first);
  const double to = onTheClocks.number(last);
  const int rows = limits::positions.named("samples").from(2).integer(samples);
  Table traces(rows, clockCount);
  for (int row = 0; row < rows; ++row) {
    const double position = std::lerp(from, to, row / (rows - 1.0));
    for (int clock = 0; clock < clockCount; ++clock) {
      traces(row, clock) = static_cast<float>(trace(clock, position, share));
    }
  }
  return traces;
}

Table clockHands(Unchecked position) {
  const double at = onTheClocks.number(position);
  Table hands(clockCount, 2);
  for (int clock = 0; clock < clockCount; ++clock) {
    hands(clock, 0) = static_cast<float>(std::sin(at * frequencyOf(clock)));
    hands(clock, 1) = static_cast<float>(std::cos(at * frequencyOf(clock)));
  }
  return hands;
}

double turnBetween(double fromX, double fromY, double toX, double toY) {
  return std::atan2((fromY * toX) - (fromX * toY), (fromX * toX) + (fromY * toY));
}

}  // namespace posenc
