/**
 * Problem files. One description drives reading an input, writing an answer, reading somebody's
 * answer and writing cases, so that the four cannot disagree. This package has the file itself and
 * the input.
 */
@NullMarked
package chesspath.adapters.file.problem;

import org.jspecify.annotations.NullMarked;
