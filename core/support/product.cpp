#include "support/product.hpp"

#include <utility>

#include "support/lanes.hpp"

namespace posenc {
namespace {

/// Entry (i, k) of the left factor is left[i · leftDown + k · leftAcross].
struct Strides {
  Index leftDown;
  Index leftAcross;
  Index rightDown;
};

/// Strides that are constants become offsets in the loads, which saves a fifth of the time.
struct PanelStrides {
  static constexpr Index leftDown = panelDepth;
  static constexpr Index leftAcross = 1;
  static constexpr Index rightDown = panelWidth;
};

template <class T, class Layout = Strides>
struct Product {
  const T* left;
  const T* right;
  Layout strides;
  /// What the sums start from; none means zero.
  const T* start;
  Index startDown;
  T* out;
  Index outDown;
  Index rows;
  Index depth;
  Index columns;
};

/// A tile of the result, summed in registers.
template <class Value, int Rows, int Across, class T, class Layout>
[[gnu::always_inline]] inline void tile(const Product<T, Layout>& p, Index row, Index column) {
  constexpr Index width = widthOf<Value, T>;
  Value sums[Rows][Across] = {};  // NOLINT(modernize-avoid-c-arrays)
  if (p.start != nullptr) {
    for (int i = 0; i < Rows; ++i) {
      const T* start = p.start + ((row + i) * p.startDown) + column;
      for (int j = 0; j < Across; ++j) sums[i][j] = load<Value>(start + (j * width));
    }
  }
  const T* left = p.left + (row * p.strides.leftDown);
  const T* right = p.right + column;
  for (Index k = 0; k < p.depth; ++k) {
    for (int i = 0; i < Rows; ++i) {
      const T factor = left[(i * p.strides.leftDown) + (k * p.strides.leftAcross)];
      for (int j = 0; j < Across; ++j)
        sums[i][j] += factor * load<Value>(right + (k * p.strides.rightDown) + (j * width));
    }
  }
  for (int i = 0; i < Rows; ++i) {
    T* out = p.out + ((row + i) * p.outDown) + column;
    for (int j = 0; j < Across; ++j) store(sums[i][j], out + (j * width));
  }
}

/// Fills as many whole tiles as fit from `first` on, and returns the first column left over.
template <class Value, int Rows, int Across, class T, class Layout>
Index fillColumns(const Product<T, Layout> p, Index first) {
  constexpr Index span = Across * widthOf<Value, T>;
  const Index end = first + ((p.columns - first) / span * span);
  if (end == first) return end;
  Index row = 0;
  for (; row + Rows <= p.rows; row += Rows) {
    for (Index column = first; column < end; column += span)
      tile<Value, Rows, Across>(p, row, column);
  }
  for (; row < p.rows; ++row) {
    for (Index column = first; column < end; column += span) tile<Value, 1, Across>(p, row, column);
  }
  return end;
}

template <class T>
void compute(const Product<T>& p) {
  // Eight sums and their operands are what fits in x86's sixteen registers.
  Index column = fillColumns<Lanes<T>, 4, 2>(p, 0);
  column = fillColumns<Lanes<T>, 4, 1>(p, column);
  fillColumns<T, 4, 1>(p, column);
}

template <class T, class Layout>
Product<T, Layout> productOf(const View<T>& left, const View<T>& right, View<T>& out, Into into,
                             Layout strides) {
  return {.left = left.data(),
          .right = right.data(),
          .strides = strides,
          .start = into == Into::add ? out.data() : nullptr,
          .startDown = out.outerStride(),
          .out = out.data(),
          .outDown = out.outerStride(),
          .rows = out.rows(),
          .depth = right.rows(),
          .columns = out.cols()};
}

template <class T>
Product<T> productOf(const View<T>& left, const View<T>& right, View<T>& out, Into into) {
  return productOf(left, right, out, into, Strides{left.outerStride(), 1, right.outerStride()});
}

}  // namespace

void multiplyPanel(const View<float>& left, const View<float>& right, View<float> out, Into into) {
  if (out.cols() == panelWidth)
    fillColumns<Lanes<float>, 4, 2>(productOf(left, right, out, into, PanelStrides{}), 0);
  else
    multiply(left, right, out, into);
}

template <class T>
void multiply(const View<T>& left, const View<T>& right, View<T> out, Into into) {
  compute(productOf(left, right, out, into));
}

template <class T>
void multiplyPlusRow(const View<T>& left, const View<T>& right, const T* row, View<T> out) {
  Product<T> product = productOf(left, right, out, Into::replace);
  product.start = row;
  product.startDown = 0;
  compute(product);
}

template <class T>
void multiplyTransposed(const View<T>& left, const View<T>& right, View<T> out, Into into) {
  Product<T> product = productOf(left, right, out, into);
  std::swap(product.strides.leftDown, product.strides.leftAcross);
  compute(product);
}

template <class T>
View<T> transposed(const View<T>& source, Buffer<T>& scratch) {
  View<T> out = scratch.shaped(source.cols(), source.rows());
  out = source.transpose();
  return out;
}

template void multiply(const View<float>&, const View<float>&, View<float>, Into);
template void multiply(const View<double>&, const View<double>&, View<double>, Into);
template void multiplyPlusRow(const View<float>&, const View<float>&, const float*, View<float>);
template void multiplyPlusRow(const View<double>&, const View<double>&, const double*,
                              View<double>);
template void multiplyTransposed(const View<float>&, const View<float>&, View<float>, Into);
template void multiplyTransposed(const View<double>&, const View<double>&, View<double>, Into);
template View<float> transposed(const View<float>&, Buffer<float>&);
template View<double> transposed(const View<double>&, Buffer<double>&);

}  // namespace posenc
