package rushlight.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.regex.Pattern;
import org.thymeleaf.IEngineConfiguration;
import org.thymeleaf.templateresolver.AbstractConfigurableTemplateResolver;
import org.thymeleaf.templateresource.ITemplateResource;
import org.thymeleaf.templateresource.StringTemplateResource;
import rushlight.text.Language;

/**
 * Loads a template, drops its comments and indentation, and translates it. That happens once, and
 * so never touches users' text. As in a Java text block, a backslash joins a line to the next.
 */
final class TemplateLoader extends AbstractConfigurableTemplateResolver {
  private static final Pattern UNSENT =
      Pattern.compile("(?s)<!--/\\*.*?\\*/-->|\\\\\\n\\s*|(?<=\\n)\\s+");

  private final TemplateTranslator translator;

  TemplateLoader(Language language) {
    translator = new TemplateTranslator(language);
  }

  @Override
  protected ITemplateResource computeTemplateResource(
      IEngineConfiguration configuration,
      String owner,
      String template,
      String resourceName,
      String encoding,
      Map<String, Object> attributes) {
    var source = new String(Resources.read("templates/" + template + ".html"), UTF_8);
    return new StringTemplateResource(
        translator.translate(UNSENT.matcher(source.strip()).replaceAll("")));
  }
}
