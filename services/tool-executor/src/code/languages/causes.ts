import type { Cause } from "#contracts/code";

/** Patterns over a tool's message. The first that matches names the cause. */
type Table = [RegExp, Cause][];

export const causeOf = (table: Table, message: string): Cause | undefined =>
  table.find(([pattern]) => pattern.test(message))?.[1];

export const PYTHON_SYNTAX: Table = [
  [/IndentationError|TabError/, "indentation"],
  [/expected ':'/, "missing_colon"],
  [/unterminated|EOL while/, "unclosed_string"],
  [/never closed|unmatched|does not match opening|unexpected EOF/, "unbalanced_brackets"],
  [/meant '=='/, "assignment_as_comparison"],
];

export const PYTHON_RUNTIME: Table = [
  [/^MemoryError/, "too_much_memory"],
  [/^OSError.*(No space left|File too large)/, "too_much_output"],
  [/^EOFError/, "missing_input"],
  [/^ZeroDivisionError/, "division_by_zero"],
  [/^IndexError/, "index_out_of_range"],
  [/^KeyError/, "missing_key"],
  [/^UnboundLocalError/, "uninitialised"],
  [/^NameError/, "unknown_name"],
  [/^(ModuleNotFound|Import)Error/, "unknown_library"],
  [/^RecursionError/, "endless_recursion"],
  [/^AssertionError/, "failed_assertion"],
  [/^(Type|Attribute)Error.*NoneType/, "null_value"],
  [/^AttributeError/, "unknown_member"],
  [/^TypeError.*format string|^ValueError.*format (code|spec|char)/i, "bad_format"],
  [/^TypeError.*(positional argument|keyword argument|arguments?, got|arguments? \()/, "wrong_arguments"],
  [/^TypeError/, "wrong_type"],
  [/^ValueError.*(invalid literal|could not convert|values to unpack)/, "unreadable_input"],
  [/^(Permission|BlockingIO)Error|Read-only file system|Network is unreachable|can't start new thread/, "not_allowed"],
];

export const GCC_COMPILE: Table = [
  [/undefined reference to .main'/, "missing_main"],
  [/No such file/, "unknown_library"],
  [/missing terminating/, "unclosed_string"],
  [
    /at end of input|expected '[)\]}]'|expected declaration before '}'|expected identifier or '\(' before|before '[)\]]' token/,
    "unbalanced_brackets",
  ],
  [/expected .*';'/, "missing_semicolon"],
  [/has no member|is not a member|request for member/, "unknown_member"],
  [/undeclared|not declared|undefined reference|unknown type name|does not name a type/, "unknown_name"],
  [/redeclar|redefinition|conflicting (types|declaration)/, "declared_twice"],
  [/too (few|many) arguments|no matching function/, "wrong_arguments"],
  [/lvalue required as left operand/, "assignment_as_comparison"],
  [
    /invalid (conversion|operands|types)|cannot convert|incompatible|no match for|not an integer|subscripted|array type/,
    "wrong_type",
  ],
];

export const GCC_RUNTIME: Table = [
  [
    /bad_alloc|bad_array_new_length|allocation-size-too-big|out of memory|exceeds maximum supported size/,
    "too_much_memory",
  ],
  [/division by zero/, "division_by_zero"],
  [
    /out of bounds|buffer-(over|under)flow|out_of_range|Assertion '(__n|__pos|!this->empty|!empty)/,
    "index_out_of_range",
  ],
  [/null pointer/, "null_value"],
  [/without returning a value/, "missing_return"],
  [/AddressSanitizer|double free|free\(\)|stack smashing/, "invalid_memory"],
  [/Assertion/, "failed_assertion"],
  [/what\(\): +sto/, "unreadable_input"],
  [/terminate called|runtime error/, "exception"],
];

export const JAVA_COMPILE: Table = [
  [/';' expected/, "missing_semicolon"],
  [/unclosed (string|character)/, "unclosed_string"],
  [/reached end of file|'[)(\]{}]'.* expected|class, interface/, "unbalanced_brackets"],
  [/package .* does not exist/, "unknown_library"],
  [/cannot find symbol/, "unknown_name"],
  [/already defined/, "declared_twice"],
  [/might not have been initialized/, "uninitialised"],
  [/missing return/, "missing_return"],
  [/cannot be applied|no suitable/, "wrong_arguments"],
  [/int cannot be converted to boolean/, "assignment_as_comparison"],
  [/incompatible types|bad operand|incomparable|cannot be dereferenced|array required/, "wrong_type"],
];

export const JAVA_RUNTIME: Table = [
  [/native thread/, "not_allowed"],
  [/OutOfMemoryError/, "too_much_memory"],
  [/by zero/, "division_by_zero"],
  [/OutOfBounds|NegativeArraySize/, "index_out_of_range"],
  [/NullPointer/, "null_value"],
  [/InputMismatch|NumberFormat/, "unreadable_input"],
  [/^java\.util\.\w*Format\w*Exception/, "bad_format"],
  [/StackOverflow/, "endless_recursion"],
  [/ClassCast/, "wrong_type"],
  [/AssertionError/, "failed_assertion"],
];
