/* The answer that fits one screen: a headline, why, what limits it then, and what to measure next. */
#ifndef REPORT_ANSWERS_RUNS_SHORT_ANSWER_H
#define REPORT_ANSWERS_RUNS_SHORT_ANSWER_H

#include "model/result/result.h"
#include "report/render/page.h"

/* What the caller knows of where a scenario came from. Any text may be NULL. */
typedef struct {
    const char *subject;   /* in place of the scenario's file name */
    const char *first;     /* a caution that goes before everything */
    const char *undecided; /* the whole answer, where no fix was found because the files cannot tell */
    const char *basis;     /* how the files were read, where advice rests on that */
    const char *next_command, *next_reason; /* the reason follows the command: "would narrow this most" */
    double call_bytes;      /* above 0, the headline's rates are in bytes, as the user gave them */
    bool rates_are_assumed; /* so that no absolute rate is printed */
} AnswerContext;

/* What goes before the headline: the caller's caution, and those of the fit. */
void short_add_first(const Result *baseline, const AnswerContext *context, Page *page);

/* The first sentence of the gravest of its other cautions. `changed` may be NULL. */
void short_add_cautions(const Result *baseline, const Result *changed, const AnswerContext *context,
                        Page *page);

/* "+5.3% calls a second (95% interval +4.1% to +6.0%)" */
const char *gain_words(Page *page, Estimate gain, Metric metric);

/* The headline, which starts with `title`, and then the cautions, "Why" and "Then". */
void short_add_change(const Result *baseline, const ChangeResult *change, const char *title,
                      const AnswerContext *context, Page *page);

/* "Next". `change` is NULL if the answer is about the baseline itself. */
void short_add_next(const Result *baseline, const ChangeResult *change, const AnswerContext *context,
                    Page *page);

void short_add_command(const char *command, const char *reason, Page *page); /* as "Next" */

/* Shortens the cells of the widest columns of text, until the table fits the screen. */
void short_fit_to_screen(PageTable *table);

typedef struct {
    const char *title;
    const ChangeResult *change;
    const char *source; /* a place in the code; may be NULL */
} GainRow;

/* As many of the rows as the screen still has room for. */
void short_add_gains(const char *heading, const GainRow *rows, size_t count, Page *page);

/* Likewise the largest functions. */
void short_add_functions(const Result *result, Page *page);

#endif
