/* The peer for `verify`: cJSON parses each line of the file, and nothing is checked. */
#include <cjson/cJSON.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file)
        return EXIT_FAILURE;
    char *line = NULL;
    size_t room = 0;
    int status = EXIT_SUCCESS;
    while (getline(&line, &room, file) > 0) {
        cJSON *root = cJSON_Parse(line);
        status = root ? status : EXIT_FAILURE;
        cJSON_Delete(root);
    }
    free(line);
    fclose(file);
    return status;
}
