#include "claim_naming.h"

static bool is_played_in_letters(xo_rule_id rule)
{
    switch (rule) {
    case XO_RENJU:
    case XO_CARO:
    case XO_EXACT_CARO:
        return true;
    case XO_FREESTYLE:
    case XO_EXACT:
        break;
    }
    return false;
}

static bool is_usually_lettered(const xo_certificate *certificate)
{
    const xo_game *game = &certificate->claim.game;
    if (certificate->claim.kind != XO_GAME)
        return false;
    return game->is_record ? !certificate->record.is_list_of_numbers
                           : is_played_in_letters(game->rule);
}

xo_naming xo_choose_naming(const xo_certificate *certificate, const xo_record_options *options)
{
    xo_question size = xo_question_of(&certificate->claim);
    xo_naming naming = xo_asked_naming(options, size.rows, size.cols);
    if (!naming.is_chosen)
        naming.coordinates = is_usually_lettered(certificate) ? XO_LETTERS : XO_NUMBERS;
    return naming;
}
