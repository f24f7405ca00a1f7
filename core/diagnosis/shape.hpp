#pragma once

#include <cstdint>
#include <vector>

namespace posenc {

enum class Arrangement : std::uint8_t { interleaved, split, cosinesFirst, alternatingRows };

/// What a column's exponent counts: its pair, its own place, or its place before being split.
enum class Counter : std::uint8_t { pair, column, columnBeforeSplit };

/// A table's formula, but for one number: column j has the frequency e^(−decay · count(j)).
struct Shape {
  int width = 0;
  Arrangement arrangement = Arrangement::interleaved;
  Counter counter = Counter::pair;
  /// An odd width ends on a column of zeros, not on a sine.
  bool padded = false;
  bool degrees = false;
  bool zeroFirstRow = false;
  /// The significant bits that positions were rounded to; 0 if they were not.
  int positionBits = 0;
  int offset = 0;

  [[nodiscard]] int columns() const { return padded ? width - 1 : width; }
  [[nodiscard]] bool isSplit() const {
    return arrangement == Arrangement::split || arrangement == Arrangement::cosinesFirst;
  }
  [[nodiscard]] int count(int column) const;
  [[nodiscard]] bool isCosine(int row, int column) const;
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

/// The shapes worth trying on a table of this width, the paper's first.
std::vector<Shape> shapesFor(int width, bool firstRowIsZero, bool lastColumnIsZero);

}  // namespace posenc
