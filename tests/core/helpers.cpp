#include "helpers.hpp"

#include <catch2/catch_test_macros.hpp>
#include <fstream>
#include <limits>

#include "encoding/formula.hpp"
#include "support/choice.hpp"

namespace posenc::testing {

Json referenceCases(const std::string& name) {
  Json cases =
      Json::parse(std::ifstream(std::string(TEST_DATA) + "/" + name + ".json")).at("cases");
  REQUIRE(!cases.empty());
  return cases;
}

Matrix<double> rowFrom(const std::vector<double>& values) {
  return Eigen::Map<const Matrix<double>>(values.data(), 1, std::ssize(values));
}

Matrix<double> matrixFrom(const Json& rows) {
  if (!rows.at(0).is_array()) return rowFrom(rows.get<std::vector<double>>());
  Matrix<double> matrix(std::ssize(rows), std::ssize(rows.at(0)));
  for (Index row = 0; row < matrix.rows(); ++row) {
    matrix.row(row) = rowFrom(rows.at(row).get<std::vector<double>>());
  }
  return matrix;
}

double largestGap(const Matrix<double>& actual, const Matrix<double>& expected) {
  const bool sameShape = actual.rows() == expected.rows() && actual.cols() == expected.cols();
  if (!sameShape || actual.hasNaN() || expected.hasNaN()) {
    return std::numeric_limits<double>::infinity();
  }
  return (actual - expected).cwiseAbs().maxCoeff();
}

std::vector<double> programOf(const std::vector<std::string>& names) {
  std::vector<double> program;
  for (const std::string& name : names) {
    const auto code = &choose("operation", name, formulaOperations()) - formulaOperations().data();
    program.insert(program.end(), {static_cast<double>(code), 0});
  }
  return program;
}

Problem problemIn(const std::function<void()>& call) {
  try {
    call();
  } catch (const EngineError& error) {
    return error.problem();
  }
  return {};
}

}  // namespace posenc::testing
