/* Empty: the compiler falls back to this file when no precompiled headers.h.gch is on the shelf. */
