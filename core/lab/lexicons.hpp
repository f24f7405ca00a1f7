#pragma once

#include <array>
#include <string_view>

namespace posenc {

/// One language's words for the task `who`. Each field is a list of words, parted by spaces.
struct Lexicon {
  /// The language's BCP 47 tag.
  std::string_view name;
  /// The token that ends a sentence of each pattern, and at which the model answers.
  std::string_view questions;
  std::string_view yesAndNo;
  std::string_view article;
  std::string_view nouns;
  std::string_view adjectives;
  bool adjectiveFirst;
  std::string_view adverbs;
  std::string_view verbs;
  std::string_view participles;
  std::string_view was;
  /// Ends with the article, or holds it.
  std::string_view byThe;
  std::string_view team;
  std::string_view activities;
  std::string_view win;
  /// What each clause's verb needs before it, if anything.
  std::string_view auxiliary;
  std::string_view negation;
  std::string_view but;
};

/// The Portuguese nouns are all masculine. With both genders, "mordida pelo" would tell who bit
/// from the words alone.
inline constexpr std::array<Lexicon, 2> lexicons{{
    {.name = "en",
     .questions = "who? won?",
     .yesAndNo = "yes no",
     .article = "the",
     .nouns = "dog man cat woman fox girl wolf king",
     .adjectives = "old young small",
     .adjectiveFirst = true,
     .adverbs = "today yesterday",
     .verbs = "bit saw chased helped",
     .participles = "bitten seen chased helped",
     .was = "was",
     .byThe = "by the",
     .team = "team",
     .activities = "rest train attack shine",
     .win = "win",
     .auxiliary = "did",
     .negation = "not",
     .but = "but"},
    {.name = "pt-BR",
     .questions = "quem? venceu?",
     .yesAndNo = "sim não",
     .article = "o",
     .nouns = "cão homem gato menino leão urso lobo rei",
     .adjectives = "velho jovem pequeno",
     .adjectiveFirst = false,
     .adverbs = "hoje ontem",
     .verbs = "mordeu viu seguiu ajudou",
     .participles = "mordido visto seguido ajudado",
     .was = "foi",
     .byThe = "pelo",
     .team = "time",
     .activities = "descansou treinou atacou brilhou",
     .win = "venceu",
     .auxiliary = "",
     .negation = "não",
     .but = "mas"},
}};

}  // namespace posenc
