#pragma once

#include <map>
#include <string>
#include <utility>

#include "encoding/tables.hpp"
#include "model/parameters.hpp"
#include "model/position_scheme.hpp"
#include "support/rows.hpp"

namespace posenc {

/// Adds the table of one of the fixed schemes.
template <class T>
class FormulaScheme : public PositionScheme<T> {
 public:
  explicit FormulaScheme(EncodingRequest encoding) : encoding_(std::move(encoding)) {}

  void addToInput(View<T> sequence) override {
    // A table for each length, because `fraction` depends on it.
    Matrix<T>& table = tables_[sequence.rows()];
    if (table.size() == 0) table = addedTable(sequence.rows());
    addTo(viewOf(table), sequence);
  }

  Matrix<T> addedTable(Index time) override {
    return positionTable({encoding_, static_cast<double>(time)}).template cast<T>();
  }

 private:
  EncodingRequest encoding_;
  std::map<Index, Matrix<T>> tables_;
};

/// Adds a table that starts random. Only its first `trainedRows` rows are parameters, so that not
/// even weight decay touches a row that training never reaches. With none, it is the frozen
/// control.
template <class T>
class TableScheme : public PositionScheme<T> {
 public:
  TableScheme(Parameters<T>& parameters, Index rows, Index width, Index trainedRows)
      : start_(parameters.drawNormal("positions", rows, width, stddev)),
        trained_(parameters.normal("positions", trainedRows, width, stddev)) {}

  void addToInput(View<T> sequence) override {
    for (Index row = 0; row < sequence.rows(); ++row) {
      addRow(tableRow(row), rowOf(sequence, row), sequence.cols());
    }
  }

  void addToInputBackward(const View<T>& gradient) override {
    for (Index row = 0; row < std::min(gradient.rows(), trained_.value.rows()); ++row) {
      addRow(rowOf(gradient, row), rowOf(trained_.gradient, row), gradient.cols());
    }
  }

  Matrix<T> addedTable(Index time) override {
    Matrix<T> table = Matrix<T>::Zero(time, start_.cols());
    addToInput(viewOf(table));
    return table;
  }

 private:
  static constexpr double stddev = 0.5;

  const T* tableRow(Index row) {
    return rowOf(row < trained_.value.rows() ? trained_.value : start_, row);
  }

  Matrix<T> start_;
  Parameter<T>& trained_;
};

}  // namespace posenc
