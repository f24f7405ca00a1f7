#include "model/skip_gram.hpp"

#include "bindings/conversions.hpp"
#include "bindings/guard.hpp"

namespace posenc::bindings {

EMSCRIPTEN_BINDINGS(skipGram) {
  emscripten::value_object<SkipGramRequest>("SkipGramRequest")
      .field("vocabulary", &SkipGramRequest::vocabulary)
      .field("dimensions", &SkipGramRequest::dimensions)
      .field("seed", &SkipGramRequest::seed);
  emscripten::class_<SkipGram>("SkipGram")
      .function("train", guarded<&SkipGram::train>)
      .function("vectors", guarded<&SkipGram::vectors>);
  emscripten::function("skipGram", guarded<&makeSkipGram>);
}

}  // namespace posenc::bindings
