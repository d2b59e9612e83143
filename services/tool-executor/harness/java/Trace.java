package qifa;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.util.BitSet;

/** The report on descriptor 3: lines that ran, the line behind each piece of output, and where the program stopped. */
public final class Trace {
  private static final int MAX_WRITES = 2000;
  private static final BitSet COVERED = new BitSet();
  private static OutputStream report;

  public static void hit(int line) {
    if (COVERED.get(line)) return;
    COVERED.set(line);
    report("covered " + line);
  }

  static synchronized void report(String line) {
    try {
      if (report == null) report = new FileOutputStream("/dev/fd/3");
      report.write((line.replace('\n', ' ') + "\n").getBytes(UTF_8));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  /** The program's own lines on the stack, innermost first. */
  static String pupilLines(StackTraceElement[] stack) {
    StringBuilder lines = new StringBuilder();
    for (StackTraceElement frame : stack) {
      if ("Main.java".equals(frame.getFileName()) && lines.length() < 40) lines.append(' ').append(frame.getLineNumber());
    }
    return lines.toString();
  }

  static void attributeOutput() {
    OutputStream attributed =
        new FileOutputStream(FileDescriptor.out) {
          private int writes;

          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            if (++writes <= MAX_WRITES) report("write " + length + pupilLines(new Throwable().getStackTrace()));
            super.write(bytes, offset, length);
          }

          @Override
          public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
          }
        };
    System.setOut(new PrintStream(attributed, true, UTF_8));
  }
}
