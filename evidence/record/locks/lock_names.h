/* Naming a group of locks: by its variable, or else by the function that made or took it. */
#ifndef EVIDENCE_RECORD_LOCKS_LOCK_NAMES_H
#define EVIDENCE_RECORD_LOCKS_LOCK_NAMES_H

#include "evidence/record/locks/lock_groups.h"

void lock_groups_name(LedgerPlaces *places, LockGroups *groups);

#endif
