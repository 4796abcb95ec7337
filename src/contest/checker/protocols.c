#include "protocols.h"

#include "report.h"

extern const xo_protocol xo_testlib_protocol, xo_kattis_protocol, xo_cms_protocol, xo_dmoj_protocol,
    xo_petlja_protocol;

static const xo_protocol *const protocols[] = {&xo_testlib_protocol, &xo_kattis_protocol,
                                               &xo_cms_protocol, &xo_dmoj_protocol,
                                               &xo_petlja_protocol};

const xo_protocol *xo_protocol_at(int index)
{
    return (size_t)index < XO_COUNT(protocols) ? protocols[index] : NULL;
}

const char *xo_protocol_name(int index)
{
    return xo_protocol_at(index) ? protocols[index]->name : NULL;
}
