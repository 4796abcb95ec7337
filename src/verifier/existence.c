#include "existence.h"

bool xo_game_exists(int n, int k, int t)
{
    //@ STEP_existence
    return t >= 2 * k - 1 && (k > 2 || t <= n * ((n + 1) / 2) + 1);
}
