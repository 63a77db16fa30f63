#include "cli/console.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include "report/render/escape.h"

enum { BAR_CELLS = 24 };

static const char erase_line[] = "\r\033[K";
static const double quiet_start = 0.3, redraw_interval = 0.1;

static struct {
    pthread_mutex_t lock;
    char stage[64];
    double started, drawn, done;
    bool is_hidden;
    volatile sig_atomic_t is_showing;
} bar = {.lock = PTHREAD_MUTEX_INITIALIZER};

static bool write_all(int descriptor, const char *bytes, size_t length)
{
    while (length > 0) {
        ssize_t written = write(descriptor, bytes, length);
        if (written < 0 && errno != EINTR)
            return false;
        bytes += written > 0 ? written : 0;
        length -= written > 0 ? (size_t)written : 0;
    }
    return true;
}

static void erase_bar(void)
{
    if (bar.is_showing)
        write_all(STDERR_FILENO, erase_line, sizeof erase_line - 1);
    bar.is_showing = false;
}

/* Dying of the signal, rather than exiting, lets a shell stop its loop. No file is ever half written. */
static void on_interrupt(int number)
{
    erase_bar();
    signal(number, SIG_DFL);
    raise(number);
}

/* Unlike SIG_IGN, a handler is not inherited by the programs that hotline starts. */
static void on_write_fault(int number)
{
    (void)number;
}

static void handle(int number, void (*handler)(int))
{
    struct sigaction before, action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    if (sigaction(number, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
        sigaction(number, &action, NULL);
}

void console_start(void)
{
    /* A closed standard stream would lend its number to the next file opened. This one refuses writes. */
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
    signal(SIGCHLD, SIG_DFL); /* if the parent ignored that, no child's status could be had */
    handle(SIGPIPE, on_write_fault);
    handle(SIGXFSZ, on_write_fault);
    handle(SIGINT, on_interrupt);
    handle(SIGTERM, on_interrupt);
}

bool console_print(const Text *text, Error *error)
{
    console_progress_end();
    if (!write_all(STDOUT_FILENO, text->bytes, text->length))
        return error_failed(error, "cannot write to standard output: %s", strerror(errno));
    return true;
}

void console_write_aside(const Text *text)
{
    pthread_mutex_lock(&bar.lock);
    erase_bar();
    write_all(STDERR_FILENO, text->bytes, text->length);
    pthread_mutex_unlock(&bar.lock);
}

void console_say(const char *format, ...)
{
    char message[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    Text line = {0};
    escape_terminal(&line, message);
    text_add(&line, "\n");
    console_write_aside(&line);
    text_free(&line);
}

static size_t columns_of(int descriptor)
{
    struct winsize size;
    if (ioctl(descriptor, TIOCGWINSZ, &size) != 0)
        return 0;
    return size.ws_col ? size.ws_col : 80;
}

static bool understands_escapes(int descriptor)
{
    const char *kind = getenv("TERM");
    return isatty(descriptor) && !(kind && strcmp(kind, "dumb") == 0);
}

size_t console_columns(void)
{
    return columns_of(STDOUT_FILENO);
}

bool console_has_styles(void)
{
    const char *refusal = getenv("NO_COLOR");
    return understands_escapes(STDOUT_FILENO) && !(refusal && *refusal);
}

/* The line is made before the lock is taken, for running out of memory would leave with it held. */
static void draw_bar(const char *stage, double done, double elapsed)
{
    Text line = {0}, shown = {0};
    text_add(&line, "[");
    for (int cell = 0; cell < BAR_CELLS; cell++)
        text_add(&line, cell + 0.5 < done * BAR_CELLS ? "#" : " ");
    text_format(&line, "] %3.0f%% ", 100 * done);
    escape_terminal(&line, stage);
    if (done >= 0.02 && elapsed >= 1) {
        long left = (long)(elapsed * (1 - done) / done + 0.5);
        text_format(&line, ", %ld:%02ld left", left / 60, left % 60);
    }
    text_add(&shown, erase_line);
    display_shorten(&shown, line.bytes, columns_of(STDERR_FILENO) - 1);
    pthread_mutex_lock(&bar.lock);
    bar.is_showing = true;
    write_all(STDERR_FILENO, shown.bytes, shown.length);
    pthread_mutex_unlock(&bar.lock);
    text_free(&line);
    text_free(&shown);
}

void console_progress(const char *stage, double done)
{
    if (bar.is_hidden || !understands_escapes(STDERR_FILENO))
        return;
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    double now = (double)clock.tv_sec + 1e-9 * (double)clock.tv_nsec;
    pthread_mutex_lock(&bar.lock);
    if (bar.drawn == 0)
        bar.drawn = now + quiet_start;
    bool starts_again = done < bar.done / 2;
    if (starts_again || strncmp(stage, bar.stage, sizeof bar.stage - 1) != 0) {
        snprintf(bar.stage, sizeof bar.stage, "%s", stage);
        bar.started = now;
    }
    bar.done = done = done > 0 ? (done < 1 ? done : 1) : 0;
    bool is_due = now - bar.drawn >= redraw_interval;
    bar.drawn = is_due ? now : bar.drawn;
    double elapsed = now - bar.started;
    pthread_mutex_unlock(&bar.lock);
    if (is_due)
        draw_bar(stage, done, elapsed);
}

void console_progress_end(void)
{
    console_write_aside(&(Text){0});
}

void console_hide_progress(void)
{
    bar.is_hidden = true;
}
