#pragma once

#include <cmath>
#include <optional>
#include <vector>

#include "diagnosis/precision.hpp"
#include "diagnosis/shape.hpp"
#include "diagnosis/submission.hpp"

namespace posenc {

struct Interval {
  double low;
  double high;
};

struct Cell {
  int row;
  int column;
};

/// The relative error of an angle computed in float32, which grows with its exponent.
inline double drift(double exponent) { return 1.3e-7 * (2 + std::abs(exponent)); }

/// Whole positions times a frequency of 1 are exact, even in float32.
inline double driftOf(const Shape& shape, double exponent) {
  return exponent == 0 && !shape.degrees ? 0 : drift(exponent);
}

/// A whole table is checked in this many strips, each a moment's work.
int stripsOf(const Table& table);

/// A submission under one premise, against which formulas are tried. It and its precision must
/// outlive the evidence.
class Evidence {
 public:
  /// A transposed table is read in place, with its columns as the rows.
  Evidence(const Submission& given, const Precision& precision, const Premise& premise);

  [[nodiscard]] const Submission& given() const { return *given_; }
  [[nodiscard]] const Premise& premise() const { return premise_; }
  [[nodiscard]] std::vector<Shape> shapes() const;

  /// The first offset, from the shape's own on, that one cell leaves possible; or `last` + 1.
  [[nodiscard]] int nextOffset(Shape shape, int last) const;
  /// In the first column of the sampled rows, where the decay plays no part.
  [[nodiscard]] bool startFits(const Shape& shape) const;
  /// The decays within `allowed` that the sampled rows leave possible.
  [[nodiscard]] std::vector<Interval> decays(const Shape& shape, Interval allowed) const;
  /// In the sampled rows, and in every counterexample.
  [[nodiscard]] bool sampleFits(const Formula& formula) const;
  void addCounterexample(Cell cell) { counterexamples_.push_back(cell); }
  /// It gives every cell, so the same formula under another name needs no second pass.
  void addProof(const Formula& formula) { proven_ = formula; }

  [[nodiscard]] int strips() const { return stripsOf(given_->table); }
  /// The first cell of a strip that the formula does not give.
  [[nodiscard]] std::optional<Cell> misfitIn(const Formula& formula, int strip) const;

 private:
  /// What a cell says of its angle θ: value = cosine · cos θ + sine · sin θ, within a tolerance.
  struct Equation {
    /// NaN if the cell says nothing.
    double value;
    double cosine;
    double sine;
    double tolerance;
  };

  [[nodiscard]] bool isTransposed() const { return premise_.origin == Origin::transposed; }
  [[nodiscard]] float at(int row, int column) const {
    return given_->table
        .data()[isTransposed() ? (column * rows_) + row : (row * columns_) + column];
  }
  /// A row's position, before any offset.
  [[nodiscard]] int stepOf(int row) const;
  [[nodiscard]] Equation equationOf(const Shape& shape, Cell cell) const;
  [[nodiscard]] Equation rotationOf(const Shape& shape, Cell cell) const;
  [[nodiscard]] bool fits(const Formula& formula, Cell cell) const;
  /// From one corner up to, but not including, the other.
  [[nodiscard]] std::optional<Cell> misfitBetween(const Formula& formula, Cell from, Cell to) const;
  /// The same, much sooner, for a plain table of sines and cosines.
  [[nodiscard]] std::optional<Cell> sweep(const Formula& formula, Cell from, Cell to) const;

  const Submission* given_;
  const Precision* precision_;
  Premise premise_;
  int rows_;
  int columns_;
  /// The first steps, and then ever sparser ones to the last.
  std::vector<int> sampledRows_;
  /// 1 for each column, and then each row, that the premise takes as never filled.
  std::vector<int> unfilled_;
  std::vector<Cell> counterexamples_;
  Formula proven_;
};

}  // namespace posenc
