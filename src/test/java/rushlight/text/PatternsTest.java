package rushlight.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** A mistake in a pattern would otherwise show only when its message does, which may be seldom. */
class PatternsTest {
  private static final Pattern PLACEHOLDER =
      Pattern.compile("\\{}|\\{\\d?, [a-z]|^[^\\\\(\\[]*\\{\\d}");

  /** Their arguments may hold braces, but are not messages. */
  private static final Pattern OTHER_CALLS =
      Pattern.compile(
          "(LOG|Pattern|LoggerFactory)\\..*|.*\\.(replace|matches|split|contains|equals|warn)\\w*");

  /** These supply their patterns' arguments themselves. */
  private static final Pattern FILLED_LATER = Pattern.compile("Rule\\..*|(Foes\\.)?announce|limit");

  private final List<String> faults = new ArrayList<>();
  private int checked;

  @Test
  void everyPatternInTheSourceParsesAndHasItsArguments() throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    try (Stream<Path> paths = Files.walk(Path.of("src/main/java"));
        var files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      var sources = files.getJavaFileObjectsFromPaths(paths.filter(Files::isRegularFile).toList());
      for (CompilationUnitTree unit :
          ((JavacTask) compiler.getTask(null, files, null, null, null, sources)).parse()) {
        new CallScanner().scan(unit, null);
      }
    }

    assertThat(faults).isEmpty();
    assertThat(checked).isGreaterThan(700);
  }

  private void check(List<? extends ExpressionTree> arguments, boolean filledLater) {
    for (int i = 0; i < arguments.size(); i++) {
      List<Integer> rest = Collections.nCopies(filledLater ? 20 : arguments.size() - i - 1, 1);
      literals(arguments.get(i))
          .filter(it -> PLACEHOLDER.matcher(it).find())
          .forEach(it -> render(it, rest));
    }
  }

  private void render(String pattern, List<Integer> arguments) {
    checked++;
    try {
      Language.ENGLISH.spans(Message.of(pattern).with(arguments));
      Language.ENGLISH.spans(Message.of(pattern).with(Collections.nCopies(arguments.size(), 2)));
    } catch (RuntimeException e) {
      faults.add(pattern + " with " + arguments.size() + " arguments: " + e);
    }
  }

  private static Stream<String> literals(ExpressionTree tree) {
    if (tree instanceof ConditionalExpressionTree either) {
      return Stream.concat(
          literals(either.getTrueExpression()), literals(either.getFalseExpression()));
    }
    return tree instanceof LiteralTree literal && literal.getValue() instanceof String text
        ? Stream.of(text)
        : Stream.empty();
  }

  private final class CallScanner extends TreeScanner<Void, Void> {
    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
      String method = call.getMethodSelect().toString();
      boolean filledLater =
          FILLED_LATER.matcher(method).matches()
              || (method.equals("Message.of") && call.getArguments().size() == 1);
      if (!OTHER_CALLS.matcher(method).matches()) {
        check(call.getArguments(), filledLater);
      }
      return super.visitMethodInvocation(call, unused);
    }

    @Override
    public Void visitNewClass(NewClassTree call, Void unused) {
      check(
          call.getArguments(),
          !call.getIdentifier().toString().matches("Refusal|Problem|BadNotation"));
      return super.visitNewClass(call, unused);
    }
  }
}
