#include "lab/experiment.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_all.hpp>
#include <numeric>

#include "helpers.hpp"
#include "lab/presets.hpp"

// AddressSanitizer's own interface; GCC does not ship its header.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void*,
                                                                  std::size_t),
                                                         void (*)(const volatile void*));
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();
// NOLINTEND(bugprone-reserved-identifier)

namespace posenc::testing {
namespace {

int& allocations() {
  static int count = 0;
  return count;
}

ExperimentRequest small(const std::string& scheme) {
  return {.scheme = scheme,
          .length = scheme.ends_with("2d") ? 4.0 : 6.0,
          .batch = 2,
          .width = 8,
          .heads = 2};
}

ExperimentData withTable() {
  return {.table = Table::Identity(16, 8), .program = programOf({"p", "j", "*", "sin"})};
}

std::vector<int> answersTo(TaskKind kind, int length) {
  std::vector<int> tokens(length);
  std::iota(tokens.begin(), tokens.end(), 0);
  std::vector<int> targets(length);
  Task(kind, 10, 4, {}).answer(tokens, targets);
  return targets;
}

}  // namespace

TEST_CASE("each task asks for what its name says") {
  CHECK(answersTo(TaskKind::previous, 4) == std::vector{-1, 0, 1, 2});
  CHECK(answersTo(TaskKind::reverse, 4) == std::vector{3, 2, 1, 0});
  CHECK(answersTo(TaskKind::text, 4) == std::vector{1, 2, 3, -1});
  CHECK(answersTo(TaskKind::above, 9) == std::vector{-1, -1, -1, 0, 1, 2, 3, 4, 5});
  const std::vector<int> records = answersTo(TaskKind::form, 8);
  CHECK(std::ranges::is_permutation(records, std::vector{0, 1, 2, 3, 4, 5, 6, 7}));
  CHECK(!std::ranges::is_sorted(records));
  for (int slot = 0; slot < 4; ++slot) CHECK(records[slot + 4] == records[slot] + 4);
}

TEST_CASE("the shortest forms still move something") {
  std::vector<int> tokens(GENERATE(2, 3, 4));
  std::iota(tokens.begin(), tokens.end(), 0);
  std::vector<int> targets(tokens.size());
  Task(TaskKind::form, 10, static_cast<int>(tokens.size()), {}).answer(tokens, targets);
  CHECK(targets != tokens);
}

TEST_CASE("training windows never touch the held-out text, and start at records") {
  Text text{std::vector<int>(103), 4};
  std::iota(text.tokens.begin(), text.tokens.end(), 0);
  const Task task(TaskKind::text, 103, 7, text);
  Random random(0, "windows");
  Examples examples;
  task.draw(random, Split::training, 300, 7, examples);
  CHECK(std::ranges::max(examples.targets) == 79);
  task.draw(random, Split::heldOut, 300, 7, examples);
  CHECK(std::ranges::min(examples.tokens) == 80);
  for (std::size_t at = 0; at < examples.tokens.size(); ++at) {
    REQUIRE(examples.targets[at] == examples.tokens[at] + 1);
    if (at % 7 == 0) REQUIRE(examples.tokens[at] % 4 == 0);
  }
}

TEST_CASE("evaluation and slicing never change the training that follows") {
  const ExperimentRequest request = small(GENERATE(from_range(namesOf(presets()))));
  const auto watched = makeExperiment(request, withTable());
  watched->train(3);
  watched->evaluate(16, 2);
  watched->predict({1, 2, 3, 1});
  watched->train(1);
  CHECK(watched->train(4) == makeExperiment(request, withTable())->train(8));
}

TEST_CASE("a step allocates nothing") {
  static const int hooked = __sanitizer_install_malloc_and_free_hooks(
      [](const volatile void*, std::size_t) { ++allocations(); }, [](const volatile void*) {});
  REQUIRE(hooked != 0);
  const int atFirst = allocations();
  const auto experiment =
      makeExperiment(small(GENERATE(from_range(namesOf(presets())))), withTable());
  experiment->train(1);
  experiment->evaluate(16, 0);
  const int before = allocations();
  experiment->train(3);
  const int after = allocations();
  CHECK(before > atFirst);
  CHECK(after == before);
}

TEST_CASE("the memory bound holds, and a default model is far under 32 MB") {
  const ExperimentRequest request{.scheme = GENERATE("learned", "rope", "lstm"),
                                  .layers = GENERATE(1.0, 3.0)};
  const std::size_t before = __sanitizer_get_current_allocated_bytes();
  const auto experiment = makeExperiment(request, {});
  experiment->train(1);
  experiment->predict(std::vector<double>(experiment->longestEvaluation()));
  const auto used = static_cast<double>(__sanitizer_get_current_allocated_bytes() - before);
  CHECK(used < experimentBytes(request, {}));
  CHECK(experimentBytes(request, {}) < 8e6);
}

TEST_CASE("only the rows that training reaches leave their starting values") {
  const auto learned = makeExperiment(small("learned"), {});
  const auto frozen = makeExperiment(small("random"), {});
  const Table start = learned->positionTable(12);
  learned->train(5);
  frozen->train(5);
  CHECK(frozen->positionTable(12) == start);
  for (int row = 0; row < 12; ++row)
    CHECK((learned->positionTable(12).row(row) == start.row(row)) == (row >= 6));
}

TEST_CASE("a run that diverges stops and stays stopped") {
  ExperimentRequest request = small("learned");
  request.learningRate = 100;
  const auto experiment = makeExperiment(request, {});
  CHECK(problemIn([&] { experiment->train(100); }).code.name() == "diverged");
  CHECK(problemIn([&] { experiment->evaluate(6, 0); }).code.name() == "diverged");
}

TEST_CASE("settings that cannot work are refused with the reason") {
  const auto problem = [](const ExperimentRequest& request, std::size_t textSize = 0) {
    return problemIn([&] { makeExperiment(request, {.text = std::vector<double>(textSize)}); });
  };
  CHECK(problem({.scheme = "none", .width = 6, .heads = 4}).choices ==
        std::vector<std::string>{"1", "2", "3", "6"});
  CHECK(problem({.scheme = "rope", .width = 4, .heads = 4}).code.name() == "head_too_narrow");
  CHECK(problem({.scheme = "none", .task = "text"}, 164).code.name() == "too_little_text");
  CHECK(problem({.scheme = "none", .task = "text"}, 165).code.name().empty());
  CHECK(problem({.scheme = "none", .length = 128, .batch = 128, .width = 128, .layers = 4})
            .code.name() == "too_much_memory");
  CHECK(problem({.scheme = "none", .layers = 5}).argument == "layers");
  CHECK(problem({.scheme = "rope", .architecture = "lstm"}).code.name() == "needs_attention");
  CHECK(problem({.scheme = "none", .task = "above", .length = 24}).code.name() == "not_a_square");
  CHECK(problem({.scheme = "rope2d", .length = 17}).max == 25);
  CHECK(problem({.scheme = "rope2d", .width = 8}).code.name() == "head_too_narrow");
  CHECK(problem({.scheme = "learned", .width = 9, .heads = 3, .join = "concatenate"}).code.name() ==
        "cannot_split");
  CHECK(problem({.scheme = "sinusoidal2d", .width = 6, .heads = 3, .join = "concatenate"}).max ==
        4);
  CHECK(problem({.scheme = "formula"}).code.name() == "no_formula");
  CHECK(problem({.scheme = "gru"}).choices == namesOf(presets()));
}

}  // namespace posenc::testing
