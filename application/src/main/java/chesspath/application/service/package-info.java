/**
 * One service for each use case, with its parts in a package for each job. Only the code that wires
 * a program together needs the services, and nothing else needs the parts.
 */
@NullMarked
package chesspath.application.service;

import org.jspecify.annotations.NullMarked;
