// What the reader does with the checker's messages.

#ifndef TINGE_READ_REPAIRS_H
#define TINGE_READ_REPAIRS_H

#include "read/reader.h"

// From the checker's messages. Returns whether another attempt would differ.
INTERNAL bool find_repairs(Reader *reader, const WgslText *written, bool is_last_chance);
// Makes the checker's messages speak of the module, not of a text that nobody sees.
INTERNAL void restate_messages(Reader *reader, const WgslText *written);

#endif
