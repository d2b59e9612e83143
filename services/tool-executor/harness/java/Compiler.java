package qifa;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import java.io.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.util.ElementFilter;
import javax.tools.*;

/**
 * Compiles the sources on stdin, each `folder NUL mode NUL text NUL`, whatever their classes are called. Prints
 * `folder mainClass callClass` for each that compiled, with `-` for a class that it lacks.
 * It is started ahead of need and warms itself until a job arrives.
 */
public final class Compiler {
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  private static final StandardJavaFileManager FILES = JAVAC.getStandardFileManager(null, Locale.ROOT, UTF_8);
  private static final String REHEARSAL =
      "import java.util.*; class A { public static void main(String[] a) { Scanner in = new Scanner(System.in);"
          + " List<Integer> l = new ArrayList<>(); for (int i = in.nextInt(); i > 0; i--) l.add(in.nextInt());"
          + " l.sort((x, y) -> y - x); System.out.println(\"n\" + l.size()); System.out.printf(\"%d\", 1); } }";

  public static void main(String[] args) throws IOException {
    for (int i = 0; i < 3 && System.in.available() == 0; i++) compile(".rehearsal", REHEARSAL);
    String[] fields = new String(System.in.readAllBytes(), UTF_8).split("\0", -1);
    for (int i = 0; i + 2 < fields.length; i += 3) {
      String source = fields[i + 2];
      if (fields[i + 1].equals("traced")) source = Instrumenter.instrument(task(".", source, problem -> {}), source);
      String entries = compile(fields[i], source);
      if (entries != null) System.out.println(fields[i] + " " + entries);
    }
  }

  /** The classes to start from, or null after an error. */
  private static String compile(String folder, String source) throws IOException {
    Files.createDirectories(Path.of(folder));
    DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
    JavacTask task = task(folder, source, problems);
    Iterable<? extends Element> types = task.analyze();
    String entries = classWith("main", task, types) + " " + classWith("qifaCall", task, types);
    if (problems.getDiagnostics().stream().noneMatch(Compiler::isError)) task.generate();
    for (Diagnostic<?> problem : problems.getDiagnostics()) if (isError(problem)) System.err.println(problem);
    return problems.getDiagnostics().stream().anyMatch(Compiler::isError) ? null : entries;
  }

  private static boolean isError(Diagnostic<?> problem) {
    return problem.getKind() == Diagnostic.Kind.ERROR;
  }

  private static String classWith(String name, JavacTask task, Iterable<? extends Element> elements) {
    for (TypeElement type : ElementFilter.typesIn(elements)) {
      for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
        if (method.getSimpleName().contentEquals(name)
            && method.getParameters().size() == 1
            && method.getModifiers().contains(Modifier.STATIC) == name.equals("main"))
          return task.getElements().getBinaryName(type).toString();
      }
      String nested = classWith(name, task, type.getEnclosedElements());
      if (!nested.equals("-")) return nested;
    }
    return "-";
  }

  private static JavacTask task(String folder, String source, DiagnosticListener<JavaFileObject> listener) {
    JavaFileObject file =
        new SimpleJavaFileObject(URI.create("string:///Main.java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return source;
          }

          @Override
          public String getName() {
            return "Main.java";
          }

          @Override
          public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
          }
        };
    // Inline concatenation spares each program the 30 ms of linking the dynamic kind.
    List<String> options = List.of("-d", folder, "-proc:none", "-Xmaxerrs", "10", "-XDstringConcat=inline");
    return (JavacTask) JAVAC.getTask(null, FILES, listener, options, null, List.of(file));
  }
}
