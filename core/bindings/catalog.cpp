#include <string>

#include "bindings/conversions.hpp"
#include "encoding/fixed_schemes.hpp"
#include "encoding/rope_scaling.hpp"
#include "encoding/score_biases.hpp"
#include "encoding/tables.hpp"
#include "lab/plan.hpp"
#include "model/skip_gram.hpp"
#include "support/limits.hpp"

namespace posenc::bindings {
namespace {

val publishedLimits() {
  val all = val::object();
  for (const Range& range : limits::published) {
    val entry = val::object();
    entry.set("min", range.min);
    entry.set("max", range.max);
    entry.set("whole", range.whole);
    all.set(std::string(range.argument), entry);
  }
  return all;
}

/// The build writes this out as TypeScript constants, so the page keeps no copy of its own.
val catalog() {
  val defaults = val::object();
  defaults.set("table", TableRequest{});
  defaults.set("buckets", BucketRequest{});
  defaults.set("experiment", ExperimentRequest{});
  defaults.set("skipGram", SkipGramRequest{});
  defaults.set("slips", Slips{});
  defaults.set("rope", RopeConfig{});

  val result = val::object();
  result.set("limits", publishedLimits());
  result.set("defaults", defaults);
  result.set("fixedSchemes", namesOf(fixedSchemes()));
  result.set("layouts", namesOf(layouts));
  result.set("pairings", namesOf(pairings));
  result.set("schemes", modelSchemes());
  result.set("tasks", namesOf(taskKinds));
  return result;
}

}  // namespace

EMSCRIPTEN_BINDINGS(catalog) { emscripten::function("catalog", &catalog); }

}  // namespace posenc::bindings
