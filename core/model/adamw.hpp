#pragma once

#include <cmath>
#include <vector>

#include "model/parameters.hpp"

namespace posenc {

struct AdamWSettings {
  double learningRate;
  double weightDecay;
  double beta1 = 0.9;
  double beta2 = 0.999;
  double epsilon = 1e-8;
};

/// AdamW (Loshchilov and Hutter 2019, algorithm 2). With running means m of each parameter's
/// gradient and v of its square, both corrected for starting at zero:
///
///   value ← value · (1 − rate · decay) − rate · m / (√v + ε)
template <class T>
class AdamW {
 public:
  AdamW(Parameters<T>& parameters, const AdamWSettings& settings)
      : parameters_(parameters),
        settings_(settings),
        means_(parameters.count()),
        squares_(parameters.count()) {}

  /// Moves the parameters, and clears their gradients for the next step.
  void step() {
    ++steps_;
    const auto beta1 = static_cast<T>(settings_.beta1);
    const auto beta2 = static_cast<T>(settings_.beta2);
    const auto gain1 = static_cast<T>(1 - settings_.beta1);
    const auto gain2 = static_cast<T>(1 - settings_.beta2);
    const auto epsilon = static_cast<T>(settings_.epsilon);
    const auto kept = static_cast<T>(1 - (settings_.learningRate * settings_.weightDecay));
    const auto rate =
        static_cast<T>(settings_.learningRate / (1 - std::pow(settings_.beta1, steps_)));
    const auto unbias = static_cast<T>(1 / (1 - std::pow(settings_.beta2, steps_)));
    T* mean = means_.data();
    T* square = squares_.data();
    for (Parameter<T>& parameter : parameters_.all()) {
      T* value = parameter.value.data();
      T* gradient = parameter.gradient.data();
      const Index size = parameter.value.size();
#pragma omp simd
      for (Index i = 0; i < size; ++i) {
        mean[i] = (beta1 * mean[i]) + (gain1 * gradient[i]);
        square[i] = (beta2 * square[i]) + (gain2 * gradient[i] * gradient[i]);
        value[i] = (value[i] * kept) - (rate * mean[i] / (std::sqrt(square[i] * unbias) + epsilon));
        gradient[i] = 0;
      }
      mean += size;
      square += size;
    }
  }

 private:
  Parameters<T>& parameters_;
  AdamWSettings settings_;
  std::vector<T> means_;
  std::vector<T> squares_;
  int steps_ = 0;
};

}  // namespace posenc
