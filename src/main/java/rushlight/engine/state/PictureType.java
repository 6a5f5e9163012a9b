package rushlight.engine.state;

import com.google.errorprone.annotations.CompileTimeConstant;
import java.util.regex.Pattern;
import rushlight.engine.api.Refusal;
import rushlight.text.Message;

/**
 * The id of a picture that the campaign keeps, or nothing.
 *
 * @param widget what it is for, which decides how large it is kept
 */
public record PictureType(String widget) implements Type<String> {
  public static final PictureType PORTRAIT = new PictureType("portrait");
  public static final PictureType LARGE = new PictureType("picture");

  private static final Pattern ID = Pattern.compile("pic[0-9a-f]{29}");

  public static boolean isId(Object value) {
    return value instanceof String text && ID.matcher(text).matches();
  }

  public Field<String> field(String key, @CompileTimeConstant String label) {
    return Field.of(key, Message.of(label), this, "");
  }

  @Override
  public String parse(String typed, Message label) {
    Refusal.unless(typed.isEmpty() || isId(typed), "{} needs a picture to be chosen.", label);
    return typed;
  }

  @Override
  public boolean fits(Object stored) {
    return isId(stored);
  }
}
