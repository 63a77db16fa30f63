#include "report/plot.h"

#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STREAM_COUNT = 3 };

bool image_format_of(const char *path, ImageFormat *format, Error *error)
{
    static const char *const endings[] = {[IMAGE_SVG] = ".svg", [IMAGE_PDF] = ".pdf", [IMAGE_PNG] = ".png"};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < COUNT_OF(endings); i++)
        if (strcasecmp(ending, endings[i]) == 0) {
            *format = (ImageFormat)i;
            return true;
        }
    return error_input(
        error, "cannot tell what kind of figure %s is to be; end its name in .svg, .pdf or .png", path);
}

bool figure_is_empty(const Figure *figure)
{
    for (size_t i = 0; i < figure->series_count; i++)
        if (figure->series[i]->point_count)
            return false;
    return figure->side == 0;
}

static void read_stream(int stream, Text *text)
{
    char block[1 << 14];
    ssize_t length;
    for (off_t at = 0; (length = pread(stream, block, sizeof block, at)) > 0; at += length)
        text_add_bytes(text, block, (size_t)length);
}

/* gnuplot echoes the faulty line first, and gives the reason last. */
static bool report_complaint(int stream, Error *error)
{
    Text complaint = {0};
    read_stream(stream, &complaint);
    while (complaint.length && strchr("\n ", complaint.bytes[complaint.length - 1]))
        complaint.bytes[--complaint.length] = '\0';
    const char *last_line = strrchr(text_string(&complaint), '\n');
    error_set(error, ERROR_FAILED, NO_PLACE, "gnuplot could not draw the figure: %s",
              last_line          ? last_line + 1
              : complaint.length ? complaint.bytes
                                 : "it gave no reason");
    text_free(&complaint);
    return false;
}

/* Its three streams are files in memory, so neither side can block the other. */
static bool run_gnuplot(const int *streams, Error *error)
{
    char *arguments[] = {"gnuplot", "--default-settings", NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < STREAM_COUNT; i++)
        posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    pid_t child;
    int failure = posix_spawnp(&child, arguments[0], &actions, NULL, arguments, environ), status = 0;
    posix_spawn_file_actions_destroy(&actions);
    if (failure == ENOENT)
        return error_failed(error,
                            "no figure was drawn, because gnuplot is not installed; on Debian or Ubuntu: "
                            "apt install gnuplot-nox");
    if (failure)
        return error_failed(error, "cannot start gnuplot: %s", strerror(failure));
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    bool has_drawn = status == 0 && lseek(streams[STDOUT_FILENO], 0, SEEK_END) > 0;
    return has_drawn || report_complaint(streams[STDERR_FILENO], error);
}

bool plot_draw(const Figure *figure, Canvas canvas, Text *image, Error *error)
{
    Text script = {0};
    plot_script(figure, canvas, &script);
    int streams[STREAM_COUNT];
    bool is_drawn = true;
    for (int i = 0; i < STREAM_COUNT; i++)
        is_drawn &= (streams[i] = memfd_create("gnuplot", MFD_CLOEXEC)) >= 0;
    if (is_drawn && pwrite(streams[STDIN_FILENO], script.bytes, script.length, 0) == (ssize_t)script.length)
        is_drawn = run_gnuplot(streams, error);
    else
        is_drawn =
            error_failed(error, "cannot hand the figure to gnuplot: too many files, or too large a one");
    if (is_drawn)
        read_stream(streams[STDOUT_FILENO], image);
    for (int i = 0; i < STREAM_COUNT; i++)
        if (streams[i] >= 0)
            close(streams[i]);
    text_free(&script);
    return is_drawn;
}
