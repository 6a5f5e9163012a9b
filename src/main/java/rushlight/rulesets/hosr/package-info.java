/** HOSR, by Pseudovolt: Macchiato Monsters crossed with Into the Odd and Maze Rats. */
@NullMarked
package rushlight.rulesets.hosr;

import org.jspecify.annotations.NullMarked;
