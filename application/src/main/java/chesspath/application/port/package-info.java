/**
 * What adapters implement. A plug-in provides {@link chesspath.application.port.InputFormat} or
 * {@link chesspath.application.port.ReportFormat} through {@link java.util.ServiceLoader}. No
 * method of an object that an adapter returns is called by two threads at once, unless it says so.
 */
@NullMarked
package chesspath.application.port;

import org.jspecify.annotations.NullMarked;
