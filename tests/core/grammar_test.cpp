#include "lab/grammar.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <set>
#include <sstream>

#include "model/cross_entropy.hpp"

using namespace posenc;

namespace {

std::string answerTo(const Grammar& grammar, const std::string& sentence) {
  const std::vector<std::string>& words = grammar.words();
  std::vector<int> tokens;
  std::istringstream stream(sentence);
  for (std::string word; stream >> word;) {
    tokens.push_back(static_cast<int>(std::ranges::find(words, word) - words.begin()));
  }
  const int answer = grammar.answer(tokens);
  return answer == ignored ? "" : words[answer];
}

}  // namespace

TEST_CASE("the grammar answers as a speaker would") {
  const Grammar english(lexicons[0]);
  CHECK(answerTo(english, "the dog bit the man who?") == "dog");
  CHECK(answerTo(english, "today the old dog was bitten by the small man who?") == "man");
  CHECK(answerTo(english, "the team did not train but did win won?") == "yes");
  CHECK(answerTo(english, "the team did train but did not win today won?") == "no");
  CHECK(answerTo(english, "dog the bit the man who?").empty());
  const Grammar portuguese(lexicons[1]);
  CHECK(answerTo(portuguese, "o cão velho mordeu o homem ontem quem?") == "cão");
  CHECK(answerTo(portuguese, "o cão foi mordido pelo homem quem?") == "homem");
  CHECK(answerTo(portuguese, "o time não treinou mas venceu venceu?") == "sim");
  CHECK(answerTo(portuguese, "o time treinou mas não venceu venceu?") == "não");
}

TEST_CASE("no bag of words tells its answer, so neither does gender") {
  const Grammar grammar(lexicons[GENERATE(0, 1)]);
  Random random(1, "test");
  Examples twins;
  for (int draw = 0; draw < 500; ++draw) {
    grammar.draw(random, draw % 2 == 0 ? Split::training : Split::heldOut, 1, twins);
    const auto second = twins.tokens.begin() + twins.time;
    REQUIRE(twins.time <= Grammar::longest);
    REQUIRE(std::is_permutation(twins.tokens.begin(), second, second, twins.tokens.end()));
    REQUIRE(twins.targets[twins.time - 1] != ignored);
    REQUIRE(twins.targets.back() != ignored);
    REQUIRE(twins.targets[twins.time - 1] != twins.targets.back());
  }
}

TEST_CASE("training never draws a held-out pair of nouns") {
  const Grammar grammar(lexicons[GENERATE(0, 1)]);
  const auto pairsOf = [&](Split split) {
    Random random(2, "test");
    Examples twins;
    std::set<std::set<int>> pairs;
    for (int draw = 0; draw < 1000; ++draw) {
      grammar.draw(random, split, 1, twins);
      // Twins' answers are their two nouns, or yes and no.
      if (twins.targets.back() > 1)
        pairs.insert({twins.targets[twins.time - 1], twins.targets.back()});
    }
    return pairs;
  };
  const auto trained = pairsOf(Split::training);
  const auto heldOut = pairsOf(Split::heldOut);
  CHECK(trained.size() + heldOut.size() == 8 * 7 / 2);
  CHECK(heldOut.size() == 8);
  for (const auto& pair : heldOut) CHECK_FALSE(trained.contains(pair));
}
