/* Each is refused by name, with what to run. Taking its lines also keeps other readers from claiming them. */
#include "evidence/readers/scan/unread.h"

#include <ctype.h>
#include <string.h>

enum { LINES_TO_SHOW_A_DIFF = 16, LINES_TO_SHOW_ENGLISH = 32, LONGEST_HEADING = 400 };

const char *const advice_for_profile = "run perf record -a -g -- sleep 10; perf report --stdio --no-children";
const char *const advice_for_locks =
    "run perf lock record -a -- sleep 10; perf lock contention, or hotline record for a program's own locks";
static const char *const advice_for_busy = "state how busy the CPUs were with --busy, and for a profile run "
                                           "perf record -a -g -- sleep 10; perf report "
                                           "--stdio --no-children";
static const char *const advice_for_machine = "run LC_ALL=C lscpu";
static const char *const advice_for_diff = "run perf report --stdio --no-children -i FILE on each recording";
static const char *const advice_for_lockstat = "run lockstat -H sleep 10";
static const char *const advice_for_stat = "run perf stat without -j, or with -x,";
static const char *const advice_for_stacks = "give the folded stacks, which bcc's tools print with -f";
static const char *const advice_for_java = "run asprof -e cpu, or -e lock for the waits";

static bool is_signed_percent(Word word)
{
    double share;
    return word.length > 1 && strchr("+-", *word.text) &&
           word_percent((Word){word.text + 1, word.length - 1}, &share);
}

/* A row has a baseline, a signed change, or both. The browser's + and - stand apart from their figure. */
static bool is_perf_diff(const Source *source, size_t at)
{
    for (size_t i = 0; i < LINES_TO_SHOW_A_DIFF; i++) {
        const char *line = source_line(source, at + i), *cursor = line;
        Word first = word_next(&cursor), second = word_next(&cursor);
        double share;
        bool has_baseline = word_percent(first, &share),
             has_mark = strstr(line, "[k] ") || strstr(line, "[.] ");
        if (!has_mark || !(has_baseline || is_signed_percent(first)))
            return false;
        if (has_baseline ? is_signed_percent(second) : first.text - line > (ptrdiff_t)first.length)
            return true;
    }
    return false;
}

extern const Reader sysstat_reader;

/* sar, mpstat and pidstat put the time before their headings as before their rows. */
static bool is_sysstat(const Source *source, size_t at)
{
    const char *cursor = source_line(source, at);
    double seconds;
    if (!clock_time_find(word_next(&cursor), &seconds))
        return false;
    size_t rates = 0;
    for (Word word; (word = word_next(&cursor)).length;) {
        if (isdigit((unsigned char)*word.text))
            return false;
        rates += *word.text == '%' || word_ends(word, "/s") || word_starts(word, "runq");
    }
    return rates > 0 && !sysstat_reader.starts(source, at);
}

/* Its first value is the same in every language. */
static bool is_translated_lscpu(const Source *source, size_t at)
{
    static const char *const architectures[] = {"x86_64", "aarch64", "i686",    "ppc64le",
                                                "ppc64",  "s390x",   "riscv64", "loongarch64"};
    const char *colon = strchr(source_line(source, at), ':');
    bool names_one = false;
    for (size_t i = 0; colon && i < COUNT_OF(architectures); i++)
        names_one |= strcmp(skip_blanks(colon + 1), architectures[i]) == 0;
    bool lists_cpus = false;
    for (size_t i = 1; names_one && i < LINES_TO_SHOW_ENGLISH; i++) {
        const char *line = source_line(source, at + i);
        if (line_after(line, "Thread(s) per core:"))
            return false;
        lists_cpus |= strstr(line, "32-bit") || strstr(line, " 0-");
    }
    return lists_cpus;
}

typedef struct {
    const char *what;
    const char *const *advice;
    const char *opening, *later; /* its first line starts with one and holds the other, which may be NULL */
    bool (*starts)(const Source *source, size_t at); /* in their place */
} UnreadFormat;

#define HEADED(what, advice, opening, later)                                                                 \
    {                                                                                                        \
        what, &(advice), opening, later, NULL                                                                \
    }
