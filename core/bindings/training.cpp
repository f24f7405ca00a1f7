#include "analysis/spread.hpp"
#include "bindings/conversions.hpp"
#include "bindings/guard.hpp"
#include "figures/rope_reach.hpp"
#include "lab/experiment.hpp"
#include "model/skip_gram.hpp"

namespace posenc::bindings {

EMSCRIPTEN_BINDINGS(training) {
  using emscripten::function;
  using emscripten::value_object;

  value_object<ExperimentRequest> request("ExperimentRequest");
  ExperimentRequest::forEachOption(
      [&](const char* name, auto field) { request.field(name, field); });
  value_object<ExperimentData>("ExperimentData")
      .field("symbols", &ExperimentData::symbols)
      .field("text", &ExperimentData::text)
      .field("stride", &ExperimentData::stride)
      .field("table", &ExperimentData::table)
      .field("program", &ExperimentData::program);
  value_object<RopeScaling>("RopeScaling")
      .field("type", &RopeScaling::type)
      .field("factor", &RopeScaling::factor);
  value_object<Evaluation>("Evaluation")
      .field("accuracy", &Evaluation::accuracy)
      .field("loss", &Evaluation::loss)
      .field("byPosition", &Evaluation::byPosition);
  value_object<Prediction>("Prediction")
      .field("answers", &Prediction::answers)
      .field("targets", &Prediction::targets);
  value_object<Reading>("Reading")
      .field("attention", &Reading::attention)
      .field("probabilities", &Reading::probabilities);
  value_object<Spread>("Spread")
      .field("median", &Spread::median)
      .field("min", &Spread::min)
      .field("max", &Spread::max);

  emscripten::class_<Experiment>("Experiment")
      .function("train", guarded<&Experiment::train>)
      .function("evaluate", guarded<&Experiment::evaluate>)
      .function("evaluateRescaled", guarded<&Experiment::evaluateRescaled>)
      .function("rescale", guarded<&Experiment::rescale>)
      .function("probe", guarded<&Experiment::probe>)
      .function("predict", guarded<&Experiment::predict>)
      .function("attention", guarded<&Experiment::attention>)
      .function("reading", guarded<&Experiment::reading>)
      .function("clearestHeads", guarded<&Experiment::clearestHeads>)
      .function("weights", guarded<&Experiment::weights>)
      .function("loadWeights", guarded<&Experiment::loadWeights>)
      .function("positionTable", guarded<&Experiment::positionTable>)
      .function("longestEvaluation", &Experiment::longestEvaluation)
      .function("parameterCount", &Experiment::parameterCount);
  function("experiment", guarded<&makeExperiment>);
  function("experimentBytes", guarded<&experimentBytes>);
  function("ropeReach", guarded<&ropeReach>);
  function("spread", guarded<&spreadOf>);

  value_object<SkipGramRequest>("SkipGramRequest")
      .field("vocabulary", &SkipGramRequest::vocabulary)
      .field("dimensions", &SkipGramRequest::dimensions)
      .field("seed", &SkipGramRequest::seed);
  emscripten::class_<SkipGram>("SkipGram")
      .function("train", guarded<&SkipGram::train>)
      .function("vectors", guarded<&SkipGram::vectors>);
  function("skipGram", guarded<&makeSkipGram>);
}

}  // namespace posenc::bindings
