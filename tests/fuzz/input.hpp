#pragma once

#include <fuzzer/FuzzedDataProvider.h>

#include <array>
#include <cmath>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "encoding/fixed_schemes.hpp"
#include "encoding/rotary.hpp"
#include "encoding/tables.hpp"

namespace posenc::fuzz {

/// The fuzzer's bytes as a caller's arguments: often plausible, so that they pass the checks.
class Input : public FuzzedDataProvider {
 public:
  using FuzzedDataProvider::FuzzedDataProvider;

  /// `usual` when the bytes run out.
  double number(double usual) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    constexpr std::array edges{0.0,        -1.0,     0.5,       1e-9,   1e-3,   1.5,
                               1e12,       1e15,     1e300,     0x1p24, 0x1p31, 0x1p31 - 1,
                               1 - 0x1p31, infinity, -infinity, missing};
    switch (ConsumeIntegral<std::uint8_t>() % 8) {
      case 1:
        return PickValueInArray(edges);
      case 2:
        return ConsumeIntegral<std::uint8_t>() % 20;
      case 3:
        return ConsumeIntegral<std::int32_t>();
      case 4:
        return std::pow(10, ConsumeFloatingPointInRange(-12.0, 16.0));
      default:
        return usual;
    }
  }

  /// For what sets the amount of work. Valid but large values would only slow the search.
  double size(double usual) {
    const double value = number(usual);
    return value > 40 && value <= 1e5 ? std::fmod(value, 40) : value;
  }

  std::optional<double> perhaps(double usual) {
    return ConsumeBool() ? std::optional(size(usual)) : std::nullopt;
  }

  std::string oneOf(const std::vector<std::string>& names) {
    const auto index = ConsumeIntegralInRange<std::size_t>(0, names.size());
    return index < names.size() ? names[index] : ConsumeRandomLengthString(8);
  }

  std::vector<double> numbers(int longest, int below) {
    std::vector<double> values(ConsumeIntegralInRange(0, longest));
    int next = 0;
    for (double& value : values) value = number(next++ % below);
    return values;
  }

  /// Mostly a formula that adds up: each operation comes after as many operands as it takes.
  std::vector<double> program() {
    std::vector<double> steps{1, 0};
    for (int left = ConsumeIntegralInRange(0, 6); left > 0; --left) {
      const auto code = ConsumeIntegralInRange<std::size_t>(0, formulaOperations().size() - 1);
      for (int more = 1; more < formulaOperations()[code].operands; ++more)
        steps.insert(steps.end(), {0, number(2)});
      steps.insert(steps.end(), {number(static_cast<double>(code)), 0});
    }
    return steps;
  }

  EncodingRequest encoding() {
    return {ConsumeBool() ? "formula" : oneOf(namesOf(fixedSchemes())),
            size(8),
            number(paperBase),
            oneOf(namesOf(layouts)),
            perhaps(30),
            program()};
  }

  RotaryRequest rotary() { return {oneOf(namesOf(pairings)), number(paperBase), perhaps(2)}; }

  /// A real table with some cells changed, which goes deeper than noise would.
  Table table() {
    Table table = ConsumeBool()
                      ? positionTable({encoding(), size(6), number(0)})
                      : Table::Zero(ConsumeIntegralInRange(0, 9), ConsumeIntegralInRange(0, 9));
    if (ConsumeBool()) table *= static_cast<float>(std::fmod(number(1), 1e30));
    for (int left = ConsumeIntegralInRange(0, 12); left > 0 && table.size() > 0; --left)
      table(ConsumeIntegralInRange<Index>(0, table.size() - 1)) = static_cast<float>(number(1));
    return table;
  }
};

}  // namespace posenc::fuzz
