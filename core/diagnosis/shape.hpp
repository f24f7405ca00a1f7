#pragma once

#include <cstdint>
#include <vector>

#include "diagnosis/submission.hpp"

namespace posenc {

/// Where the sines and cosines stand. With RoPE, the first and second of each pair.
enum class Arrangement : std::uint8_t {
  interleaved,
  split,
  cosinesFirst,
  swapped,
  alternatingRows,
  // From here on, every cell has the same function, or none.
  sines,
  angles,
  cosines
};

/// What a column's exponent counts: its pair, its own place, its place before being split, or the
/// pair that it would be in if halves and neighbours changed roles.
enum class Counter : std::uint8_t { pair, column, columnBeforeSplit, otherPairing };

/// How RoPE combines a pair.
enum class Turning : std::uint8_t { rotation, signLost, inPlace };

/// A table's formula, but for one number: column j has the frequency e^(−decay · count(j)).
struct Shape {
  int width = 0;
  Arrangement arrangement = Arrangement::interleaved;
  Counter counter = Counter::pair;
  Turning turning = Turning::rotation;
  /// An odd width ends on a column of zeros, not on a sine.
  bool padded = false;
  bool degrees = false;
  bool zeroFirstRow = false;
  bool backwards = false;
  /// The significant bits that positions were rounded to; 0 if they were not.
  int positionBits = 0;
  int offset = 0;

  bool operator==(const Shape&) const = default;

  [[nodiscard]] int columns() const { return padded ? width - 1 : width; }
  [[nodiscard]] bool isSplit() const {
    return arrangement == Arrangement::split || arrangement == Arrangement::cosinesFirst;
  }
  [[nodiscard]] bool hasOneFunction() const { return arrangement >= Arrangement::sines; }
  [[nodiscard]] int count(int column) const;
  [[nodiscard]] bool isCosine(int row, int column) const;
  /// The other column of a RoPE pair.
  [[nodiscard]] int partner(int column) const {
    return isSplit() ? (column + (width / 2)) % width : column + 1 - (2 * (column % 2));
  }
  [[nodiscard]] double position(int row) const;
  /// The angle of a column of frequency 1.
  [[nodiscard]] double angleAt(double position) const;
  [[nodiscard]] double angle(int row) const { return angleAt(position(row)); }
};

/// A whole formula, which gives a number for every cell.
struct Formula {
  Shape shape;
  double decay = 0;
};

/// The shapes worth trying under a premise, the paper's first.
std::vector<Shape> shapesFor(const Premise& premise, bool firstRowIsZero, bool lastColumnIsZero);

}  // namespace posenc
