#include "calibrate/native/lock.h"

bool native_lock_base_is_free(const NativeHold *hold)
{
    return hold->base->is_free(hold);
}

bool native_lock_word_is_zero(const NativeHold *hold)
{
    return ck_pr_load_uint((const unsigned *)hold->word) == 0;
}

void native_sleep(double seconds)
{
    time_t whole = (time_t)seconds;
    struct timespec left = {whole, (long)((seconds - (double)whole) * 1e9)};
    if (seconds > 0)
        nanosleep(&left, NULL);
}
