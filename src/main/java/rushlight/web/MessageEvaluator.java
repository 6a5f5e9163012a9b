package rushlight.web;

import org.jspecify.annotations.Nullable;
import org.thymeleaf.context.IExpressionContext;
import org.thymeleaf.standard.expression.IStandardVariableExpression;
import org.thymeleaf.standard.expression.IStandardVariableExpressionEvaluator;
import org.thymeleaf.standard.expression.StandardExpressionExecutionContext;
import rushlight.text.Language;
import rushlight.text.Message;

/** Turns each {@code ${…}} whose value is a {@link Message} into its text in one language. */
record MessageEvaluator(IStandardVariableExpressionEvaluator values, Language language)
    implements IStandardVariableExpressionEvaluator {
  @Override
  public @Nullable Object evaluate(
      IExpressionContext context,
      IStandardVariableExpression expression,
      StandardExpressionExecutionContext execution) {
    Object value = values.evaluate(context, expression, execution);
    return value instanceof Message message ? language.text(message) : value;
  }
}
