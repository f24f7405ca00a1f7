#include "analysis/spread.hpp"
#include "bindings/conversions.hpp"
#include "bindings/guard.hpp"
#include "lab/experiment.hpp"

namespace posenc::bindings {

EMSCRIPTEN_BINDINGS(lab) {
  using emscripten::function;
  using emscripten::value_object;

  value_object<ExperimentRequest>("ExperimentRequest")
      .field("scheme", &ExperimentRequest::scheme)
      .field("task", &ExperimentRequest::task)
      .field("seed", &ExperimentRequest::seed)
      .field("symbols", &ExperimentRequest::symbols)
      .field("length", &ExperimentRequest::length)
      .field("batch", &ExperimentRequest::batch)
      .field("width", &ExperimentRequest::width)
      .field("heads", &ExperimentRequest::heads)
      .field("feedForward", &ExperimentRequest::feedForward)
      .field("layers", &ExperimentRequest::layers)
      .field("causal", &ExperimentRequest::causal)
      .field("learningRate", &ExperimentRequest::learningRate)
      .field("weightDecay", &ExperimentRequest::weightDecay)
      .field("rotary", &ExperimentRequest::rotary)
      .field("stride", &ExperimentRequest::stride);
  value_object<Evaluation>("Evaluation")
      .field("accuracy", &Evaluation::accuracy)
      .field("loss", &Evaluation::loss)
      .field("byPosition", &Evaluation::byPosition);
  value_object<Prediction>("Prediction")
      .field("answers", &Prediction::answers)
      .field("targets", &Prediction::targets);
  value_object<Spread>("Spread")
      .field("median", &Spread::median)
      .field("min", &Spread::min)
      .field("max", &Spread::max);

  emscripten::class_<Experiment>("Experiment")
      .function("train", guarded<&Experiment::train>)
      .function("evaluate", guarded<&Experiment::evaluate>)
      .function("predict", guarded<&Experiment::predict>)
      .function("attention", guarded<&Experiment::attention>)
      .function("positionTable", guarded<&Experiment::positionTable>)
      .function("longestEvaluation", &Experiment::longestEvaluation)
      .function("parameterCount", &Experiment::parameterCount);
  function("experiment", guarded<&makeExperiment>);
  function("experimentBytes", guarded<&experimentBytes>);
  function("spread", guarded<&spreadOf>);
}

}  // namespace posenc::bindings
