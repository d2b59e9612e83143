package qifa;

import java.lang.reflect.*;
import java.util.*;
import sun.misc.Signal;
import sun.misc.SignalHandler;

/** Runs a compiled program: `Launcher mode class [callIndex]`. */
public final class Launcher implements SignalHandler {
  private final Thread program = Thread.currentThread();

  public static void main(String[] args) throws ReflectiveOperationException {
    Signal.handle(new Signal("XCPU"), new Launcher());
    if (args[0].equals("traced")) Trace.attributeOutput();
    try {
      Class<?> type = Class.forName(args[1]);
      if (args.length > 2) Trace.report("result " + show(call(type, Integer.parseInt(args[2]))));
      else open(type.getDeclaredMethod("main", String[].class)).invoke(null, (Object) new String[0]);
    } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
      explain(wrapper.getCause());
    } catch (VirtualMachineError error) {
      explain(error);
    }
    System.out.flush();
  }

  @Override
  public void handle(Signal outOfTime) {
    Trace.report("stack" + Trace.pupilLines(program.getStackTrace()));
    Runtime.getRuntime().halt(1);
  }

  private static Object call(Class<?> type, int index) throws ReflectiveOperationException {
    Object instance = open(type.getDeclaredConstructor()).newInstance();
    return open(type.getDeclaredMethod("qifaCall", int.class)).invoke(instance, index);
  }

  private static <T extends AccessibleObject> T open(T member) {
    member.setAccessible(true);
    return member;
  }

  private static String show(Object value) {
    if (value instanceof String) return "\"" + value + "\"";
    if (value instanceof Character) return "'" + value + "'";
    if (value instanceof Collection) return show(((Collection<?>) value).toArray());
    if (value == null || !value.getClass().isArray()) return String.valueOf(value);
    StringJoiner items = new StringJoiner(", ", "[", "]");
    for (int i = 0; i < Array.getLength(value); i++) items.add(show(Array.get(value, i)));
    return items.toString();
  }

  private static void explain(Throwable error) {
    StackTraceElement[] stack = error.getStackTrace();
    int depth = Math.min(stack.length, 20);
    while (depth > 0 && !"Main.java".equals(stack[depth - 1].getFileName())) depth--;
    error.setStackTrace(Arrays.copyOf(stack, depth));
    Trace.report("stack" + Trace.pupilLines(stack));
    Trace.report("error " + error);
    System.out.flush();
    System.err.print("Exception in thread \"main\" ");
    error.printStackTrace();
    System.exit(1);
  }
}
