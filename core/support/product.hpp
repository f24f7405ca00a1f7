#pragma once

#include <cstdint>

#include "support/matrix.hpp"

// The model's matrices are small, and Eigen spends much of a product on packing them. This kernel
// works in place. `npm run bench -- product` compares the two.

namespace posenc {

enum class Into : std::uint8_t { replace, add };

/// A panel of a large matrix is 16 KB, half of a small first-level cache.
inline constexpr Index panelDepth = 256;
inline constexpr Index panelWidth = 16;

/// As `multiply`, where rows start `panelDepth` apart in `left` and `panelWidth` apart in `right`.
void multiplyPanel(const View<float>& left, const View<float>& right, View<float> out, Into into);

// Each of these exists for float and double.

/// out (m, n) ← left (m, k) · right (k, n)
template <class T>
void multiply(const View<T>& left, const View<T>& right, View<T> out, Into into);

/// out (m, n) ← left (m, k) · right (k, n), plus `row` (n) in every row
template <class T>
void multiplyPlusRow(const View<T>& left, const View<T>& right, const T* row, View<T> out);

/// out (m, n) ← left (k, m)ᵀ · right (k, n)
template <class T>
void multiplyTransposed(const View<T>& left, const View<T>& right, View<T> out, Into into);

template <class T>
View<T> transposed(const View<T>& source, Buffer<T>& scratch);

}  // namespace posenc
