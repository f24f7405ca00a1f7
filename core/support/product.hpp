#pragma once

#include <cstdint>

#include "support/matrix.hpp"

namespace posenc {

enum class Into : std::uint8_t { replace, add };

/// out (m, n) ← left (m, k) · right (k, n)
template <class T>
void multiply(const View<T>& left, const View<T>& right, View<T> out, Into into) {
  if (into == Into::replace) out.setZero();
  out.noalias() += left * right;
}

/// out (m, n) ← left (k, m)ᵀ · right (k, n)
template <class T>
void multiplyTransposed(const View<T>& left, const View<T>& right, View<T> out, Into into) {
  if (into == Into::replace) out.setZero();
  out.noalias() += left.transpose() * right;
}

template <class T>
View<T> transposed(const View<T>& source, Buffer<T>& scratch) {
  View<T> out = scratch.shaped(source.cols(), source.rows());
  out = source.transpose();
  return out;
}

}  // namespace posenc
