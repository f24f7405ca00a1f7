#pragma once

#include <functional>
#include <new>
#include <utility>

#include "support/errors.hpp"

// No exception may leave WebAssembly: one that does leaves the stack pointer where it was, and
// enough of them exhaust the stack. A problem is kept here, and the caller collects it.

namespace posenc::bindings {

Problem& lastProblem();

template <auto Function, class Result, class... Arguments>
struct Guard {
  static Result call(Arguments... arguments) {
    try {
      return std::invoke(Function, std::forward<Arguments>(arguments)...);
    } catch (const EngineError& error) {
      lastProblem() = error.problem();
    } catch (const std::bad_alloc&) {
      lastProblem() = {.code = "out_of_memory"};
    }
    return Result();
  }
};

template <auto Function, class Result, class... Arguments>
constexpr auto guardFor(Result (* /*function*/)(Arguments...)) {
  return &Guard<Function, Result, Arguments...>::call;
}

template <auto Method, class Result, class Class, class... Arguments>
constexpr auto guardFor(Result (Class::* /*method*/)(Arguments...)) {
  return &Guard<Method, Result, Class&, Arguments...>::call;
}

template <auto Method, class Result, class Class, class... Arguments>
constexpr auto guardFor(Result (Class::* /*method*/)(Arguments...) const) {
  return &Guard<Method, Result, const Class&, Arguments...>::call;
}

/// A function or method, in the form in which it is safe to bind.
template <auto Function>
inline constexpr auto guarded = guardFor<Function>(Function);

}  // namespace posenc::bindings
