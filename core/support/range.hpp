#pragma once

#include <limits>
#include <string_view>

#include "support/errors.hpp"

namespace posenc {

/// A number as the caller sent it. It stays a double until a Range has accepted it, so that NaN,
/// 2.5 or 2^32 + 1 cannot turn into some integer on the way.
using Unchecked = double;

/// The default of an argument that has none. No Range accepts it.
inline constexpr Unchecked missing = std::numeric_limits<double>::quiet_NaN();

/// The values that a named argument may take, both ends included.
struct Range {
  std::string_view argument;
  double min;
  double max;
  bool whole = true;

  [[nodiscard]] double number(Unchecked value) const;
  [[nodiscard]] int integer(Unchecked value) const { return static_cast<int>(number(value)); }
  /// For the size of a list.
  template <class Size>
  [[nodiscard]] int count(Size size) const {
    return integer(static_cast<double>(size));
  }
  [[noreturn]] void refuse(ProblemCode code) const;
  void require(Unchecked value) const { static_cast<void>(number(value)); }

  [[nodiscard]] constexpr Range from(double least) const { return {argument, least, max, whole}; }
  [[nodiscard]] constexpr Range upTo(double most) const {
    return {argument, min, most < max ? most : max, whole};
  }
  [[nodiscard]] constexpr Range named(std::string_view name) const {
    return {name, min, max, whole};
  }
};

}  // namespace posenc
