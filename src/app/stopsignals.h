#pragma once

/// Makes SIGTERM, SIGINT and SIGHUP end the event loop, so that what is unsaved is written before the program ends.
void quitOnStopSignals();
