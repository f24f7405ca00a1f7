#pragma once

#include <cstdint>
#include <vector>

#include "diagnosis/precision.hpp"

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
  [[nodiscard]] int count(int column) const;
  [[nodiscard]] bool isCosine(int row, int column) const;
  /// The angle of a column of frequency 1.
  [[nodiscard]] double angle(int row) const;
};

struct Interval {
  double low;
  double high;
};

/// A table and its precision, against which formulas are tried.
class Evidence {
 public:
  explicit Evidence(Table table);

  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] double toleranceAt(int row, int column) const { return tolerances_(row, column); }

  [[nodiscard]] bool fits(const Shape& shape, double decay, int row, int column) const;
  /// In every cell.
  [[nodiscard]] bool fits(const Shape& shape, double decay) const;
  /// In the first column of a few rows, where the decay plays no part.
  [[nodiscard]] bool startFits(const Shape& shape) const;
  /// The decays within `allowed` that a sample of rows leaves possible.
  [[nodiscard]] std::vector<Interval> decays(const Shape& shape, Interval allowed) const;

 private:
  Table table_;
  Table tolerances_;
  /// The first rows, and then ever sparser ones to the last.
  std::vector<int> sampledRows_;
};

}  // namespace posenc
