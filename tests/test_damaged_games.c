/* One game of several is damaged in each way that one byte can damage it. Every other game must
 * still get its own verdict, or lie in text that the reader says it skipped. */
#include <stdio.h>

#include "claim_reader.h"
#include "random.h"
#include "suite.h"

enum { GAMES = 4, MOST_ROWS = 64 };

/* A game is `start`, a digit that gives it a verdict of its own, and `end`. */
typedef struct {
    const char *format, *open, *start, *end, *joint, *close;
} layout;

#define JSON_START "{\"format\":\"xocert/1\",\"kind\":\"refutation\",\"rows\":"
#define JSON_END ",\"cols\":2,\"k\":2,\"t\":1,\"reason\":\"too-few-moves\",\"meta\":{\"a\":\"b\"}}"
#define PSQ_START "Piskvorky 15x1"

static const layout layouts[] = {
    {"json", "", JSON_START, JSON_END, "\n", "\n"},
    {"json", "", JSON_START, JSON_END, "", ""},
    {"json", "\x1E", JSON_START, JSON_END, "\n\x1E", "\n"},
    {"json", "[", JSON_START, JSON_END, ",", "]"},
    {"json", "[\n  ", JSON_START "\n    ", "\n    " JSON_END, ",\n  ", "\n]\n"},
    {"sgf", "", "(;GM[4]SZ[1", "]PB[Ana];B[hh];W[ii]C[good])", "\n", "\n"},
    {"sgf", "", "(;B[hh]SZ[1", "];W[ii])", "", ""},
    {"sgf", "", "(;C[a]SZ[1", "];B[hh](;W[ii];B[aa])(;W[jj]C[b]))", "\n", ""},
    {"sgf", "", "(;PB[\xBA\xDA]SZ[1", "]PW[\x95\x5C];B[hh])", "\n", ""},
    {"psq", "", PSQ_START, ", 11:11, 0\n8,8,0\n9,9,0", "\n", "\n"},
    {"psq", "", PSQ_START, ", 11:11, 0\r\n8,8,0\r\nAna\r\nBo\r\n-1\r\n1,Open", "\r\n", "\r\n"},
    {"psq", "", PSQ_START, ", 11:11, 0\n8,8,0\nAna\nBo\n", "", ""},
    {"moves", "", "h8 a", " i9", "\n", "\n"},
    {"moves", "", "[[8,8],[1,", "]]", "\r\n", ""}};

typedef struct {
    size_t from, to;
} stretch;

typedef struct {
    xo_buffer text;
    stretch games[GAMES];
    size_t starts[MOST_ROWS], rows;
    bool held[MOST_ROWS], malformed[MOST_ROWS];
    stretch skips[MOST_ROWS];
    size_t skip_count;
} trial;

static size_t offset_of(const trial *self, long line, long column)
{
    const char *text = self->text.data;
    size_t at = 0;
    for (; line > 1 && at < self->text.length; at++)
        line -= text[at] == '\n';
    for (; column > 1 && at < self->text.length; column--)
        do
            at++;
        while ((text[at] & 0xC0) == 0x80);
    return at;
}

static size_t place_after(const trial *self, const char *warning, const char *words)
{
    const char *place = strstr(warning, words);
    if (!place)
        return self->text.length;
    char *rest = NULL;
    long line = strtol(place + strlen(words), &rest, 10);
    return offset_of(self, line, strtol(rest + strlen(", column "), NULL, 10));
}

static void note_skip(void *context, const char *warning)
{
    trial *self = context;
    self->skips[self->skip_count++] =
        (stretch){place_after(self, warning, "from line "), place_after(self, warning, "to line ")};
}

