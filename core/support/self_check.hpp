#pragma once

namespace posenc {

/// Whether the SIMD kernel of product.hpp gives one known product. Some browsers have compiled SIMD
/// wrongly, with no error: https://github.com/WebKit/WebKit/pull/18827
bool passesSelfCheck();

}  // namespace posenc
