#include "evidence/readers/scan/lines.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "evidence/readers/scan/tokens.h"

enum { PROMPT_LENGTH = 120, ELISION_LENGTH = 40 };

const char *line_command(const char *line)
{
    line = skip_blanks(line);
    bool names_host = false;
    for (size_t i = 0; line[i] && i < PROMPT_LENGTH; i++) {
        names_host = names_host || strchr("@~]", line[i]) || (line[i] == ':' && line[i + 1] == '/');
        bool sign = strchr("$#%>", line[i]) && line[i + 1] == ' ';
        if (sign && (i == 0 || names_host)) {
            const char *command = skip_blanks(line + i + 1);
            return islower((unsigned char)*command) || *command == '/' || strncmp(command, "./", 2) == 0
                       ? command
                       : NULL;
        }
    }
    return NULL;
}

bool line_is_rule(const char *line)
{
    line = skip_blanks(line);
    return *line && !line[strspn(line, "-=._#*^ \t")];
}

bool line_is_elision(const char *line)
{
    static const char *const marks[] = {"...",    "....",     "[...]", "(...)", "<...>",
                                        "\u2026", "[\u2026]", ". . .", "[..]"};
    line = skip_blanks(line);
    if (strnlen(line, ELISION_LENGTH) == ELISION_LENGTH || !*line)
        return false;
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (strcmp(line, marks[i]) == 0)
            return true;
    const char *word = line + strspn(line, "-.<[(*8 ");
    return word > line &&
           (line_after(word, "snip") || line_after(word, "truncated") || line_after(word, "cut"));
}
