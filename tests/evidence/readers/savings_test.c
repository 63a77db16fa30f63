/* Each fixture, as it comes out of editors, terminals, mailers and forums. */
#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "base/unicode.h"
#include "tests/support/check.h"
#include "tests/support/inspect.h"

static const char *const fixtures[] = {"lock_stat/table.txt",
                                       "perf_lock/callers.txt",
                                       "perf_lock/report.txt",
                                       "perf_report/graph.txt",
                                       "perf_report/fractal.txt",
                                       "perf_report/browser.txt",
                                       "folded/stacks.txt",
                                       "gprof/flat.txt",
                                       "perf_c2c/report.txt",
                                       "nfsstat/linux.txt",
                                       "nfsstat/solaris.txt",
                                       "nfsstat_list/list.txt",
                                       "nfsstat_bsd/both.txt",
                                       "nfsd_counters/two_readings.txt",
                                       "pmdumptext/headed.txt",
                                       "pahole/xprt.txt",
                                       "symbols/map.txt",
                                       "robot/comparison.txt",
                                       "robot/one_column.txt",
                                       "perf_script/stacks.txt",
                                       "perf_script/flat.txt",
                                       "pprof/top.txt",
                                       "pprof/gperftools.txt",
                                       "opreport/symbols.txt",
                                       "pmcstat/top.txt",
                                       "pmcstat/graph.txt",
                                       "perf_tree/alone.txt",
                                       "dtrace_lockstat/report.txt",
                                       "dtrace_lockstat/profile.txt",
                                       "klockstat/python.txt",
                                       "klockstat/libbpf.txt",
                                       "mutrace/summary.txt",
                                       "lscpu_table/extended.txt",
                                       "perf_stat_interval/text.txt",
                                       "offcputime/bcc.txt",
                                       "offcputime/bpftrace.txt",
                                       "folded/off_the_cpus.txt",
                                       "pprof/delay.txt",
                                       "go_stacks/mutex.txt",
                                       "go_stacks/goroutines.txt",
                                       "async_profiler/cpu.txt",
                                       "async_profiler/locks.txt",
                                       "thread_stacks/blocked_tasks.txt",
                                       "thread_stacks/counted.txt",
                                       "share_columns/two.txt",
                                       "pool_stats/two_pools.txt",
                                       "mountstats/printed.txt",
                                       "mountstats/proc.txt",
                                       "nfsiostat/since_mount.txt",
                                       "sysstat/nfsd.txt",
                                       "sysstat/disks.txt",
                                       "sysstat/links.txt"};

typedef struct {
    const char *name;
    const char *top, *line_start, *line_end, *bottom;
    const char *wide_gap;  /* in place of each run of two or more blanks within a line */
    const char *numbering; /* of each line, as printf takes it */
    const char *row_mark;  /* around each line that has a figure */
    char decimal_mark;
    bool is_quoted_printable, is_html;
    bool is_utf16;
} Saving;

static const Saving savings[] = {
    {"CRLF", .line_end = "\r"},
    {"a byte-order mark", .top = "\xEF\xBB\xBF"},
    {"UTF-16", .is_utf16 = true},
    {"colours", .line_start = "\x1B[31m", .line_end = "\x1B[m\x1B[K"},
    {"a prompt", .top = "[root@nfs1 ~]# cat saved.txt\n", .bottom = "[root@nfs1 ~]#\n"},
    {"a title and a fence", .top = "Results, second run\n\n```text\n", .bottom = "```\nAny ideas?\n"},
    {"quoting", .top = "On Monday, you wrote:\n", .line_start = "> > "},
    {"indentation", .line_start = "    ", .line_end = "  "},
    {"tabs", .wide_gap = "\t"},
    {"no-break spaces", .wide_gap = "\u00A0 \u00A0"},
    {"decimal commas", .decimal_mark = ','},
    {"cat -n", .numbering = "%6zu\t"},
    {"grep -n", .numbering = "%zu:"},
    {"an editor's numbers, quoted", .line_start = "> ", .numbering = "%3zu "},
    {"a numbered list", .numbering = "%3zu. "},
    {"bold rows", .row_mark = "**"},
    {"a web page", .top = "<pre>\n", .bottom = "</pre>\n", .is_html = true},
    {"quoted-printable", .top = "Subject: figures\nContent-Transfer-Encoding: quoted-printable\n\n",
     .is_quoted_printable = true},
};

