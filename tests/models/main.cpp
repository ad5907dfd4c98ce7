#include "models/actors.h"
#include "support/suites.h"

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    return arguments.value(1) == u"act" ? tests::act(arguments.mid(2)) : tests::runSuites(arguments);
}
