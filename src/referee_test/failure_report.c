#include "failure_report.h"

#include <string.h>

#include "escape.h"
#include "exchange.h"
#include "junit.h"
#include "picture.h"
#include "wrong_words.h"
#include "json/json_write.h"

/* A failure, with the verifier's ruling on its smallest game. */
typedef struct {
    const xo_referee_results *results;
    const xo_failure *failure;
    xo_ruling game;
    xo_buffer expected; /* as a referee would answer */
} example;

/* Destroy `expected` afterwards. */
static bool open_example(example *self, const xo_referee_results *results, int index)
{
    const xo_failure *failure = &results->failures[index];
    *self = (example){results, .failure = failure};
    xo_memory memory = {0};
    bool ruled =
        xo_rule_on(&memory, results->variant, failure->moves, failure->move_count, &self->game);
    xo_memory_destroy(&memory);
    for (int move = 1; ruled && move <= failure->move_count; move++)
        xo_putf(&self->expected, "%s%s", move > 1 ? " " : "",
                xo_word_name(xo_due_word(&self->game, move)));
    return ruled && !self->expected.failed;
}

static void put_headline(xo_buffer *out, const example *self)
{
    if (self->failure->is_wrong_word)
        xo_put_wrong_word(out, self->failure);
    else
        xo_put(out, xo_buffer_string(&self->failure->message));
}

static void put_hint(xo_buffer *out, const example *self, const char *before, const char *after)
{
    const char *hint = xo_hint_for(self->failure, self->results);
    if (hint)
        xo_putf(out, "%s%s%s", before, hint, after);
}

/* With few games, a shared trait may be chance. */
static void put_shared_traits(xo_buffer *out, const example *self)
{
    enum { FEWEST_GAMES = 8 };
    const xo_failure *failure = self->failure;
    unsigned telling =
        xo_telling_traits(&self->results->last_moves[failure->move_kind], failure->traits);
    if (failure->count < FEWEST_GAMES || !telling)
        return;
    xo_put(out, " In all of them, ");
    xo_put_traits(out, telling);
    xo_put_char(out, '.');
}

/* One that is too large to draw is left out. */
static void put_board(xo_buffer *out, const xo_ruling *game, bool colour)
{
    xo_certificate certificate = {.claim = game->claim};
    xo_scene scene;
    xo_report fault;
    if (!(xo_scene_init(&scene, &certificate, &game->finding, &game->report, XO_AT_THE_END,
                        &fault) &&
          xo_put_text_picture(out, &scene, colour, &fault)))
        out->failed |= xo_report_is(&fault, XO_OUT_OF_MEMORY);
    xo_scene_destroy(&scene);
}

static void put_example(xo_buffer *out, const example *self, bool colour)
{
    const xo_failure *failure = self->failure;
    put_headline(out, self);
    if (failure->is_wrong_word) {
        xo_putf(out, "\nThis happened in %zu game%s.", failure->count, xo_plural(failure->count));
        put_shared_traits(out, self);
        xo_putf(out, "\nThe smallest game that we could make, from the case %s:\n\n",
                failure->name);
    } else {
        xo_putf(out, "\nThe game, from the case %s:\n\n", failure->name);
    }
    put_board(out, &self->game, colour);
    xo_put(out, "\nsent      ");
    xo_put_request(out, self->results->variant, failure->moves, failure->move_count);
    xo_putf(out, "expected  %s\ngot       ", self->expected.data);
    xo_put_visible(out, failure->got.length > 0 ? failure->got.data : "(nothing)");
    xo_put_char(out, '\n');
    if (failure->is_wrong_word) {
        xo_put_why_we_are_right(out, failure, self->results->variant, &self->game);
        xo_put_char(out, '\n');
    }
    put_hint(out, self, "", "\n");
}

void xo_put_referee_summary(xo_buffer *out, const xo_referee_results *results)
{
    xo_putf(out, "%zu game%s (%zu fixture%s, %zu illegal, %zu random): ", results->games,
            xo_plural(results->games), results->fixtures, xo_plural(results->fixtures),
            results->illegal_games, results->random_games);
    if (results->count == 0)
        xo_put(out, "every answer is right\n");
    else
        xo_putf(out, "%zu failed, in %d way%s%s\n", results->failed, results->count,
                xo_plural((size_t)results->count),
                results->stopped ? "; the rest were not sent" : "");
}

