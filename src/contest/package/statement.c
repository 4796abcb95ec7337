/* The source is a small part of Markdown: a paragraph on each line, "# " and "## " headings, "- "
 * lists, `code`, and blocks between lines of "```". */
#include "statement.h"

#include <string.h>

/* Each pair opens and closes. */
typedef struct {
    const char *document[2], *title[2], *heading[2], *paragraph[2], *list[2], *item[2], *code[2],
        *block[2];
    const char *escapes[12][2];
} markup;

static const markup html = {
    {"<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>Statement</title>\n",
     "</html>\n"},
    {"<h1>", "</h1>\n"},
    {"<h2>", "</h2>\n"},
    {"<p>", "</p>\n"},
    {"<ul>\n", "</ul>\n"},
    {"<li>", "</li>\n"},
    {"<code>", "</code>"},
    {"<pre>", "</pre>\n"},
    {{"<", "&lt;"}, {"&", "&amp;"}}};

static const markup tex = {
    {"\\documentclass[a4paper,11pt]{article}\n\\setlength{\\parindent}{0pt}\n"
     "\\setlength{\\parskip}{6pt}\n\\begin{document}\n",
     "\\end{document}\n"},
    {"{\\LARGE\\bfseries ", "}\n\n"},
    {"\\section*{", "}\n\n"},
    {"", "\n\n"},
    {"\\begin{itemize}\n", "\\end{itemize}\n\n"},
    {"\\item ", "\n"},
    {"\\texttt{", "}"},
    {"\\begin{verbatim}\n", "\\end{verbatim}\n\n"},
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
    xo_put(out, style->document[0]);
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
    xo_put(out, style->document[1]);
}

static void put_subtasks(xo_buffer *out, const xo_problem *problem)
{
    xo_put(out,
           "## Scoring\n\nAn input belongs to the first subtask that fits it. A subtask scores "
           "only if all its tests pass.\n\n");
    for (int i = 0; i < problem->subtask_count; i++)
        xo_putf(out, "- Subtask %d (%d points): %s.\n", i + 1, problem->subtasks[i].points,
                problem->subtasks[i].condition);
    xo_put(out, "\n");
}

static void put_limits_and_samples(xo_buffer *out, const xo_problem *problem)
{
    xo_putf(out, "## Limits\n\nTime: %g s. Memory: %d MiB.\n\n", problem->seconds,
            problem->mebibytes);
    for (size_t i = 0; xo_subtask_of_test(problem, i) == 0; i++) {
        xo_buffer input = {0}, answer = {0};
        xo_report report;
        if (!xo_make_test(problem, problem->tests, i, &input, &answer, &report))
            out->failed = true;
        xo_putf(out, "## Sample %zu\n\nInput:\n\n```\n%s```\n\nOutput:\n\n```\n%s```\n\n", i + 1,
                xo_buffer_string(&input), xo_buffer_string(&answer));
        xo_buffer_destroy(&input);
        xo_buffer_destroy(&answer);
    }
}

void xo_put_statement(xo_buffer *out, const xo_problem *problem, xo_statement_form form,
                      bool with_subtasks)
{
    const char *credit = strstr(problem->statement, "## Source");
    xo_buffer source = {0};
    xo_putf(&source, "# %s\n\n%.*s", problem->title, (int)(credit - problem->statement),
            problem->statement);
    if (with_subtasks)
        put_subtasks(&source, problem);
    if (form != XO_AS_KATTIS_TEX)
        put_limits_and_samples(&source, problem);
    xo_put(&source, credit);

    markup style = form == XO_AS_HTML ? html : tex;
    if (form == XO_AS_KATTIS_TEX) {
        style.document[0] = style.document[1] = "";
        style.title[0] = "\\problemname{";
    }
    if (source.failed)
        out->failed = true;
    else if (form == XO_AS_MARKDOWN)
        xo_put(out, source.data);
    else
        put_converted(out, &style, source.data);
    xo_buffer_destroy(&source);
}
