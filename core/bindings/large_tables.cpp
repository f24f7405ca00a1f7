#include <memory>
#include <utility>

#include "analysis/principal_components.hpp"
#include "analysis/row_cosines.hpp"
#include "bindings/conversions.hpp"
#include "bindings/guard.hpp"
#include "diagnosis/diagnosis.hpp"

namespace posenc::bindings {
namespace {

template <class Work, class... Arguments>
std::unique_ptr<Work> start(Arguments... arguments) {
  return std::make_unique<Work>(std::forward<Arguments>(arguments)...);
}

/// Work that is done in pieces: `step` until it returns 1, then take the `result`.
template <class Work>
emscripten::class_<Work> inPieces(const char* name) {
  emscripten::class_<Work> work(name);
  work.function("step", guarded<&Work::step>).function("result", guarded<&Work::result>);
  return work;
}

}  // namespace

EMSCRIPTEN_BINDINGS(largeTables) {
  using emscripten::function;

  inPieces<Diagnoser>("Diagnoser").function("differenceRows", guarded<&Diagnoser::differenceRows>);
  inPieces<ComponentFinder>("ComponentFinder");
  inPieces<RowCosines>("RowCosines");

  function("startDiagnosis", guarded<&start<Diagnoser, Table>>);
  function("startComponents", guarded<&start<ComponentFinder, Table, Unchecked>>);
  function("startRowCosines", guarded<&start<RowCosines, const Table&>>);
  function("sinusoidCosines", guarded<&sinusoidCosines>);
}

}  // namespace posenc::bindings
