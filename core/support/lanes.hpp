#pragma once

#include <cstring>

#include "support/matrix.hpp"

namespace posenc {

template <class T>
struct LanesOf {
  // GCC drops the attribute from an alias declaration in a template.
  typedef T Type __attribute__((vector_size(16)));  // NOLINT(modernize-use-using)
};

/// One 128-bit SIMD register of T.
template <class T>
using Lanes = typename LanesOf<T>::Type;

/// How many numbers a `Value` holds: it is Lanes<T>, or a single T.
template <class Value, class T>
inline constexpr Index widthOf = sizeof(Value) / sizeof(T);  // NOLINT(bugprone-sizeof-expression)

template <class Value, class T>
Value load(const T* source) {
  Value value;
  std::memcpy(&value, source, sizeof value);
  return value;
}

template <class Value, class T>
void store(Value value, T* out) {
  std::memcpy(out, &value, sizeof value);
}

}  // namespace posenc
