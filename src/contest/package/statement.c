/* The source is a small part of Markdown: a paragraph on each line, "# " and "## " headings, "- "
 * lists, `code`, and blocks between lines of "```". Its last two sections explain the samples and
 * credit the original. A first paragraph marked "> " tells the original's story. */
#include "statement.h"

#include <stdio.h>
#include <string.h>

/* The words that a statement gains here. */
typedef struct {
    const char *language, *statement, *scoring, *rule, *subtask;
    const char *(*points)(int count);
    const char *limits, *time, *memory, *sample, *input, *output;
    char decimal_mark;
} phrases;

static const char *english_points(int count)
{
    return count == 1 ? "point" : "points";
}

static const char *serbian_points(int count)
{
    return count % 10 == 1 && count != 11 ? "poen" : "poena";
}

static const char *polish_points(int count)
{
    (void)count;
    return "pkt";
}

static const phrases languages[] = {
    {"en", "Statement", "Scoring",
     "An input belongs to the first subtask that fits it. A subtask scores only if all its tests "
     "pass.",
     "Subtask", english_points, "Limits", "Time", "Memory", "Sample", "Input", "Output", '.'},
    {"sr", "Tekst zadatka", "Bodovanje",
     "Ulaz pripada prvom podzadatku čiji uslov ispunjava. Podzadatak donosi poene samo ako rešenje "
     "prođe sve njegove testove.",
     "Podzadatak", serbian_points, "Ograničenja", "Vreme", "Memorija", "Primer", "Ulaz", "Izlaz",
     ','},
    {"pl", "Treść zadania", "Ocenianie",
     "Plik wejściowy należy do pierwszego podzadania, którego warunek spełnia. Punkty za "
     "podzadanie przyznaje się tylko za zaliczenie wszystkich jego plików.",
     "Podzadanie", polish_points, "Limity", "Czas", "Pamięć", "Przykład", "Wejście", "Wyjście",
     ','}};

static const phrases *phrases_in(const char *language)
{
    for (size_t i = 0; i < XO_COUNT(languages); i++)
        if (strcmp(languages[i].language, language) == 0)
            return &languages[i];
    return NULL;
}

/* Each pair opens and closes. */
typedef struct {
    const char *end, *title[2], *heading[2], *paragraph[2], *list[2], *item[2], *code[2], *block[2];
    const char *escapes[12][2];
} markup;

static const markup html = {
    "</html>\n",           {"<h1>", "</h1>\n"},   {"<h2>", "</h2>\n"},
    {"<p>", "</p>\n"},     {"<ul>\n", "</ul>\n"}, {"<li>", "</li>\n"},
    {"<code>", "</code>"}, {"<pre>", "</pre>\n"}, {{"<", "&lt;"}, {"&", "&amp;"}}};

static const markup tex = {"\\end{document}\n",
                           {"{\\LARGE\\bfseries ", "}\n\n"},
                           {"\\section*{", "}\n\n"},
                           {"", "\n\n"},
                           {"\\begin{itemize}\n", "\\end{itemize}\n\n"},
                           {"\\item ", "\n"},
                           {"\\texttt{", "}"},
                           {"\\nopagebreak\\begin{minipage}{\\linewidth}\n\\begin{verbatim}\n",
                            "\\end{verbatim}\n\\end{minipage}\n\n"},
                           {{"≤", "$\\le$"},
                            {"×", "$\\times$"},
                            {"·", "$\\cdot$"},
                            {"−", "$-$"},
                            {"²", "$^2$"},
                            {"ó", "\\'o"},
                            {"ł", "\\l{}"},
                            {"ż", "\\.z"}}};

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static void put_inline(xo_buffer *out, const markup *style, const char *text)
{
    for (int in_code = 0; *text != '\n';) {
        const char *const *escape = style->escapes[0];
        for (size_t i = 1; escape[0] && !starts_with(text, escape[0]); i++)
            escape = style->escapes[i];
        if (escape[0])
            xo_put(out, escape[1]);
        else if (*text == '`')
            xo_put(out, style->code[in_code++ % 2]);
        else
            xo_put_char(out, *text);
        text += escape[0] ? strlen(escape[0]) : 1;
    }
}

static void put_element(xo_buffer *out, const markup *style, const char *const *tags,
                        const char *text)
{
    xo_put(out, tags[0]);
    put_inline(out, style, text);
    xo_put(out, tags[1]);
}

static void put_converted(xo_buffer *out, const markup *style, const char *source)
{
    bool in_list = false, in_block = false;
    for (const char *line = source; *line; line = strchr(line, '\n') + 1) {
        if (!in_block && in_list != starts_with(line, "- ")) {
            xo_put(out, style->list[in_list]);
            in_list = !in_list;
        }
        if (starts_with(line, "```")) {
            xo_put(out, style->block[in_block]);
            in_block = !in_block;
        } else if (in_block) {
            put_element(out, style, (const char *const[]){"", "\n"}, line);
        } else if (in_list) {
            put_element(out, style, style->item, line + strlen("- "));
        } else if (*line == '#') {
            put_element(out, style, line[1] == '#' ? style->heading : style->title,
                        strchr(line, ' ') + 1);
        } else if (*line != '\n') {
            put_element(out, style, style->paragraph, line);
        }
    }
    xo_put(out, style->end);
}

