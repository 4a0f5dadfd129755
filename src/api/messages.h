// Turns a context's messages into the API's.

#ifndef TINGE_API_MESSAGES_H
#define TINGE_API_MESSAGES_H

#include "base/context.h"
#include "base/source.h"

// The result lives in the context's arena and points into nothing else. Costs nothing without messages.
INTERNAL tinge_messages publish_messages(Context *context, const Source *source);

#endif
