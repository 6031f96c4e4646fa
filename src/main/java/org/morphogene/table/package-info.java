/**
 * Tables and JSON, in and out. Start at {@code Table} or {@code TableReader} to read, and at {@code
 * TableWriter} or {@code Json} to write. Every file is written through {@code AtomicFile}.
 */
package org.morphogene.table;
