/* Contestants' output, against a naive judge. Three bytes choose N, K and T; the rest is the
 * output, which is also judged as an answer to a small Pseudolosovia input. */
#include "forgotten_judge.h"
#include "fuzz.h"
#include "input.h"
#include "oracle.h"
#include "pseudolosovia_judge.h"

enum { MAX_N = 7, MAX_WORDS = MAX_N + 3, MAX_WORD = 15 };

typedef struct {
    char words[MAX_WORDS][MAX_WORD + 1];
    int count; /* MAX_WORDS means too many */
} word_list;

static word_list split(const uint8_t *text, size_t size)
{
    word_list list = {0};
    size_t at = size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    for (size_t length = 0; at < size; at++) {
        if (text[at] && strchr(" \t\r\n", text[at]))
            length = 0;
        else if (length == 0 && list.count++ == MAX_WORDS - 1)
            break;
        if (!(text[at] && strchr(" \t\r\n", text[at])) && length < MAX_WORD)
            list.words[list.count - 1][length++] = (char)(text[at] ? text[at] : '!');
    }
    return list;
}

static bool is_plain_integer(const char *word, int32_t *value)
{
    char spelt[MAX_WORD + 1];
    *value = (int32_t)strtoll(word, NULL, 10);
    snprintf(spelt, sizeof spelt, "%d", *value);
    return strcmp(spelt, word) == 0;
}

static xo_verdict naive_forgotten_game(const word_list *list, xo_question q)
{
    int n = q.rows;
    bool exists = q.t >= 2 * q.k - 1 && (q.k > 2 || q.t - 1 <= (n + 1) / 2 * n);
    if (list->count == 1 && strcmp(list->words[0], "nemoguce") == 0)
        return exists ? XO_REJECTED : XO_VERIFIED;
    xo_cell last = {0, 0};
    if (list->count != n + 2 || !is_plain_integer(list->words[n], &last.row) ||
        !is_plain_integer(list->words[n + 1], &last.col))
        return XO_MALFORMED;
    char board[MAX_N * MAX_N];
    for (size_t row = 0, side = (size_t)n; row < side; row++) {
        if (strlen(list->words[row]) != side || strspn(list->words[row], "XO.") != side)
            return XO_MALFORMED;
        memcpy(board + row * side, list->words[row], side);
    }
    return oracle_accepts_position(board, q, last) ? XO_VERIFIED : XO_REJECTED;
}

static xo_verdict naive_pseudolosovia(const word_list *list)
{
    int32_t unused = 0;
    for (int i = 0; i < 2; i++)
        if (list->count != 2 ||
            (strcmp(list->words[i], "?") != 0 && !is_plain_integer(list->words[i], &unused)))
            return XO_MALFORMED;
    return !strcmp(list->words[0], "-1") && !strcmp(list->words[1], "?") ? XO_VERIFIED
                                                                         : XO_REJECTED;
}

static void compare(xo_judge judge, const char *input, xo_span output, xo_verdict truth)
{
    xo_span question = {input, strlen(input)};
    xo_report ruling;
    xo_run_judge(
        judge,
        (xo_judge_files){.input = xo_span_source(&question), .output = xo_span_source(&output)},
        &ruling);
    insist(ruling.verdict == truth, "the naive judge agrees", &ruling);
    insist_printable(&ruling);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 3)
        return 0;
    int n = 2 + data[0] % (MAX_N - 1);
    xo_question q = {n, n, 2 + data[1] % (n - 1), 1 + data[2] % (n * n)};
    char input[40];
    snprintf(input, sizeof input, "%d %d %d\n", n, q.k, q.t);
    word_list list = split(data + 3, size - 3);
    xo_span output = {(const char *)data + 3, size - 3};
    compare((xo_judge){xo_judge_forgotten_game, 0}, input, output, naive_forgotten_game(&list, q));
    compare((xo_judge){xo_judge_pseudolosovia, 0}, "1 2 3 1 1 2 0 1 4 0 0 2 1 -1 2 XOOXXO XXXOOO",
            output, naive_pseudolosovia(&list));
    return 0;
}
