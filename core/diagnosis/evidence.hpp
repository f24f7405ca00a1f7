#pragma once

#include <optional>
#include <vector>

#include "diagnosis/precision.hpp"
#include "diagnosis/shape.hpp"
#include "support/matrix.hpp"

namespace posenc {

struct Interval {
  double low;
  double high;
};

struct Cell {
  int row;
  int column;
};

/// A table and its precision, against which formulas are tried. Both must outlive it.
class Evidence {
 public:
  /// A transposed table is read in place, with its columns as the rows.
  Evidence(const Table& table, const Precision& precision, bool transposed);

  [[nodiscard]] bool isTransposed() const { return transposed_; }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] std::vector<Shape> shapes() const;

  /// In the first column of the sampled rows, where the decay plays no part.
  [[nodiscard]] bool startFits(const Shape& shape) const;
  /// The decays within `allowed` that the sampled rows leave possible.
  [[nodiscard]] std::vector<Interval> decays(const Shape& shape, Interval allowed) const;
  /// In the sampled rows, and in every counterexample.
  [[nodiscard]] bool sampleFits(const Formula& formula) const;
  void addCounterexample(Cell cell) { counterexamples_.push_back(cell); }

  /// The whole table is checked in this many strips, each a moment's work.
  [[nodiscard]] int strips() const;
  /// The first cell of a strip that the formula does not give.
  [[nodiscard]] std::optional<Cell> misfitIn(const Formula& formula, int strip) const;

 private:
  [[nodiscard]] float at(int row, int column) const {
    return table_->data()[transposed_ ? (column * rows_) + row : (row * columns_) + column];
  }
  [[nodiscard]] bool fits(const Formula& formula, Cell cell) const;
  /// From one corner up to, but not including, the other.
  [[nodiscard]] std::optional<Cell> misfitBetween(const Formula& formula, Cell from, Cell to) const;

  const Table* table_;
  const Precision* precision_;
  bool transposed_;
  int rows_;
  int columns_;
  /// How many of the stored rows make a strip.
  int stripRows_;
  /// The first rows, and then ever sparser ones to the last.
  std::vector<int> sampledRows_;
  std::vector<Cell> counterexamples_;
};

}  // namespace posenc
