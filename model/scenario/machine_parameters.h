/* The figures of a machine, each a double in Machine and a key in its file. A new one is a row here.
 *
 * Name, unit, default (NULL: machine.c derives it), least, most, the value that switches it off, help. */
#ifndef MODEL_SCENARIO_MACHINE_PARAMETERS_H
#define MODEL_SCENARIO_MACHINE_PARAMETERS_H

/* clang-format off */
#define MACHINE_PARAMETERS(X) \
    X(clock, UNIT_FREQUENCY, "2.5GHz", 1e3, 1e12, NULL, \
      "The cores' clock, which turns cycles into time") \
    X(work_per_cycle, UNIT_NUMBER, "1", 1e-3, 1e3, NULL, \
      "Relative; with the clock, it scales private work when a fitted scenario is moved") \
    X(hit, UNIT_TIME, "1 cycles", 0, 1, NULL, \
      "A load or store on a line that the CPU holds") \
    X(atomic, UNIT_TIME, "12 cycles", 0, 1, NULL, \
      "A read-modify-write on a line that the CPU owns") \
    X(keep, UNIT_NUMBER, "0.3", 0, 1, "0", \
      "The part of a hand-off for which the old owner still hits") \
    X(reader_interval, UNIT_NUMBER, "0.5", 0, 100, "0", \
      "Between readers of a shared line, in hand-offs") \
    X(writer_interval, UNIT_NUMBER, "1", 1, 100, "1", \
      "Between writers that queue for a line, in hand-offs") \
    X(near_interval, UNIT_NUMBER, NULL, 0.05, 100, "1", \
      "The same within one group of the first level; by default writer_interval") \
    X(near_first, UNIT_NUMBER, "0", 0, 1, "0", \
      "The part of a group's waiters that is served before a line leaves the group again") \
    X(home_detour, UNIT_NUMBER, "0", 0, 1, "0", \
      "How far a transfer between groups goes by way of the line's home") \
    X(jitter, UNIT_NUMBER, "0", 0, 0.9, "0", \
      "The part by which a transfer varies either way; also the chance that one already asked for cuts `keep` short") \
    X(parallel_stores, UNIT_NUMBER, "0", 0, 1, "0", \
      "The part of a plain store's miss that overlaps with the miss just before it") \
    X(retry, UNIT_TIME, "6ns", 0, 1, "0", \
      "The pipeline flush after a failed compare-and-swap or a spin") \
    X(increment_transfers, UNIT_NUMBER, "1", 1, 2, "1", \
      "Transfers for a plain x++ on another CPU's line") \
    X(cas_transfers, UNIT_NUMBER, "2", 1, 2, NULL, \
      "Transfers for a load and then a compare-and-swap on another CPU's line") \
    X(migration, UNIT_NUMBER, "0", 0, 1, "0", \
      "The chance that any load takes a written line whole, so that a store after it hits") \
    X(store_overlap, UNIT_TIME, "0", 0, 1, "0", \
      "How much more of a plain store's miss than `overlap` the store buffer can hide") \
    X(overlap, UNIT_TIME, "0", 0, 1, "0", \
      "How much of an access the private work after it can hide") \
    X(link_interval, UNIT_TIME, "0", 0, 1, "0", \
      "The least time between two transfers into one package or larger group, where its level gives none") \
    X(memory, UNIT_TIME, NULL, 0, 1, NULL, \
      "Fetching a line that no CPU holds; by default half the first level's hand-off") \
    X(residency, UNIT_TIME, "1ms", 0, LIMIT_SIMULATED_SECONDS, "0", \
      "A line untouched for this long leaves the caches; 0 is never") \
    X(smt_handoff, UNIT_TIME, NULL, 0, 1, NULL, \
      "Between threads of one core; by default 8ns, or the first level's hand-off if that is less") \
    X(smt_slowdown, UNIT_NUMBER, "1.5", 1, 100, "1", \
      "How much slower private work runs while a sibling is busy") \
    X(wake, UNIT_TIME, "1us", 0, 1, NULL, \
      "From waking a thread until an idle CPU starts on it") \
    X(context_switch, UNIT_TIME, "0.5us", 0, 1, NULL, \
      "CPU time to wake a thread, and again to switch to it") \
    X(system_call, UNIT_TIME, "0.25us", 0, 1, NULL, \
      "A futex call that neither sleeps nor wakes anybody") \
    X(timeslice, UNIT_TIME, "3ms", 0, LIMIT_SIMULATED_SECONDS, NULL, \
      "How long a thread keeps its CPU while others wait") \
    X(htm_begin, UNIT_TIME, "15ns", 0, 1, NULL, \
      "Starting and committing a hardware transaction") \
    X(htm_abort, UNIT_TIME, "50ns", 0, 1, NULL, \
      "Rolling a hardware transaction back")
/* clang-format on */

#endif
