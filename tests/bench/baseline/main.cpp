#include <QApplication>
#include <QLabel>
#include <QMainWindow>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QMainWindow window;
    // With an argument it shows one word, which tells what loading a font costs.
    if (argc > 1)
        window.setCentralWidget(new QLabel(QString::fromLatin1(argv[1])));
    window.resize(1100, 720);
    window.show();
    return QApplication::exec();
}
