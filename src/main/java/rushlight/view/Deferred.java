package rushlight.view;

/** A model that is small to keep, and becomes its view only to be rendered. */
interface Deferred {
  Record view();
}
