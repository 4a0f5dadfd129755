// Uniform buffers whose narrow matrices are declared as columns.

#ifndef TINGE_LEGALIZE_COLUMNS_H
#define TINGE_LEGALIZE_COLUMNS_H

#include "legalize/buffers.h"

INTERNAL TypeId std140_type(Buffers *buffers, TypeId type);
// A scalar, a vector, or a matrix that is not narrow.
INTERNAL Value load_from_columns(Buffers *buffers, Value pointer);

#endif
