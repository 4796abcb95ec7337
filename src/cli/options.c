#include "options.h"

#include <string.h>

#include "buffer.h"
#include "command.h"
#include "token.h"

const char *const text_or_json[] = {"text", "json", NULL};

static bool is_named(const char *name, const char *argument, size_t length)
{
    return name && strlen(name) == length && strncmp(name, argument, length) == 0;
}

static const option *find_option(const option *options, const char *argument)
{
    size_t length = strcspn(argument, "=");
    for (; options->name; options++)
        if (is_named(options->name, argument, length) || is_named(options->alias, argument, length))
            return options;
    return NULL;
}

static const char *choice_name(const option *wanted, int choice)
{
    return wanted->name_of ? wanted->name_of(choice) : wanted->choices[choice];
}

static int refuse_choice(const option *wanted, const char *value)
{
    xo_buffer list = {0};
    for (int i = 0; choice_name(wanted, i); i++)
        xo_putf(&list, "%s%s",
                i == 0                       ? ""
                : choice_name(wanted, i + 1) ? ", "
                                             : " or ",
                choice_name(wanted, i));
    if (value)
        fail_usage("%s must be %s, found '%s'", wanted->name, xo_buffer_string(&list), value);
    else
        fail_usage("expected %s %s", wanted->name, xo_buffer_string(&list));
    xo_buffer_destroy(&list);
    return STATUS_ERROR;
}

int fail_missing_option(const option *wanted)
{
    return refuse_choice(wanted, NULL);
}

static int store_choice(const option *wanted, const char *value)
{
    *wanted->choice = wanted->name_of ? xo_choice_named(wanted->name_of, value)
                                      : xo_name_index(wanted->choices, value);
    return *wanted->choice < 0 ? refuse_choice(wanted, value) : STATUS_HELD;
}

static int store_value(const option *wanted, const char *value)
{
    xo_report report;
    if (wanted->accepts && !wanted->accepts(value))
        return fail_usage("%s must be %s, found '%s'", wanted->name, wanted->kind, value);
    if (wanted->text)
        *wanted->text = value;
    if (wanted->texts && wanted->times) {
        if (*wanted->times > wanted->most)
            return fail_usage("%s can be given at most %d times", wanted->name, wanted->most);
        wanted->texts[*wanted->times - 1] = value;
    }
    if (wanted->choice)
        return store_choice(wanted, value);
    if (wanted->number && !xo_parse_in_range(value, strlen(value), wanted->name, wanted->least,
                                             wanted->most, wanted->number, &report))
        return fail_usage("%s", report.message);
    return STATUS_HELD;
}

/* Advances `rest` over the option's value, if that is a separate argument. */
static int take_option(const option *found, const char *argument, char ***rest)
{
    const char *joined = strchr(argument, '=');
    if (found->times)
        ++*found->times;
    if (found->flag) {
        *found->flag = true;
        return joined ? fail_usage("%s takes no value", found->name) : STATUS_HELD;
    }
    if (!joined && !**rest)
        return fail_usage("%s needs a value", argument);
    return store_value(found, joined ? joined + 1 : *(*rest)++);
}

/* "-" is standard input, and "-3" a number, which its command can refuse by name. */
static bool looks_like_option(const char *argument)
{
    return argument[0] == '-' && argument[1] != '\0' && !xo_is_digit(argument[1]);
}

static bool answer_request(const char *argument)
{
    if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0)
        command_print_help();
    else if (strcmp(argument, "--version") == 0)
        print_version();
    else
        return false;
    return true;
}

bool options_parse(const option *options, operand_style style, int *count, char **arguments,
                   int *status)
{
    *status = STATUS_HELD;
    *count = 0;
    bool ended = false;
    for (char **rest = arguments; *rest && *status == STATUS_HELD;) {
        char *argument = *rest++;
        bool dashed = !ended && looks_like_option(argument);
        const option *found = dashed ? find_option(options, argument) : NULL;
        if (found) {
            *status = take_option(found, argument, &rest);
        } else if (dashed && strcmp(argument, "--") == 0) {
            ended = true;
        } else if (dashed && answer_request(argument)) {
            return false;
        } else if (dashed && style != OPERANDS_INCLUDE_FLAGS) {
            *status = fail_usage("unknown option '%s'", argument);
        } else {
            arguments[(*count)++] = argument;
            ended = ended || style == OPERANDS_END_OPTIONS;
        }
    }
    arguments[*count] = NULL;
    return *status == STATUS_HELD;
}

char **options_split_command(char **arguments)
{
    while (*arguments && strcmp(*arguments, "--") != 0)
        arguments++;
    if (!*arguments)
        return NULL;
    *arguments = NULL;
    return arguments + 1;
}
