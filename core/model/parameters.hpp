#pragma once

#include <cmath>
#include <list>
#include <string>

#include "support/matrix.hpp"
#include "support/random.hpp"

// Model code is generic in its scalar: the product runs it in float, and the tests in double too,
// where it can be held to PyTorch's float64 results and to finite differences.

namespace posenc {

template <class T>
struct Parameter {
  std::string name;
  Matrix<T> value;
  Matrix<T> gradient;
};

/// Owns a model's trainable numbers. Starting values depend only on the seed and the parameter's
/// name, so two models start alike wherever they have the same parts.
template <class T>
class Parameters {
 public:
  explicit Parameters(int seed) : seed_(seed) {}

  [[gnu::cold]] Parameter<T>& constant(const std::string& name, Index rows, Index columns,
                                       T value) {
    all_.push_back(
        {name, Matrix<T>::Constant(rows, columns, value), Matrix<T>::Zero(rows, columns)});
    return all_.back();
  }

  /// Uniform within ±1/√inputs, as PyTorch starts its linear layers.
  [[gnu::cold]] Parameter<T>& forInputs(const std::string& name, Index rows, Index columns,
                                        Index inputs) {
    Parameter<T>& parameter = constant(name, rows, columns, 0);
    Random random(seed_, name);
    const double bound = 1 / std::sqrt(static_cast<double>(inputs));
    for (Index i = 0; i < parameter.value.size(); ++i) {
      parameter.value(i) = static_cast<T>(random.within(bound));
    }
    return parameter;
  }

  [[gnu::cold]] Parameter<T>& normal(const std::string& name, Index rows, Index columns,
                                     double stddev) {
    Parameter<T>& parameter = constant(name, rows, columns, 0);
    Random random(seed_, name);
    for (Index i = 0; i < parameter.value.size(); ++i) {
      parameter.value(i) = static_cast<T>(stddev * random.normal());
    }
    return parameter;
  }

  [[nodiscard]] std::list<Parameter<T>>& all() { return all_; }

  [[nodiscard]] Index count() const {
    Index total = 0;
    for (const Parameter<T>& parameter : all_) total += parameter.value.size();
    return total;
  }

 private:
  int seed_;
  // A list, because layers keep references into it.
  std::list<Parameter<T>> all_;
};

}  // namespace posenc