static void read_all(trial *self, const layout *form)
{
    xo_span source = {self->text.data, self->text.length};
    xo_input input;
    xo_input_init(&input, xo_span_source(&source));
    xo_memory memory = {0};
    xo_claim_reader reader;
    xo_claim_reader_init(&reader, &input,
                         xo_format_at(xo_choice_named(xo_format_name, form->format)),
                         (xo_record_options){.rule = XO_NO_RULE, .rows = 15, .cols = 15}, &memory);
    reader.reading.warn = note_skip;
    reader.reading.context = self;
    for (xo_checked next; xo_check_next(&reader, &next); self->rows++) {
        REQUIRE(self->rows + 1 < MOST_ROWS, "no end to: %s", self->text.data);
        xo_place start = reader.reading.notes.start;
        self->starts[self->rows] = offset_of(self, start.line, start.column);
        self->malformed[self->rows] = next.report.verdict == XO_MALFORMED;
        self->held[self->rows] = next.finding.holds;
        xo_certificate_destroy(&next.certificate);
    }
    xo_memory_destroy(&memory);
    xo_input_destroy(&input);
}

/* The damage replaces `removed` bytes at `at` with `byte`, or with nothing if that is XO_END. */
typedef struct {
    size_t game, at, removed;
    int byte;
} damage;

static void write_games(trial *self, const layout *form, damage harm)
{
    xo_put(&self->text, form->open);
    for (size_t i = 0; i < GAMES; i++) {
        char game[256];
        snprintf(game, sizeof game, "%s%zu%s", form->start, i + 2, form->end);
        self->games[i].from = self->text.length;
        xo_put_bytes(&self->text, game, i == harm.game ? harm.at : strlen(game));
        if (i == harm.game && harm.byte != XO_END)
            xo_put_char(&self->text, (char)harm.byte);
        if (i == harm.game)
            xo_put(&self->text, game + harm.at + harm.removed);
        self->games[i].to = self->text.length;
        xo_put(&self->text, i + 1 < GAMES ? form->joint : form->close);
    }
}

/* Damage at a game's start can't be told from damage at the end of the game before it, which may
 * then be the one that is called malformed. */
static bool is_accounted_for(const trial *self, size_t game, size_t damaged)
{
    stretch own = self->games[game];
    for (size_t i = 0; i < self->rows; i++) {
        bool takes_blame = game + 1 == damaged && damaged < GAMES && self->malformed[i];
        if (self->starts[i] == own.from && (self->held[i] || takes_blame))
            return true;
    }
    for (size_t i = 0; i < self->skip_count; i++)
        if (self->skips[i].from <= own.from && own.to <= self->skips[i].to)
            return true;
    return false;
}

static void try_damage(const layout *form, damage harm)
{
    trial self = {0};
    write_games(&self, form, harm);
    read_all(&self, form);
    for (size_t i = 0; i < GAMES; i++)
        REQUIRE(i == harm.game || is_accounted_for(&self, i, harm.game),
                "game %zu vanishes from:\n%s", i + 1, self.text.data);
    REQUIRE(harm.game < GAMES || (self.rows == GAMES && self.skip_count == 0),
            "whole games are skipped in:\n%s", self.text.data);
    xo_buffer_destroy(&self.text);
}

START_TEST(no_game_vanishes_when_another_is_damaged)
{
    static const char marks[] = "()[]{};:,\"\\#\n 1aP";
    const layout *form = &layouts[_i];
    size_t length = strlen(form->start) + 1 + strlen(form->end);
    xo_random random = {20};
    try_damage(form, (damage){.game = GAMES});
    for (size_t at = 0; at < length; at++) {
        for (size_t game = 0; game < GAMES; game++) {
            try_damage(form, (damage){game, at, 1, XO_END});
            try_damage(form, (damage){game, at, length - at, XO_END});
        }
        for (size_t i = 0; i < sizeof marks; i++) {
            int byte = marks[i] ? marks[i] : xo_random_between(&random, ' ', '~');
            size_t game = (size_t)xo_random_between(&random, 0, GAMES - 1);
            try_damage(form, (damage){game, at, 0, byte});
            try_damage(form, (damage){game, at, 1, byte});
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE(tests, no_game_vanishes_when_another_is_damaged, layouts);
}