static void put_subtasks(xo_buffer *out, const xo_problem *problem, const phrases *say)
{
    xo_putf(out, "## %s\n\n%s\n\n", say->scoring, say->rule);
    for (int i = 0; i < problem->subtask_count; i++) {
        const xo_subtask *subtask = &problem->subtasks[i];
        xo_putf(out, "- %s %d (%d %s): %s.\n", say->subtask, i + 1, subtask->points,
                say->points(subtask->points), subtask->condition);
    }
    xo_put(out, "\n");
}

static void put_limits_and_samples(xo_buffer *out, const xo_problem *problem, const phrases *say)
{
    char seconds[32];
    snprintf(seconds, sizeof seconds, "%g", problem->seconds);
    char *point = strchr(seconds, '.');
    if (point)
        *point = say->decimal_mark;
    xo_putf(out, "## %s\n\n%s: %s s. %s: %d MiB.\n\n", say->limits, say->time, seconds, say->memory,
            problem->mebibytes);
    for (size_t i = 0; xo_subtask_of_test(problem, i) == 0; i++) {
        xo_buffer input = {0}, answer = {0};
        xo_report report;
        if (!xo_make_test(problem, problem->tests, i, &input, &answer, &report))
            out->failed = true;
        xo_putf(out, "## %s %zu\n\n%s:\n\n```\n%s```\n\n%s:\n\n```\n%s```\n\n", say->sample, i + 1,
                say->input, xo_buffer_string(&input), say->output, xo_buffer_string(&answer));
        xo_buffer_destroy(&input);
        xo_buffer_destroy(&answer);
    }
}

/* The last one that starts before `end`. */
static const char *last_section(const char *statement, const char *end)
{
    const char *section = statement;
    for (const char *next; (next = strstr(section, "\n## ")) != NULL && next + 1 < end;)
        section = next + 1;
    return section;
}

static const char *find_credit(const char *statement)
{
    return last_section(statement, statement + strlen(statement));
}

static const char *find_start(const xo_problem *problem)
{
    const char *statement = problem->statement;
    if (!starts_with(statement, "> "))
        return statement;
    return problem->hides_source ? strchr(statement, '\n') + 2 : statement + strlen("> ");
}

static void put_tex_preamble(xo_buffer *out, const phrases *say)
{
    xo_put(out, "\\documentclass[a4paper,11pt]{article}\n\\usepackage[margin=25mm]{geometry}\n");
    /* TeX's own fonts lack đ, ą and ę, and its hyphens follow English rules. */
    if (strcmp(say->language, "en") != 0)
        xo_put(out, "\\usepackage[utf8]{inputenc}\n\\usepackage[T1]{fontenc}\n"
                    "\\usepackage{lmodern} % Debian: apt install lmodern\n"
                    "\\hyphenpenalty=10000\n\\sloppy\n\\frenchspacing\n");
    xo_put(out, "\\setlength{\\parindent}{0pt}\n\\setlength{\\parskip}{6pt}\n\\begin{document}\n");
}

static void put_in_form(xo_buffer *out, xo_statement_form form, const phrases *say,
                        const char *source)
{
    markup fragment = tex;
    switch (form) {
    case XO_AS_MARKDOWN:
        xo_put(out, source);
        break;
    case XO_AS_HTML:
        xo_putf(
            out,
            "<!DOCTYPE html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n<title>%s</title>\n",
            say->language, say->statement);
        put_converted(out, &html, source);
        break;
    case XO_AS_TEX:
        put_tex_preamble(out, say);
        put_converted(out, &tex, source);
        break;
    case XO_AS_KATTIS_TEX:
        fragment.end = "";
        fragment.title[0] = "\\problemname{";
        put_converted(out, &fragment, source);
        break;
    }
}

void xo_put_statement(xo_buffer *out, const xo_problem *problem, xo_statement_form form,
                      bool with_subtasks)
{
    const phrases *say = phrases_in(problem->language);
    if (!say) {
        out->failed = true;
        return;
    }
    const char *start = find_start(problem), *credit = find_credit(start);
    const char *explanation = last_section(start, credit);
    xo_buffer source = {0};
    xo_putf(&source, "# %s\n\n%.*s", problem->title, (int)(explanation - start), start);
    if (with_subtasks)
        put_subtasks(&source, problem, say);
    if (form != XO_AS_KATTIS_TEX)
        put_limits_and_samples(&source, problem, say);
    xo_put_bytes(&source, explanation, (size_t)(credit - explanation));
    if (!problem->hides_source)
        xo_put(&source, credit);
    if (source.failed)
        out->failed = true;
    else
        put_in_form(out, form, say, source.data);
    xo_buffer_destroy(&source);
}

void xo_put_credit(xo_buffer *out, const xo_problem *problem)
{
    xo_putf(out, "%s\n%s", problem->title, strchr(find_credit(problem->statement), '\n') + 1);
}
