#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "support/errors.hpp"
#include "support/matrix.hpp"

namespace posenc::testing {

using Json = nlohmann::json;

/// The cases of a file in tests/data.
Json referenceCases(const std::string& name);

/// From a list of rows; a flat list gives one row.
Matrix<double> matrixFrom(const Json& rows);
Matrix<double> rowFrom(const std::vector<double>& values);

/// Infinite when the shapes differ or a value is NaN.
double largestGap(const Matrix<double>& actual, const Matrix<double>& expected);

/// A formula from its operations, in postfix order.
std::vector<double> programOf(const std::vector<std::string>& names);

/// The problem that the call ends in; its code is empty if there is none.
Problem problemIn(const std::function<void()>& call);

}  // namespace posenc::testing
