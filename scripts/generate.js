// Writes the modules of src/ that are made at build time and not committed.
import './compile-schemas.js';
import './unicode-tables.js';
