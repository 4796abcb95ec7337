/* A peer for `verify`: simdjson parses each line of the file, and nothing is checked. run.py
 * compiles it, so that the project's build needs neither C++ nor simdjson. */
#include <cstdlib>
#include <fstream>
#include <simdjson.h>
#include <string>

int main(int argc, char **argv)
{
    if (argc != 2)
        return EXIT_FAILURE;
    std::ifstream file(argv[1], std::ios::binary);
    simdjson::dom::parser parser;
    for (std::string line; std::getline(file, line);)
        if (parser.parse(line).error())
            return EXIT_FAILURE;
    return file.eof() ? EXIT_SUCCESS : EXIT_FAILURE;
}
