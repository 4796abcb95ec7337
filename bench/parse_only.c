/* The peer for `verify`: cJSON reads the file, and nothing is checked. */
#include <cjson/cJSON.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file)
        return EXIT_FAILURE;
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char *text = size >= 0 ? calloc((size_t)size + 1, 1) : NULL;
    rewind(file);
    cJSON *root = text && fread(text, 1, (size_t)size, file) > 0 ? cJSON_Parse(text) : NULL;
    int status = root ? EXIT_SUCCESS : EXIT_FAILURE;
    cJSON_Delete(root);
    free(text);
    fclose(file);
    return status;
}
