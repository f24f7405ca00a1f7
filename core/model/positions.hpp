#pragma once

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "encoding/grid.hpp"
#include "encoding/position_encoding.hpp"
#include "model/parameters.hpp"
#include "support/rows.hpp"

namespace posenc {

/// What a model trains of its encoding. Each is null if the encoding has no such part.
template <class T>
struct PositionParameters {
  /// (trained rows, width)
  Parameter<T>* table = nullptr;
  /// (heads, buckets), shared by all layers as in T5.
  Parameter<T>* buckets = nullptr;

  static PositionParameters of(const PositionEncoding& encoding, Index heads,
                               Parameters<T>& parameters) {
    PositionParameters made;
    if (encoding.trainedRows > 0) {
      made.table =
          &parameters.constant("positions", encoding.trainedRows, encoding.table.cols(), 0);
      made.table->value = encoding.table.topRows(encoding.trainedRows).template cast<T>();
    }
    if (encoding.buckets) {
      const auto count = static_cast<Index>(encoding.buckets->buckets);
      made.buckets = &parameters.constant("buckets", heads, count, 0);
    }
    return made;
  }
};

/// One sequence's coordinates under one encoding: all that a model ever learns of word order.
/// Layers call its three ways in, and an unused one does nothing. Every sequence of a batch has
/// the same coordinates.
template <class T>
class Positions {
 public:
  /// A table must have a row for every coordinate.
  [[gnu::cold]] Positions(const PositionEncoding& encoding, Coordinates coordinates,
                          PositionParameters<T> trained = {})
      : coordinates_(std::move(coordinates)),
        last_(std::ranges::max(coordinates_)),
        trained_(trained),
        slopes_(encoding.slopes) {
    if (encoding.formula) {
      const TableRequest request{*encoding.formula, last_ + 1.0};
      lookUpRows(encoding.gridSide > 0 ? gridTable(request, encoding.gridSide)
                                       : positionTable(request));
    }
    if (encoding.table.size() > 0) lookUpRows(encoding.table);
    if (encoding.rotary) measureAngles(*encoding.rotary, encoding.gridSide);
    if (!encoding.buckets) return;
    for (int offset = -last_; offset <= last_; ++offset) {
      buckets_.push_back(t5Bucket(offset, *encoding.buckets));
    }
  }

  [[nodiscard]] Index time() const { return std::ssize(coordinates_); }

  /// x = embedding + PE(position) (Vaswani et al. 2017, §3.5), on (batch · time, width).
  /// Narrower vectors go to the last columns, which the embedding left empty: that is
  /// concatenation.
  void add(View<T> input) const {
    if (added_.size() == 0) return;
    for (Index row = 0; row < input.rows(); ++row) {
      const Index token = row % time();
      const T* vector = isTrained(token) ? rowOf(trained_.table->value, coordinates_[token])
                                         : rowOf(added_, token);
      addRow(vector, rowOf(input, row) + input.cols() - added_.cols(), added_.cols());
    }
  }

  /// A sum hands its gradient on unchanged, here to the row that was added.
  void addBackward(const View<T>& gradient) const {
    for (Index row = 0; row < gradient.rows(); ++row) {
      if (!isTrained(row % time())) continue;
      addRow(rowOf(gradient, row) + gradient.cols() - added_.cols(),
             rowOf(trained_.table->gradient, coordinates_[row % time()]), added_.cols());
    }
  }

  /// (time, width): what `add` adds. Empty if that is nothing.
  [[nodiscard]] Matrix<T> addedRows() const {
    Matrix<T> rows = Matrix<T>::Zero(added_.rows(), added_.cols());
    add(viewOf(rows));
    return rows;
  }

  /// RoPE (Su et al. 2021, §3.2), on one head's queries or keys: (time, head width).
  void rotate(View<T> vectors) const { turn(vectors, 1); }
  /// The transpose of a rotation is the same turn, backwards.
  void rotateBackward(View<T> gradient) const { turn(gradient, -1); }

  /// On one head's scores, (query, key). ALiBi (Press et al. 2022, §3) takes slope · distance off
  /// each, and T5 (Raffel et al. 2020, §2.1) adds the trained number of the offset's bucket.
  void biasScores(Index head, View<T> scores) const {
    if (!slopes_.empty()) {
      const auto slope = static_cast<T>(slopes_[head]);
      forEachOffset([&](Index query, Index key, int offset) {
        scores(query, key) -= slope * static_cast<T>(std::abs(offset));
      });
    }
    if (buckets_.empty()) return;
    forEachOffset([&](Index query, Index key, int offset) {
      scores(query, key) += trained_.buckets->value(head, buckets_[last_ + offset]);
    });
  }

  /// A bucket collects the gradient of every score that it was added to.
  void biasScoresBackward(Index head, const View<T>& gradient) const {
    if (buckets_.empty()) return;
    forEachOffset([&](Index query, Index key, int offset) {
      trained_.buckets->gradient(head, buckets_[last_ + offset]) += gradient(query, key);
    });
  }

 private:
  void lookUpRows(const Table& table) {
    added_.resize(time(), table.cols());
    for (Index token = 0; token < time(); ++token) {
      std::copy_n(rowOf(table, coordinates_[token]), table.cols(), rowOf(added_, token));
    }
  }

  [[nodiscard]] bool isTrained(Index token) const {
    return trained_.table != nullptr && coordinates_[token] < trained_.table->value.rows();
  }

  /// On a grid, the first half of the pairs turns with the row, and the second with the column.
  void measureAngles(const Rotary& axis, int side) {
    rotary_ = axis;
    if (side > 0)
      rotary_.frequencies.insert(rotary_.frequencies.end(), axis.frequencies.begin(),
                                 axis.frequencies.end());
    sines_.resize(time(), rotary_.pairs());
    cosines_.resize(time(), rotary_.pairs());
    for (Index token = 0; token < time(); ++token) {
      for (int pair = 0; pair < rotary_.pairs(); ++pair) {
        int place = coordinates_[token];
        if (side > 0) place = pair < axis.pairs() ? place / side : place % side;
        const Turn angle = rotary_.turn(place, pair);
        sines_(token, pair) = static_cast<T>(angle.sine);
        cosines_(token, pair) = static_cast<T>(angle.cosine);
      }
    }
  }

  void turn(View<T> vectors, T direction) const {
    for (Index token = 0; token < sines_.rows(); ++token) {
      for (int pair = 0; pair < rotary_.pairs(); ++pair) {
        rotary_.turnPair(rowOf(vectors, token), pair, direction * sines_(token, pair),
                         cosines_(token, pair));
      }
    }
  }

  template <class Visit>
  void forEachOffset(const Visit& visit) const {
    for (Index query = 0; query < time(); ++query) {
      for (Index key = 0; key < time(); ++key) {
        visit(query, key, coordinates_[key] - coordinates_[query]);
      }
    }
  }

  Coordinates coordinates_;
  int last_;
  PositionParameters<T> trained_;
  /// (time, width)
  Matrix<T> added_;
  Rotary rotary_;
  /// (time, pairs)
  Matrix<T> sines_;
  Matrix<T> cosines_;
  std::vector<double> slopes_;
  /// For each offset from −last_ to last_.
  std::vector<int> buckets_;
};

}  // namespace posenc
