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

/// The parts come one by one, since Embind would copy a whole Submission, tables and all.
std::unique_ptr<Diagnoser> startDiagnosis(Table table, Table input, std::vector<double> axes,
                                          std::vector<double> positions,
                                          std::optional<double> timeAxis,
                                          std::optional<double> base) {
  return std::make_unique<Diagnoser>(Submission{std::move(table), std::move(input), std::move(axes),
                                                std::move(positions), timeAxis, base});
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

  inPieces<Diagnoser>("Diagnoser");
  inPieces<ComponentFinder>("ComponentFinder");
  inPieces<RowCosines>("RowCosines");

  function("startDiagnosis", guarded<&startDiagnosis>);
  function("differenceInWindow", guarded<&differenceInWindow>);
  function("startComponents", guarded<&start<ComponentFinder, Table, Unchecked>>);
  function("startRowCosines", guarded<&start<RowCosines, const Table&>>);
  function("sinusoidCosines", guarded<&sinusoidCosines>);
}

}  // namespace posenc::bindings
