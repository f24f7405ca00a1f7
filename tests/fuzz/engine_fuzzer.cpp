// Calls every function that the bindings expose. Each must refuse, or give finite numbers.

#include <cstdio>
#include <cstdlib>

#include "analysis/principal_components.hpp"
#include "analysis/row_cosines.hpp"
#include "analysis/scorecard.hpp"
#include "analysis/similarity.hpp"
#include "analysis/spectrum.hpp"
#include "analysis/spread.hpp"
#include "decoder/decoder.hpp"
#include "decoder/summaries.hpp"
#include "diagnosis/diagnosis.hpp"
#include "encoding/grid.hpp"
#include "encoding/rope_scaling.hpp"
#include "encoding/score_biases.hpp"
#include "figures/attention_scores.hpp"
#include "figures/camera.hpp"
#include "figures/clocks.hpp"
#include "figures/exercises.hpp"
#include "figures/rope_reach.hpp"
#include "figures/sentence.hpp"
#include "figures/word_order.hpp"
#include "input.hpp"
#include "lab/experiment.hpp"
#include "lab/presets.hpp"
#include "model/skip_gram.hpp"
#include "quiz/practice.hpp"

namespace posenc::fuzz {
namespace {

void requireFinite(double value) {
  if (!std::isfinite(value)) std::abort();
}

void requireFinite(const std::vector<double>& values) {
  for (const double value : values) requireFinite(value);
}

void requireFinite(const Table& table) {
  for (Index i = 0; i < table.size(); ++i) requireFinite(table(i));
}

void table(Input& in) {
  requireFinite(positionTable(
      {in.encoding(), in.size(4), in.number(0), in.number(1), in.size(0), in.perhaps(1)}));
  requireFinite(gridTable({in.encoding(), in.size(9)}, in.size(3)));
}

void vector(Input& in) { requireFinite(positionVector(in.encoding(), in.number(3))); }

void cell(Input& in) {
  const Slips slips{in.ConsumeBool(), in.oneOf({"pair", "column", "unpaired"})};
  const CellArithmetic steps = explainSinusoid(in.encoding(), in.number(3), in.size(1), slips);
  requireFinite(std::vector{steps.divisor, steps.angle, steps.wavelength, steps.value});
}

void wave(Input& in) {
  requireFinite(sampledWave(in.encoding(), in.size(0), in.number(9), in.size(5)));
}

void rotation(Input& in) { requireFinite(rotated(in.numbers(12, 5), in.number(3), in.rotary())); }

void biases(Input& in) {
  const BucketRequest request{in.ConsumeBool(), in.number(32), in.number(128)};
  const int bucket = t5Bucket(in.number(-20), request);
  if (bucket < 0 || bucket >= request.buckets) std::abort();
  requireFinite(alibiSlopes(in.number(8)));
  requireFinite(alibiMap(in.size(4), in.size(8), in.size(0)));
  requireFinite(bucketMap(in.size(4)));
}

void ropeConfig(Input& in) {
  const RopeConfig config{in.oneOf({"default", "linear", "dynamic", "yarn", "llama3", "longrope"}),
                          in.number(paperBase),
                          in.size(4),
                          in.number(4096),
                          in.number(512),
                          in.perhaps(1e6),
                          in.perhaps(4),
                          in.perhaps(1),
                          in.number(32),
                          in.number(1),
                          in.number(1),
                          in.number(1),
                          in.ConsumeBool(),
                          in.number(1),
                          in.number(4)};
  const ScaledRope rope = scaledRope(config, in.numbers(4, 3), in.numbers(4, 3));
  requireFinite(rope.inverseFrequencies);
  requireFinite(rope.wavelengths);
  requireFinite(rope.attentionFactor);
}

/// Steps through work that is cut into pieces, and gives its result.
auto finish(auto work) {
  while (work.step() < 1) {
  }
  return work.result();
}

/// A pair that does not turn steadily has NaN for its frequency, which the page reads as null.
void requireSound(const Diagnosis& found) {
  for (const Hypothesis& hypothesis : found.hypotheses) requireFinite(hypothesis.base);
  for (const double frequency : found.measured.frequencies) {
    if (std::isinf(frequency)) std::abort();
  }
  requireFinite(found.measured.slopes);
}

void diagnosis(Input& in) {
  const Table given = in.table();
  requireSound(diagnose(given));
  requireFinite(differenceInWindow(given, in.number(0), in.number(1), in.number(0),
                                   in.number(static_cast<double>(given.cols())), in.number(100)));
}

void functionDiagnosis(Input& in) {
  Submission given{in.table()};
  given.input = in.ConsumeBool() ? in.table() : Table::Ones(given.table.rows(), given.table.cols());
  const auto tokens = static_cast<double>(given.table.rows());
  given.axes = in.ConsumeBool() ? std::vector{in.number(2), tokens / 2} : std::vector{tokens};
  given.positions = in.numbers(6, 4);
  given.timeAxis = in.perhaps(0);
  given.base = in.perhaps(paperBase);
  given.expect = in.oneOf({"", "table", "rope"});
  const Diagnosis found = finish(Diagnoser(std::move(given)));
  requireSound(found);
  requireFinite(found.effect);
  requireFinite(differenceInWindow(found.effect, in.number(0), in.number(1), in.number(0),
                                   in.number(40), in.number(paperBase)));
}

void analysis(Input& in) {
  const Table given = in.table();
  const Components components = principalComponents(given, in.size(1), in.ConsumeBool());
  requireFinite(components.coordinates);
  requireFinite(components.explained);
  requireFinite(compareRows(given, in.ConsumeBool() ? in.table() : given,
                            in.oneOf({"dot", "cosine", "distance"})));
  requireFinite(spectrumOf(given, in.size(1)));
  requireFinite(viewFrom(given, in.number(30), in.number(30)));
}

void largeTables(Input& in) {
  const Table given = in.table();
  requireFinite(finish(RowCosines(given)));
  requireFinite(finish(ComponentFinder(given, in.size(1))).coordinates);
  requireFinite(sinusoidCosines(positionTable({{"sinusoidal", in.size(5)}, in.size(6)})));
}

void ropeExercise(Input& in) {
  const Table given = normalTable(in.size(6), in.size(8), in.number(0));
  const RopeMeasures measures = measureRope(given, in.ConsumeBool() ? in.table() : given,
                                            in.ConsumeBool() ? in.table() : given);
  requireFinite(measures.scores);
  requireFinite(std::vector{measures.lengthChange, measures.diagonalChange, measures.scoreChange,
                            measures.shiftChange});
}

void idsExercise(Input& in) {
  const Table mask = in.table();
  const std::string slips = in.oneOf({"", "counts-padding", "restarts", "one-id", "first-row"});
  const Table ids = positionIds(mask, in.size(1), slips);
  requireFinite(ids);
  if (slips == "restarts" && slipsBehindIds(mask, ids).empty()) std::abort();
  slipsBehindIds(mask, in.table());
}

void dials(Input& in) {
  requireFinite(clockTraces(in.number(0.5), in.number(0), in.number(15), in.size(9)));
  requireFinite(clockHands(in.number(2.5)));
  const RotaryDials turned =
      rotaryDials(in.numbers(4, 3), in.numbers(4, 3), in.number(5), in.number(2), in.rotary());
  requireFinite(turned.queryDegrees);
  requireFinite(turned.degreesBetween);
}

void sentence(Input& in) {
  std::vector<std::string> words(in.ConsumeIntegralInRange(0, 6));
  for (std::string& word : words) word = in.ConsumeRandomLengthString(6);
  const Table embeddings = in.ConsumeBool() ? in.table() : untrainedEmbeddings(words, in.size(8));
  const Table positions = in.ConsumeBool() ? in.table() : embeddings;
  requireFinite(traceSentence(embeddings, positions).outputs);
  const auto order = in.ConsumeBool()
                         ? in.numbers(6, 6)
                         : shuffledOrder(in.size(static_cast<double>(embeddings.rows())),
                                         in.number(0), in.ConsumeBool());
  requireFinite(compareOrders(embeddings, positions, order).wordDifferences);
}

void lessonFigures(Input& in) {
  requireFinite(practiceProblem(in.number(0), in.number(1)).candidates);
  requireFinite(readingCosts(in.number(100)).scoreBytes);
  requireFinite(decayOf(in.encoding(), in.size(8)).products);
  requireFinite(scorecardOf(in.encoding(), in.size(8)).relative.curve);
  requireFinite(scorecardOfTable(in.table()).relative.curve);
  requireFinite(ropeReach(in.size(8), in.size(16), in.size(32),
                          {in.oneOf({"linear", "ntk", "yarn"}), in.number(2)}));
  requireFinite(slidingScores(in.numbers(4, 3), in.numbers(4, 3), in.size(1), in.size(4)).withRope);
}

void spread(Input& in) {
  if (std::isnan(spreadOf(in.numbers(5, 5)).median)) std::abort();
}

void experiment(Input& in) {
  const RotaryRequest rotary = in.rotary();
  const ExperimentRequest request{.scheme = in.oneOf(namesOf(presets())),
                                  .architecture = in.oneOf(namesOf(architectures)),
                                  .task = in.oneOf(namesOf(taskKinds)),
                                  .seed = in.number(0),
                                  .length = in.size(4),
                                  .batch = in.size(2),
                                  .width = in.size(8),
                                  .heads = in.size(2),
                                  .feedForward = in.perhaps(3),
                                  .layers = in.size(1),
                                  .causal = in.ConsumeBool(),
                                  .learningRate = in.number(0.01),
                                  .weightDecay = in.number(0.01),
                                  .base = rotary.base,
                                  .pairing = rotary.pairing,
                                  .rotaryDimensions = rotary.rotaryDimensions,
                                  .join = in.oneOf(namesOf(joins)),
                                  .embeddingScale = in.number(1)};
  const auto run = makeExperiment(
      request, {.symbols = in.size(5),
                .text = request.task == "text" ? in.numbers(120, 2) : std::vector<double>{},
                .stride = in.size(1),
                .table = request.scheme == "table" ? in.table() : Table(),
                .program = in.program()});
  requireFinite(run->train(in.size(2)));
  requireFinite(run->attention(in.numbers(8, 2), in.size(0), in.size(0)));
  requireFinite(run->predict(in.numbers(8, 2)).answers);
  requireFinite(run->positionTable(in.size(4)));
  requireFinite(run->evaluate(in.size(2), in.size(0)).loss);
  const RopeScaling scaling{in.oneOf({"linear", "ntk", "yarn"}), in.number(4)};
  requireFinite(run->evaluateRescaled(in.size(2), in.size(0), scaling).loss);
  run->rescale(scaling, in.size(4));
  requireFinite(run->train(1));
}

void lookingInside(Input& in) {
  const auto run = makeExperiment({.scheme = in.oneOf(namesOf(presets())),
                                   .architecture = in.oneOf(namesOf(architectures)),
                                   .task = in.oneOf(namesOf(taskKinds)),
                                   .length = in.size(4),
                                   .width = in.size(4),
                                   .heads = in.size(1),
                                   .layers = in.size(1),
                                   .causal = in.ConsumeBool()},
                                  {});
  Table weights = run->weights();
  weights(in.ConsumeIntegralInRange<Index>(0, weights.size() - 1)) =
      static_cast<float>(in.number(1));
  run->loadWeights(in.ConsumeBool() ? in.table() : weights);
  const Reading reading = run->reading(in.numbers(8, 2), in.numbers(8, 8));
  requireFinite(reading.attention);
  requireFinite(reading.probabilities);
  requireFinite(run->probe());
  requireFinite(run->clearestHeads());
}

void wordVectors(Input& in) {
  const auto model = makeSkipGram({in.size(5), in.size(4), in.number(0)}, in.numbers(40, 5));
  requireFinite(model->train(in.number(5000)));
  requireFinite(model->vectors());
}

void decoder(Input& in) {
  const auto model = makeDecoder({.symbols = in.size(5),
                                  .width = in.size(4),
                                  .layers = in.size(1),
                                  .heads = in.size(2),
                                  .keyValueHeads = in.size(1),
                                  .headWidth = in.size(2),
                                  .feedForward = in.size(3),
                                  .tableRows = in.size(0),
                                  .epsilon = in.number(1e-5),
                                  .activation = in.oneOf({"gelu", "gelu_new", "silu", "relu"}),
                                  .keepsMean = in.ConsumeBool(),
                                  .isGated = in.ConsumeBool(),
                                  .isParallel = in.ConsumeBool(),
                                  .isTied = in.ConsumeBool()});
  for (int left = in.ConsumeIntegralInRange(0, 6); left > 0; --left) {
    model->load(
        {in.oneOf({"embedding", "head", "table", "norm", "norm1", "inProj", "outProj", "linear1"}),
         in.size(0), in.ConsumeBool(), in.ConsumeBool(), in.size(0), in.size(0)},
        in.table());
  }
  const std::vector<double> tokens = in.numbers(200, 5);
  model->begin({tokens, in.ConsumeBool() ? in.numbers(6, 6) : tokens, in.numbers(2, 2),
                in.number(1), in.ConsumeBool()});
  const TextResult result = model->result();
  requireFinite(likeliestSymbols(result.logits, in.size(2)));
  requireFinite(blockLosses(result.losses, in.size(2)));
  requireFinite(headHabits(result.attention));
}

using Entry = Named<void (*)(Input&)>;

constexpr std::array entries{Entry{"table", table},
                             Entry{"vector", vector},
                             Entry{"cell", cell},
                             Entry{"wave", wave},
                             Entry{"rotation", rotation},
                             Entry{"biases", biases},
                             Entry{"ropeConfig", ropeConfig},
                             Entry{"diagnosis", diagnosis},
                             Entry{"functionDiagnosis", functionDiagnosis},
                             Entry{"analysis", analysis},
                             Entry{"largeTables", largeTables},
                             Entry{"ropeExercise", ropeExercise},
                             Entry{"idsExercise", idsExercise},
                             Entry{"dials", dials},
                             Entry{"sentence", sentence},
                             Entry{"lessonFigures", lessonFigures},
                             Entry{"spread", spread},
                             Entry{"experiment", experiment},
                             Entry{"lookingInside", lookingInside},
                             Entry{"decoder", decoder},
                             Entry{"wordVectors", wordVectors}};

/// One entry a process, or the slow ones would take all the time. With none named, it lists them.
const Entry& chosenEntry() {
  if (const char* name = std::getenv("POSENC_ENTRY")) return choose("entry", name, entries);
  for (const std::string& name : namesOf(entries)) std::puts(name.c_str());
  std::exit(0);
}

}  // namespace
}  // namespace posenc::fuzz

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  posenc::fuzz::chosenEntry();
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  posenc::fuzz::Input input(data, size);
  try {
    posenc::fuzz::chosenEntry().value(input);
  } catch (const posenc::EngineError& error) {
    if (error.problem().code.name().empty()) std::abort();
  }
  return 0;
}
