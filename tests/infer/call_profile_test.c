/* One run, written as each tool writes it, gives the same answers. */
#include <string.h>

#include "base/text.h"
#include "infer/profile/call_profile.h"
#include "tests/support/check.h"

#define SLOWPATH "native_queued_spin_lock_slowpath"

static const char *const spellings[] = {
    "main;send;enqueue;_raw_spin_lock;" SLOWPATH " 30\nmain;reply;enqueue;_raw_spin_lock;" SLOWPATH " 10\n"
    "main;reply;unlink;_raw_spin_lock;" SLOWPATH " 20\nmain;send;copy.isra.0 25\nmain;reply;copy.isra.0 5\n"
    "swapper;intel_idle 10\n",

    "# Overhead  Command  Shared Object  Symbol\n"
    "    60.00%  a  [kernel]  [k] " SLOWPATH "\n"
    "            |\n"
    "            ---" SLOWPATH "\n"
    "               _raw_spin_lock\n"
    "               |\n"
    "               |--40.00%--enqueue\n"
    "               |          |\n"
    "               |          |--30.00%--send\n"
    "               |          |          main\n"
    "               |          |\n"
    "               |           --10.00%--reply\n"
    "               |                     main\n"
    "               |\n"
    "                --20.00%--unlink\n"
    "                          reply\n"
    "                          main\n\n"
    "    30.00%  a  [kernel]  [k] copy.isra.0\n"
    "            |\n"
    "            |--25.00%--send\n"
    "            |          main\n"
    "            |\n"
    "             --5.00%--reply\n"
    "                       main\n\n"
    "    10.00%  a  [kernel]  [k] intel_idle\n",

    "60.00  perf-profile.self.cycles-pp." SLOWPATH "\n30.00  perf-profile.self.cycles-pp.copy\n"
    "10.00  perf-profile.self.cycles-pp.intel_idle\n60.00  perf-profile.children.cycles-pp._raw_spin_lock\n"
    "55.00  perf-profile.children.cycles-pp.send\n35.00  perf-profile.children.cycles-pp.reply\n"
    "30.00  perf-profile.calltrace.cycles-pp." SLOWPATH "._raw_spin_lock.enqueue.send\n"
    "10.00  perf-profile.calltrace.cycles-pp." SLOWPATH "._raw_spin_lock.enqueue.reply\n"
    "20.00  perf-profile.calltrace.cycles-pp." SLOWPATH "._raw_spin_lock.unlink.reply\n"
    "30.00  perf-profile.calltrace.cycles-pp._raw_spin_lock.enqueue.send.main\n"
    "25.00  perf-profile.calltrace.cycles-pp.copy.send.main\n5.00  "
    "perf-profile.calltrace.cycles-pp.copy.reply.main\n"
    "55.00  perf-profile.calltrace.cycles-pp.send.main\n35.00  "
    "perf-profile.calltrace.cycles-pp.reply.main\n"};

static Arena arena;
static EvidenceFile file;
static SymbolCatalog catalog;
static CallProfile *profile;

static int forget(void **state)
{
    (void)state;
    call_profile_free(profile);
    profile = NULL;
    evidence_free(&file);
    arena_free(&arena);
    return 0;
}

static void read_profile(const char *text)
{
    forget(NULL);
    Error error;
    require_ok(evidence_parse("profile", text, strlen(text), &file, NULL, &error), error);
    catalog = catalog_read(&arena, NULL, 0);
    profile = call_profile_new(evidence_main(&file), evidence_main(&file), &catalog, NULL, 0);
}

static double spinning_of(const char *kind)
{
    const Spinning *spinning = call_profile_spinning(profile, kind);
    return spinning ? spinning->share : 0;
}

