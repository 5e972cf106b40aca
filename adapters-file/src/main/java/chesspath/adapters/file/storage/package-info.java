/** Files and folders: finding inputs, reading boards, and writing without ever doing damage. */
@NullMarked
package chesspath.adapters.file.storage;

import org.jspecify.annotations.NullMarked;
