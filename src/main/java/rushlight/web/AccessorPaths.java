package rushlight.web;

import static java.util.stream.Collectors.toUnmodifiableMap;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.thymeleaf.context.IExpressionContext;
import org.thymeleaf.exceptions.TemplateProcessingException;
import org.thymeleaf.standard.expression.IStandardVariableExpression;
import org.thymeleaf.standard.expression.IStandardVariableExpressionEvaluator;
import org.thymeleaf.standard.expression.OGNLVariableExpressionEvaluator;
import org.thymeleaf.standard.expression.StandardExpressionExecutionContext;

/**
 * Follows paths such as {@code card.hp.text} or {@code card.tags().isEmpty()} directly, and leaves
 * every other expression to OGNL. Thymeleaf's own short cut knows getters but not records. With
 * OGNL alone, a table's regions take nearly twice as long to render.
 */
final class AccessorPaths implements IStandardVariableExpressionEvaluator {
  private static final Pattern PATH = Pattern.compile("[a-z]\\w*(\\.[a-z]\\w*(\\(\\))?)*");

  private final IStandardVariableExpressionEvaluator ognl =
      new OGNLVariableExpressionEvaluator(true);
  private final Map<String, List<String>> paths = new ConcurrentHashMap<>();
  private final Map<Class<?>, Map<String, Method>> accessors = new ConcurrentHashMap<>();

  @Override
  public @Nullable Object evaluate(
      IExpressionContext context,
      IStandardVariableExpression expression,
      StandardExpressionExecutionContext execution) {
    var path = paths.computeIfAbsent(expression.getExpression(), AccessorPaths::parse);
    if (path.isEmpty()
        || expression.getUseSelectionAsRoot()
        || execution.getPerformTypeConversion()) {
      return ognl.evaluate(context, expression, execution);
    }
    Object value = context.getVariable(path.get(0));
    for (int step = 1; step < path.size(); step++) {
      Method accessor = value == null ? null : accessorsOf(value).get(path.get(step));
      if (accessor == null) {
        return ognl.evaluate(context, expression, execution);
      }
      try {
        value = accessor.invoke(value);
      } catch (ReflectiveOperationException e) {
        throw new TemplateProcessingException("Could not read " + expression.getExpression(), e);
      }
    }
    return value;
  }

  private static List<String> parse(String expression) {
    return PATH.matcher(expression).matches()
        ? List.of(expression.replace("()", "").split("\\."))
        : List.of();
  }

  private Map<String, Method> accessorsOf(Object value) {
    if (value instanceof Record || value instanceof Enum) {
      return accessors.computeIfAbsent(value.getClass(), AccessorPaths::findAccessors);
    }
    return value instanceof Collection
        ? accessors.computeIfAbsent(Collection.class, AccessorPaths::findAccessors)
        : Map.of();
  }

  private static Map<String, Method> findAccessors(Class<?> type) {
    return Arrays.stream(type.getMethods())
        .filter(method -> method.getParameterCount() == 0 && method.getReturnType() != void.class)
        .filter(method -> method.getDeclaringClass() != Object.class && method.trySetAccessible())
        .collect(toUnmodifiableMap(Method::getName, method -> method, (first, bridge) -> first));
  }
}
