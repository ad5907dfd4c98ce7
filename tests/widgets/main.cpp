#include "support/rig.h"

int main(int argc, char **argv)
{
    tests::useOffscreen({800, 600});
    const QApplication application(argc, argv);
    return tests::runSuites(QApplication::arguments());
}