void xo_put_failures_as_text(xo_buffer *out, const xo_referee_results *results, bool colour)
{
    for (int i = 0; i < results->count; i++) {
        example shown;
        xo_putf(out, "Failure %d of %d: ", i + 1, results->count);
        if (open_example(&shown, results, i))
            put_example(out, &shown, colour);
        else
            out->failed = true;
        xo_put_char(out, '\n');
        xo_buffer_destroy(&shown.expected);
    }
    xo_put_referee_summary(out, results);
}

static void put_json_words(xo_buffer *out, const char *key, const xo_buffer *line)
{
    xo_buffer word = {0};
    const char *at = xo_buffer_string(line), *end = at + line->length, *joint = "";
    xo_putf(out, ",\"%s\":[", key);
    for (xo_span next; (next = xo_split_off_word(&at, end)).length > 0; joint = ",") {
        xo_buffer_clear(&word);
        xo_put_bytes(&word, next.bytes, next.length);
        xo_put(out, joint);
        xo_put_json_string(out, xo_buffer_string(&word));
    }
    xo_put_char(out, ']');
    out->failed |= word.failed;
    xo_buffer_destroy(&word);
}

static void put_json_example(xo_buffer *out, const example *self)
{
    const xo_failure *failure = self->failure;
    xo_buffer message = {0};
    put_headline(&message, self);
    if (failure->is_wrong_word) {
        xo_put_char(&message, ' ');
        xo_put_why_we_are_right(&message, failure, self->results->variant, &self->game);
    }
    put_hint(&message, self, " ", "");
    xo_putf(out, "{\"kind\":\"%s\",\"count\":%zu,\"case\":\"%s\"", failure->kind, failure->count,
            failure->name);
    xo_put_cells(out, "moves", failure->moves, (size_t)failure->move_count);
    put_json_words(out, "expected", &self->expected);
    put_json_words(out, "got", &failure->got);
    xo_put(out, ",\"message\":");
    xo_put_json_string(out, xo_buffer_string(&message));
    xo_put(out, "}\n");
    out->failed |= message.failed;
    xo_buffer_destroy(&message);
}

void xo_put_failures_as_json(xo_buffer *out, const xo_referee_results *results)
{
    for (int i = 0; i < results->count; i++) {
        example shown;
        if (open_example(&shown, results, i))
            put_json_example(out, &shown);
        else
            out->failed = true;
        xo_buffer_destroy(&shown.expected);
    }
    xo_putf(out, "{\"games\":%zu,\"failed\":%zu}\n", results->games, results->failed);
}

static void add_junit_example(xo_junit *junit, const xo_referee_results *results, int index)
{
    example shown;
    xo_buffer name = {0}, text = {0};
    bool opened = open_example(&shown, results, index);
    if (opened) {
        put_headline(&name, &shown);
        put_example(&text, &shown, false);
    }
    junit->text.failed |= !opened || name.failed || text.failed;
    xo_junit_add(junit, (xo_junit_case){xo_buffer_string(&name), STATUS_FALSE, shown.failure->kind,
                                        xo_buffer_string(&text)});
    xo_buffer_destroy(&name);
    xo_buffer_destroy(&text);
    xo_buffer_destroy(&shown.expected);
}

bool xo_print_failures_as_junit(FILE *stream, const xo_referee_results *results, xo_report *fault)
{
    xo_junit junit;
    if (!xo_junit_open(&junit, "test-referee", fault))
        return false;
    char passed[64];
    snprintf(passed, sizeof passed, "%zu of %zu", results->games - results->failed, results->games);
    if (results->games > results->failed)
        xo_junit_add(&junit,
                     (xo_junit_case){"The games with a right answer", STATUS_HELD, "", passed});
    for (int i = 0; i < results->count; i++)
        add_junit_example(&junit, results, i);
    return xo_junit_finish(&junit, stream, fault);
}
