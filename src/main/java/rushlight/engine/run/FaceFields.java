package rushlight.engine.run;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import rushlight.engine.api.Step;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;

/**
 * Stores a list of faces in a thing's fields. The first three are parallel lists. The others list
 * the names of the faces that have that flag.
 */
record FaceFields(
    Field<List<String>> names,
    Field<List<Integer>> sides,
    Field<List<Integer>> values,
    Field<List<String>> foes,
    Field<List<String>> real,
    Field<List<String>> rerolled) {
  static FaceFields under(String key) {
    return new FaceFields(
        Field.lines(key + ".names", "Dice").secret(),
        Field.numbers(key + ".sides", "Sides").secret(),
        Field.numbers(key + ".values", "Faces").secret(),
        Field.lines(key + ".foes", "The foes'").secret(),
        Field.lines(key + ".real", "Typed in").secret(),
        Field.lines(key + ".rerolled", "Re-rolled").secret());
  }

  void store(Step step, Entity on, List<Face> faces) {
    step.set(on, names, named(faces, face -> true));
    step.set(on, sides, faces.stream().map(Face::sides).toList());
    step.set(on, values, faces.stream().map(Face::value).toList());
    step.set(on, foes, named(faces, face -> face.side() == Side.FOES));
    step.set(on, real, named(faces, Face::real));
    step.set(on, rerolled, named(faces, Face::rerolled));
  }

  List<Face> on(Entity thing) {
    return IntStream.range(0, thing.get(names).size()).mapToObj(i -> face(thing, i)).toList();
  }

  private Face face(Entity thing, int i) {
    String name = thing.get(names).get(i);
    return new Face(
        name,
        thing.get(sides).get(i),
        thing.get(values).get(i),
        thing.get(foes).contains(name) ? Side.FOES : Side.PARTY,
        thing.get(real).contains(name),
        thing.get(rerolled).contains(name));
  }

  private static List<String> named(List<Face> faces, Predicate<Face> which) {
    return faces.stream().filter(which).map(Face::name).toList();
  }
}
