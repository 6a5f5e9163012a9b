package rushlight.rules;

/** Where a campaign's handouts are found again. */
public final class Folio extends Entity {
  public static final Kind<Folio> KIND = new Kind<>("handouts", Folio::new);

  private Folio(Scene scene, String id) {
    super(scene, id);
  }

  public static Folio of(Scene scene) {
    return new Folio(scene, KIND.name());
  }

  @Override
  public String name() {
    return "Handouts";
  }
}
