package rushlight.text;

/** A piece of a rendered message: text, or the die of that name. */
public record Span(String text, boolean die, boolean dropped, boolean secret) {}
