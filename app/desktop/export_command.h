/* The command line that makes what an order does, quoted for a shell. */
#pragma once

#include "app/viewer/host.h"

char *export_command(Host *host, const ExportOrder *order, bool is_brief);
