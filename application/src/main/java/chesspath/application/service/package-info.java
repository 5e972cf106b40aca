/** The use cases at work. Only the code that wires a program together needs to know them. */
@NullMarked
package chesspath.application.service;

import org.jspecify.annotations.NullMarked;
