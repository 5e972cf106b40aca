package chesspath.adapters.file.problem;

import java.util.List;

/**
 * Stands where some enemies and the word that spells them have been read, and gives them their
 * piece.
 */
record EnemyNaming(String word) implements InputPart {
  @Override
  public void read(Reading in) {
    List<Role> kinds = in.problem().input().speltEnemies();
    long number = in.values().number(word);
    if (number > kinds.size()) {
      in.values().reject("an enemy is spelt with more than one letter");
    } else {
      in.values().changeRole(Role.SPELT_ENEMY, kinds.get((int) number - 1));
    }
  }

  @Override
  public void write(Writing out) {}
}
