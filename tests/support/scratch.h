/* An empty current folder for one test, as cmocka's set-up and tear-down. */
#ifndef TESTS_SUPPORT_SCRATCH_H
#define TESTS_SUPPORT_SCRATCH_H

int scratch_enter(void **state);
int scratch_leave(void **state);

#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

/* Makes the file's folder too, if that is one level down. */
void scratch_write(const char *path, const char *text);

#endif
