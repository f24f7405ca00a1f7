#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <optional>
#include <string>
#include <vector>

#include "support/matrix.hpp"

// Teaches Embind to pass the core's containers as plain JavaScript values. Every conversion
// copies, so no caller ever holds WebAssembly memory.

namespace posenc::bindings {

using emscripten::val;

template <class Native>
struct Conversion;

template <>
struct Conversion<std::vector<double>> {
  static val toScript(const std::vector<double>& numbers) {
    return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice");
  }
  static std::vector<double> fromScript(const val& numbers) {
    return emscripten::convertJSArrayToNumberVector<double>(numbers);
  }
};

template <>
struct Conversion<std::vector<std::string>> {
  static val toScript(const std::vector<std::string>& texts) { return val::array(texts); }
  static std::vector<std::string> fromScript(const val& texts) {
    return emscripten::vecFromJSArray<std::string>(texts);
  }
};

template <>
struct Conversion<Table> {
  static val toScript(const Table& table) {
    val result = val::object();
    result.set("rows", table.rows());
    result.set("columns", table.cols());
    result.set("values",
               val(emscripten::typed_memory_view(table.size(), table.data())).call<val>("slice"));
    return result;
  }
  /// The caller has checked that the shape agrees with the values.
  static Table fromScript(const val& source) {
    Table table(source["rows"].as<int>(), source["columns"].as<int>());
    val(emscripten::typed_memory_view(table.size(), table.data()))
        .call<void>("set", source["values"]);
    return table;
  }
};

template <>
struct Conversion<std::optional<double>> {
  static val toScript(const std::optional<double>& number) {
    return number ? val(*number) : val::undefined();
  }
  static std::optional<double> fromScript(const val& number) {
    return number.isUndefined() ? std::nullopt : std::optional(number.as<double>());
  }
};

template <class Native>
struct ByConversion {
  using WireType = emscripten::EM_VAL;
  static WireType toWireType(const Native& native) {
    return Conversion<Native>::toScript(native).release_ownership();
  }
  static Native fromWireType(WireType handle) {
    return Conversion<Native>::fromScript(val::take_ownership(handle));
  }
};

}  // namespace posenc::bindings

namespace emscripten::internal {

template <>
struct BindingType<posenc::Table> : posenc::bindings::ByConversion<posenc::Table> {};
template <>
struct BindingType<std::vector<double>> : posenc::bindings::ByConversion<std::vector<double>> {};
template <>
struct BindingType<std::vector<std::string>>
    : posenc::bindings::ByConversion<std::vector<std::string>> {};
template <>
struct BindingType<std::optional<double>> : posenc::bindings::ByConversion<std::optional<double>> {
};

}  // namespace emscripten::internal
