// The C++ runtime would link all of printf to word a fatal error, which no reader of the page sees.
// NOLINTNEXTLINE(readability-identifier-naming, cert-dcl50-cpp): the runtime fixes this signature.
extern "C" [[noreturn]] void abort_message(const char* /*format*/, ...) { __builtin_trap(); }
