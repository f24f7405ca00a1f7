#pragma once

#include "support/matrix.hpp"
#include "support/range.hpp"

namespace posenc {

/// A binary counter of this many bits turns into as many waves, each half as fast as the last.
inline constexpr int clockCount = 4;

/// (samples, clockCount), at even steps from position `first` to `last`. With a `smoothness` of 0
/// these are the bits of the nearest position, as ±1; with 1, the sines of a sinusoidal table.
Table clockTraces(Unchecked smoothness, Unchecked first, Unchecked last, Unchecked samples);

/// (clockCount, 2): the sine and cosine of each hand, at a position that need not be whole.
Table clockHands(Unchecked position);

/// The angle in radians, within ±π, by which a hand turns clockwise from one point to another.
/// The points are relative to its axle, with y upwards.
double turnBetween(double fromX, double fromY, double toX, double toY);

}  // namespace posenc
