#include <string>

#include "bindings/conversions.hpp"
#include "encoding/fixed_schemes.hpp"
#include "encoding/rope_scaling.hpp"
#include "encoding/score_biases.hpp"
#include "encoding/tables.hpp"
#include "figures/clocks.hpp"
#include "lab/presets.hpp"
#include "lab/tasks.hpp"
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

/// For each scheme, the options that it reads, and its architecture if it picks one.
val publishedPresets() {
  val all = val::object();
  for (const Preset& preset : presets()) {
    val entry = val::object();
    entry.set("options", preset.options);
    for (const auto& [name, architecture] : architectures) {
      if (preset.architecture == architecture) entry.set("architecture", std::string(name));
    }
    all.set(std::string(preset.name), entry);
  }
  return all;
}

/// For each language, its words by token id, and the slots of each pattern's plainest form.
val publishedGrammars() {
  constexpr std::array<Named<Pattern>, 3> patterns{
      {{"active", Pattern::active}, {"passive", Pattern::passive}, {"won", Pattern::won}}};
  val all = val::object();
  for (const Lexicon& lexicon : lexicons) {
    const Grammar grammar(lexicon);
    val entry = val::object();
    entry.set("words", grammar.words());
    entry.set("negation", std::string(lexicon.negation));
    for (const auto& [name, pattern] : patterns) {
      val slots = val::array();
      for (const Grammar::Slot& slot : grammar.plainForm(pattern).slots) {
        val ids = val::array();
        for (const int id : slot) ids.call<void>("push", id);
        slots.call<void>("push", ids);
      }
      entry.set(std::string(name), slots);
    }
    all.set(std::string(lexicon.name), entry);
  }
  return all;
}

/// For each operation of a formula, its number in a program and how many operands it takes.
val publishedOperations() {
  val all = val::object();
  int code = 0;
  for (const FormulaOperation& operation : formulaOperations()) {
    all.set(std::string(operation.name), val::array(std::vector{code++, operation.operands}));
  }
  return all;
}

val publishedConstants() {
  val all = val::object();
  all.set("longestByDefault", limits::longestByDefault);
  all.set("longestInLengths", limits::longestInLengths);
  all.set("clockCount", clockCount);
  all.set("sentenceBoundary", SkipGram::boundary);
  return all;
}

/// The build writes this out as TypeScript constants, so the page keeps no copy of its own.
val catalog() {
  val defaults = val::object();
  defaults.set("table", TableRequest{});
  defaults.set("buckets", BucketRequest{});
  defaults.set("experiment", ExperimentRequest{});
  defaults.set("who", whoDefaults());
  defaults.set("rotary", RotaryRequest{});
  defaults.set("skipGram", SkipGramRequest{});
  defaults.set("slips", Slips{});
  defaults.set("rope", RopeConfig{});

  val result = val::object();
  result.set("limits", publishedLimits());
  result.set("constants", publishedConstants());
  result.set("engineProblemCodes",
             std::vector<std::string>(problemCodes.begin(), problemCodes.end()));
  result.set("defaults", defaults);
  result.set("fixedSchemes", namesOf(fixedSchemes()));
  result.set("layouts", namesOf(layouts));
  result.set("pairings", namesOf(pairings));
  result.set("joins", namesOf(joins));
  result.set("formulaOperations", publishedOperations());
  result.set("schemes", namesOf(presets()));
  result.set("presets", publishedPresets());
  result.set("architectures", namesOf(architectures));
  result.set("tasks", namesOf(taskKinds));
  result.set("grammars", publishedGrammars());
  return result;
}

}  // namespace

EMSCRIPTEN_BINDINGS(catalog) { emscripten::function("catalog", &catalog); }

}  // namespace posenc::bindings
