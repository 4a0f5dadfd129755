// An allocator that keeps accounts. It ends the program if it is told the wrong size of a block.

#ifndef API_LEDGER_H
#define API_LEDGER_H

#include <tinge.h>

typedef struct Ledger {
    size_t failing_request; // counted from 1; 0 for none
    size_t cap;             // on `bytes`; 0 for none
    uint8_t junk; // fills new memory, so that a read of it shows in the results; 0 leaves it as it is

    size_t requests;
    size_t bytes; // held now
    size_t peak;
} Ledger;

tinge_allocator ledger_allocator(Ledger *ledger);

#endif
