#pragma once

#include <functional>
#include <utility>

// No exception may leave WebAssembly: one that does leaves the stack pointer where it was, and
// enough of them exhaust the stack. A problem is kept here, and the caller collects it.

namespace posenc::bindings {

/// Keeps the exception being handled as the last problem. One copy serves every guard.
void keepProblem();

template <auto Function, class Result, class... Arguments>
struct Guard {
  static Result call(Arguments... arguments) {
    try {
      return std::invoke(Function, std::forward<Arguments>(arguments)...);
    } catch (...) {
      keepProblem();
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
