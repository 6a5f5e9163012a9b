package rushlight.guards;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rushlight.engine.state.Entity;
import rushlight.library.read.Paste;
import rushlight.rulesets.hosr.HosrTable;
import rushlight.web.Download;
import rushlight.web.Names;

class PlainTextTest extends HosrTable {
  @ParameterizedTest
  @ValueSource(strings = {"\u200B", "\u00A0\u200D", "\u3164", "\u2800", "\uFE0F", "\0"})
  void aNameThatShowsNothingIsNoName(String typed) {
    table.edit(thorn, Entity.NAME, typed).isRefused("cannot be empty");
    assertThatThrownBy(() -> Names.tidy(typed, 40)).hasMessage("Type a name.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"می\u200Cخواهم", "👩\u200D🌾", "हिन्दी", "?"})
  void marksAndJoinersInANameAreKept(String typed) {
    table.edit(thorn, Entity.NAME, typed).now();

    assertThat(thorn.name()).isEqualTo(typed).isEqualTo(Names.tidy(typed, 40));
  }

  @Test
  void controlCharactersAreDroppedFromBoxesAndPastes() {
    table.edit(thorn, Entity.NAME, "\uFEFFTho\0rn\u000BOak\u001B").now();

    assertThat(thorn.name()).isEqualTo("Thorn Oak");
    assertThat(Paste.read("Ha\u0007g: 3 HP, 9 STR, claw (d6)".getBytes(UTF_8)).get(0).name())
        .isEqualTo("Hag");
  }

  @Test
  void aFileIsNamedInAnyScript() {
    assertThat(Download.json("हिन्दी कहानी").file()).isEqualTo("हिन्दी-कहानी.json");
    assertThat(Download.json("../Cafe\u0301: 2\u202E").file()).isEqualTo("Cafe\u0301-2.json");
    assertThat(Download.json("❤\uFE0F").file()).isEqualTo("export.json");
  }
}
