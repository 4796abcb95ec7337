#include "sheet.h"

#include <stdarg.h>
#include <stdio.h>

void xo_sheet_say(xo_sheet *sheet, xo_tone tone, const char *format, ...)
{
    char words[600];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    sheet->paragraph(sheet, tone, words);
}

void xo_sketch_label(xo_sketch *sketch, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sketch->label[line], sizeof sketch->label[line], format, arguments);
    va_end(arguments);
}
