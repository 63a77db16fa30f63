/* The further runs that --report makes for its player. If one fails, the page has a warning and no player. */
#ifndef CLI_CALL_PLAYER_H
#define CLI_CALL_PLAYER_H

#include "cli/call.h"
#include "model/result/result.h"

/* Both do nothing without --report. */
void call_play_run(Call *call, const Scenario *scenario, const Result *result);
/* `baseline` names the changes that were made to the call's scenario first, or is NULL. */
void call_play_comparison(Call *call, const char *baseline, const Comparison *comparison);

#endif