static void shares_and_callers_are_the_same_in_every_spelling(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        read_profile(spellings[i]);
        assert_int_equal(profile->is_partial, i == 2);
        assert_near(profile->idle, 0.1, 1e-5);
        assert_near(call_profile_self(profile, "copy"), 0.3, 1e-5);
        assert_near(call_profile_children(profile, "send"), 0.55, 1e-5);
        assert_near(call_profile_children(profile, "enqueue"), 0.4, 1e-5);
        assert_near(call_profile_under(profile, SLOWPATH, "reply"), 0.3, 1e-5);
        assert_near(call_profile_under(profile, SLOWPATH, "main"), 0.6, 1e-5);
        Portions callers = call_profile_callers(profile, "copy"),
                 callees = call_profile_callees(profile, "reply");
        assert_near(portions_share(&callers, "send"), 0.25, 1e-5);
        assert_int_equal(callees.count, 3);
        assert_near(portions_share(&callees, "unlink"), 0.2, 1e-5);
        const Spinning *spinning = call_profile_spinning(profile, "qspinlock");
        assert_near(portions_share(&spinning->callers, "enqueue"), 0.4, 1e-5);
        assert_near(call_profile_spinning_under(profile, spinning, "reply"), 0.3, 1e-5);
        assert_true(call_profile_children(profile, "absent") == 0);
    }
}

static void the_outermost_function_of_a_lock_tells_its_kind(void **state)
{
    (void)state;
    read_profile(
        "a;down_write;rwsem_down_write_slowpath;osq_lock 10\nb;__mutex_lock.constprop.0;osq_lock 20\n"
        "c;queued_read_lock_slowpath;" SLOWPATH " 15\nd;_raw_spin_lock;" SLOWPATH ";virt_spin_lock 5\n"
        "e;pthread_mutex_lock;do_syscall_64;do_futex;futex_wait;_raw_spin_lock;" SLOWPATH " 30\n"
        "f;pthread_cond_wait;do_syscall_64;do_futex;futex_wait 20\n");
    assert_near(spinning_of("linux_rwsem"), 0.1, 1e-5);
    assert_near(spinning_of("linux_mutex"), 0.2, 1e-5);
    assert_near(spinning_of("qrwlock"), 0.15, 1e-5);
    assert_near(spinning_of("ttas"), 0.05, 1e-5);
    assert_near(spinning_of("pthread_mutex"), 0.3, 1e-5);
    assert_true(spinning_of("qspinlock") == 0);
    read_profile(" 40.00% a [k] osq_lock\n 10.00% a [k] rwsem_spin_on_owner\n");
    assert_near(spinning_of("linux_rwsem"), 0.5, 1e-5);
}

static void the_waits_of_other_runtimes_are_known(void **state)
{
    (void)state;
    static const char *const symbols[] = {
        "ut_delay(unsigned long)",
        "std::sys::sync::mutex::futex::Mutex::lock_contended",
        "parking_lot::raw_mutex::RawMutex::lock_slow",
        "sync.(*Mutex).lockSlow",
        "runtime.procyield.abi0",
        "absl::lts_20230802::Mutex::LockSlowLoop(absl::SynchWaitParams*, int)",
        "folly::detail::Sleeper::wait()",
        "lock_delay",
        "__mtx_lock_sleep",
        "__lll_lock_wait"};
    for (size_t i = 0; i < COUNT_OF(symbols); i++) {
        Text text = {0};
        text_format(&text, " 60.00%% a [.] %s\n 40.00%% a [.] serve(SpinLock*)\n", symbols[i]);
        read_profile(text.bytes);
        text_free(&text);
        assert_int_equal(profile->spinning_count, 1);
        assert_near(profile->spinning->share, 0.6, 1e-5);
    }
}

static void a_sliver_of_call_graph_does_not_speak_for_all_the_spinning(void **state)
{
    (void)state;
    read_profile("_raw_spin_lock 998\ntimer_tick;_raw_spin_lock 2\nserve 9000\n");
    assert_near(portions_sum(&profile->spinning->callers), 0.0002, 1e-3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shares_and_callers_are_the_same_in_every_spelling),
        cmocka_unit_test(the_outermost_function_of_a_lock_tells_its_kind),
        cmocka_unit_test(the_waits_of_other_runtimes_are_known),
        cmocka_unit_test(a_sliver_of_call_graph_does_not_speak_for_all_the_spinning),
    };
    return cmocka_run_group_tests(tests, NULL, forget);
}
