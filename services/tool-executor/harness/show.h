/* QIFA_SHOW(expression) reports the value of a function-call test on descriptor 3. */
#include <stdio.h>

#ifdef __cplusplus
#include <sstream>
#include <string>
#include <type_traits>

template <class T> void qifa_write(std::ostream &out, const T &value) {
  if constexpr (std::is_convertible_v<T, std::string>) {
    out << '"' << value << '"';
  } else if constexpr (std::is_same_v<T, char>) {
    out << '\'' << value << '\'';
  } else if constexpr (std::is_scalar_v<T>) {
    out << value;
  } else {
    const char *separator = "";
    out << '[';
    for (const auto &item : value) {
      qifa_write(out << separator, item);
      separator = ", ";
    }
    out << ']';
  }
}

template <class T> void qifa_show(const T &value) {
  std::ostringstream out;
  out.precision(15);
  qifa_write(out << std::boolalpha, value);
  dprintf(3, "result %s\n", out.str().c_str());
}
#define QIFA_SHOW(...) qifa_show(__VA_ARGS__)

#else
static inline void qifa_integer(long long value) { dprintf(3, "result %lld\n", value); }
static inline void qifa_unsigned(unsigned long long value) { dprintf(3, "result %llu\n", value); }
static inline void qifa_real(double value) { dprintf(3, "result %.15g\n", value); }
static inline void qifa_letter(char value) { dprintf(3, "result '%c'\n", value); }
static inline void qifa_text(const char *value) { dprintf(3, "result \"%s\"\n", value); }
#define QIFA_SHOW(...)                                                                                            \
  _Generic((__VA_ARGS__), float: qifa_real, double: qifa_real, char: qifa_letter, char *: qifa_text,              \
      const char *: qifa_text, unsigned long: qifa_unsigned, unsigned long long: qifa_unsigned,                   \
      default: qifa_integer)(__VA_ARGS__)
#endif
