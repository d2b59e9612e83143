/* Linked into every C and C++ program. Reports on descriptor 3 where the program stopped and, when built with
   QIFA_TRACED, which code wrote each piece of output. Addresses become lines on the host's next step. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <unwind.h>
#ifdef __cplusplus
#include <ext/stdio_sync_filebuf.h>
#include <iostream>
extern "C" {
#endif

enum { REPORT = 3, MAX_FRAMES = 32, MAX_WRITES = 2000 };

extern char __executable_start, etext;
void __gcov_dump(void);

struct line {
  char text[64 + MAX_FRAMES * 20];
  int length, frames;
};

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *context, void *data) {
  struct line *line = (struct line *)data;
  int interrupted = 0;
  char *address = (char *)_Unwind_GetIPInfo(context, &interrupted);
  /* A return address points past its call, which may be the next line. */
  if (!interrupted) address--;
  if (address >= &__executable_start && address < &etext)
    line->length += sprintf(line->text + line->length, " %p", (void *)address);
  return ++line->frames < MAX_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void report_stack(const char *format, size_t value) {
  struct line line;
  line.frames = 0;
  line.length = sprintf(line.text, format, value);
  _Unwind_Backtrace(add_frame, &line);
  dprintf(REPORT, "%s\n", line.text);
}

static void report_end_of_input(void) {
  if (feof(stdin)) dprintf(REPORT, "eof\n");
}

static void on_fatal_signal(int number) {
  fflush_unlocked(stdout);
#ifdef __cplusplus
  std::cout.flush();
#endif
#ifdef QIFA_TRACED
  __gcov_dump();
#endif
  report_end_of_input();
  report_stack("stack", 0);
  raise(number);
}

/* The sanitisers abort, so that every kind of crash reaches the one handler above. */
const char *__asan_default_options(void) {
  return "abort_on_error=1:detect_leaks=0:symbolize=0:print_legend=0:handle_segv=0:handle_sigfpe=0:handle_sigbus=0:"
         "use_sigaltstack=0:quarantine_size_mb=16:alloc_dealloc_mismatch=0:malloc_context_size=0";
}
const char *__ubsan_default_options(void) { return "abort_on_error=1:symbolize=0"; }

#ifdef QIFA_TRACED
static ssize_t write_attributed(void *unused, const char *bytes, size_t size) {
  static int writes;
  if (++writes <= MAX_WRITES) report_stack("write %zu", size);
  return syscall(SYS_write, 1, bytes, size);
}

/* Stands in for std::ios::sync_with_stdio, which would send cout around the stream above. */
int __wrap__ZNSt8ios_base15sync_with_stdioEb(int unused) { return 1; }

static void open_output(void) {
  cookie_io_functions_t functions = {NULL, write_attributed, NULL, NULL};
  stdout = fopencookie(NULL, "w", functions);
  setvbuf(stdout, NULL, _IONBF, 0);
#ifdef __cplusplus
  static std::ios_base::Init streams;
  std::cout.rdbuf(new __gnu_cxx::stdio_sync_filebuf<char>(stdout));
#endif
}
#else
/* Line by line, so that what was printed survives a kill. */
static void open_output(void) { setvbuf(stdout, NULL, _IOLBF, 0); }
#endif

__attribute__((constructor(101))) static void start(void) {
  static char handler_stack[1 << 17];
  static struct sigaction action;
  const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGXCPU};
  stack_t stack = {handler_stack, 0, sizeof handler_stack};
  sigaltstack(&stack, NULL);
  action.sa_handler = on_fatal_signal;
  action.sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER;
  for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) sigaction(fatal[i], &action, NULL);
  open_output();
  atexit(report_end_of_input);
}

#ifdef __cplusplus
}
#endif