#define SHAPED(what, advice, starts)                                                                         \
    {                                                                                                        \
        what, &(advice), NULL, NULL, starts                                                                  \
    }

static const UnreadFormat formats[] = {
    HEADED("perf diff", advice_for_diff, "# Baseline", NULL),
    HEADED("perf diff", advice_for_diff, "Baseline ", "Symbol"),
    SHAPED("perf diff", advice_for_diff, is_perf_diff),
    HEADED("perf annotate", advice_for_profile, "Percent", "Source code & Disassembly"),
    HEADED("the perf top of Linux 2.6", advice_for_profile, "samples pcnt", NULL),
    HEADED("perf mem report", advice_for_profile, "# Overhead", "Memory access"),
    HEADED("perf sched latency", advice_for_profile, "Task", "Runtime ms"),
    HEADED("perf stat's JSON", advice_for_stat, "{", "\"counter-value\""),
    HEADED("the complaint of a perf built without BPF", advice_for_locks, "Error: switch `b'", NULL),
    HEADED("perf trace's summary", advice_for_profile, "syscall calls", "total"),
    HEADED("strace -c", advice_for_profile, "% time seconds usecs/call", NULL),
    HEADED("an ftrace log", advice_for_profile, "# tracer:", NULL),
    HEADED("ftrace's function profile", advice_for_profile, "Function Hit Time", NULL),
    HEADED("bcc's profile", advice_for_stacks, "Sampling at ", "Hertz"),
    HEADED("callgrind_annotate", advice_for_profile, "Ir ", "file:function"),
    HEADED("VTune's hotspots", advice_for_profile, "Function ", "CPU Time"),
    HEADED("async-profiler's allocations", advice_for_java, "bytes percent samples top", NULL),
    HEADED("a Java thread dump", advice_for_java, "Full thread dump", NULL),
    HEADED("InnoDB's status", advice_for_profile, "OS WAIT ARRAY INFO", NULL),
    HEADED("DTrace's plockstat", advice_for_locks, "Count nsec Lock", NULL),
    HEADED("FreeBSD's lock profiling", advice_for_lockstat, "max wait_max total", NULL),
    HEADED("top", advice_for_busy, "PID USER", "CPU"),
    HEADED("vmstat", advice_for_busy, "procs ", "memory"),
    HEADED("iostat's line for the CPUs", advice_for_busy, "avg-cpu:", NULL),
    SHAPED("sar, mpstat or pidstat", advice_for_busy, is_sysstat),
    HEADED("/proc/cpuinfo", advice_for_machine, "processor : 0", NULL),
    HEADED("lscpu's JSON", advice_for_machine, "\"lscpu\":", NULL),
    SHAPED("lscpu, translated or cut short", advice_for_machine, is_translated_lscpu),
};

static const UnreadFormat *format_at(const Source *source, size_t at)
{
    const char *line = source_line(source, at);
    if (strnlen(line, LONGEST_HEADING) == LONGEST_HEADING)
        return NULL;
    for (const UnreadFormat *format = formats; format < formats + COUNT_OF(formats); format++)
        if (format->starts
                ? format->starts(source, at)
                : line_after(line, format->opening) && (!format->later || strstr(line, format->later)))
            return format;
    return NULL;
}

void scan_pass_over(Scan *scan, const char *what, const char *advice)
{
    for (size_t i = 0; i < scan->passed_count; i++)
        if (strcmp(scan->passed[i].what, what) == 0)
            return;
    *ARENA_PUSH(scan->arena, scan->passed, scan->passed_count) = (PassedOver){scan_place(scan), what, advice};
}

static bool starts(const Source *source, size_t at)
{
    return format_at(source, at) != NULL;
}

/* To the end of the paragraph. */
static bool pass_over(Scan *scan, Error *error)
{
    (void)error;
    const UnreadFormat *format = format_at(scan->source, scan->at);
    scan_pass_over(scan, format->what, *format->advice);
    do
        scan->at++;
    while (*scan_line(scan) && (*scan_line(scan) == '#' || !line_command(scan_line(scan))));
    return true;
}

const Reader unread_reader = {"unread", NULL, starts, pass_over};
