/* usage: library_user TRACE PATCHED_SERVER. Prints the patch's gain. */
#include <hotline/hotline.h>
#include <stdio.h>

int main(int count, char **arguments)
{
    enum { CPUS = 16 };
    if (count != 3)
        return 2;
    const char *command[] = {arguments[2], "8", "30", NULL}, *call[] = {"handle_call", NULL},
               *before = arguments[1];
    hl_error *error = NULL;
    hl_comparison *comparison =
        hl_trace("after", &(hl_trace_plan){.command = command, .call = call}, NULL, &error)
            ? hl_predict_on(&before, 1, "after", "graviton2", CPUS, NULL, &error)
            : NULL;
    if (!comparison)
        return fprintf(stderr, "%s\n", hl_error_message(error)), 1;
    printf("%g\n", hl_comparison_gain(comparison, 0).mean);
    hl_comparison_free(comparison);
}
