#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/errors.hpp"

namespace posenc {

template <class Value>
struct Named {
  std::string_view name;
  Value value;
};

template <class Entries>
std::vector<std::string> namesOf(const Entries& entries) {
  std::vector<std::string> names;
  names.reserve(entries.size());
  for (const auto& entry : entries) names.emplace_back(entry.name);
  return names;
}

/// The entry with this name, or a problem that lists the names there are.
template <class Entries>
const auto& choose(std::string_view argument, std::string_view name, const Entries& entries) {
  for (const auto& entry : entries) {
    if (entry.name == name) return entry;
  }
  throw EngineError(
      {.code = "unknown_choice", .argument = std::string(argument), .choices = namesOf(entries)});
}

}  // namespace posenc
