/* The lists that the JSON scan takes, against cJSON's reading of them. */
#include "fuzz.h"
#include "json_paths.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    compare_json_paths((xo_span){(const char *)data, size});
    return 0;
}