static void add_if_any(Text *text, const char *more)
{
    text_add(text, more ? more : "");
}

static void save_character(const Saving *saving, char c, size_t column, Text *saved)
{
    enum { MAIL_WIDTH = 60 };
    if (saving->is_quoted_printable && column % MAIL_WIDTH == MAIL_WIDTH - 1)
        text_add(saved, "=\n");
    if (saving->is_quoted_printable && (c == '=' || !isascii((unsigned char)c)))
        text_format(saved, "=%02X", (unsigned char)c);
    else if (saving->is_html && strchr("&<>", c))
        text_add(saved, c == '&' ? "&amp;" : c == '<' ? "&lt;" : "&gt;");
    else
        text_add_bytes(saved, &c, 1);
}

static void save_line(const Saving *saving, const char *line, size_t number, Text *saved)
{
    size_t indent = strspn(line, " |"), length = strcspn(line, "\n");
    const char *mark =
        strcspn(line, "0123456789") < length && !memchr(line, '*', length) ? saving->row_mark : NULL;
    add_if_any(saved, saving->line_start);
    if (saving->numbering)
        text_format(saved, saving->numbering, number);
    add_if_any(saved, mark);
    for (size_t i = 0; i < length; i++) {
        bool is_point = line[i] == '.' && i > 0 && isdigit((unsigned char)line[i - 1]) &&
                        isdigit((unsigned char)line[i + 1]);
        if (saving->wide_gap && i > indent && strspn(line + i, " ") > 1) {
            text_add(saved, saving->wide_gap);
            i += strspn(line + i, " ") - 1;
        } else {
            save_character(saving, (char)(is_point && saving->decimal_mark ? saving->decimal_mark : line[i]),
                           i, saved);
        }
    }
    add_if_any(saved, mark);
    add_if_any(saved, saving->line_end);
    text_add(saved, "\n");
}

static Text save(const Saving *saving, const char *clean)
{
    Text saved = {0}, wide = {0};
    add_if_any(&saved, saving->top);
    size_t number = 0;
    for (const char *line = clean; *line; line += strcspn(line, "\n") + 1)
        save_line(saving, line, ++number, &saved);
    add_if_any(&saved, saving->bottom);
    if (!saving->is_utf16)
        return saved;
    text_add(&wide, "\xFF\xFE");
    for (const char *at = saved.bytes; *at; at += unicode_first(at).length) {
        uint32_t code = (uint32_t)unicode_first(at).code;
        text_add_bytes(&wide, (unsigned char[]){code & 0xFF, (code >> 8) & 0xFF}, 2);
    }
    text_free(&saved);
    return wide;
}

static void forget_places(json_t *table)
{
    json_object_del(table, "line");
    json_object_del(table, "title");
    json_object_del(table, "model"); /* its clock takes the decimal comma too */
    const json_t *others = json_object_get(table, "other_tables");
    for (size_t i = 0; i < json_array_size(others); i++)
        forget_places(json_array_get(others, i));
}

static void a_file_as_people_save_it_reads_as_the_clean_one(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(fixtures); i++) {
        Text clean = read_whole_file(FIXTURES, fixtures[i]);
        json_t *right = inspect_bytes(clean.bytes, clean.length, NULL);
        forget_places(right);
        for (size_t j = 0; j < COUNT_OF(savings); j++) {
            Text saved = save(&savings[j], clean.bytes);
            json_t *read = inspect_bytes(saved.bytes, saved.length, NULL);
            forget_places(read);
            if (!json_equal(read, right))
                check_failed(__FILE__, __LINE__, "%s with %s reads as %s", fixtures[i], savings[j].name,
                             json_dumps(read, 0));
            json_decref(read);
            text_free(&saved);
        }
        json_decref(right);
        text_free(&clean);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_file_as_people_save_it_reads_as_the_clean_one)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
