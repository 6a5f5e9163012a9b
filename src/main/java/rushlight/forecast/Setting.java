package rushlight.forecast;

import java.util.Map;

/**
 * The settings under which an encounter is forecast.
 *
 * @param morale whether foes roll their morale when it is due, and flee if it fails
 * @param parameters what has been typed for each, by its name; the rest stay as they are
 */
public record Setting(Readiness party, boolean morale, Map<String, String> parameters) {
  public static final Setting USUAL = new Setting(Readiness.AS_IT_STANDS, true, Map.of());

  public String valueOf(ForecastParameter parameter) {
    return parameters.getOrDefault(parameter.name(), parameter.usual());
  }
}
