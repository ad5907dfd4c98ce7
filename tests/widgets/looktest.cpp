#include "support/scenes.h"
#include "widgets/look/faces.h"
#include "widgets/look/theme.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QCheckBox>
#include <QLayout>
#include <QPainter>
#include <QPushButton>
#include <QRadioButton>
#include <QScreen>
#include <QTabBar>

namespace tests::looksuite {

double luminanceOf(const QColor &colour)
{
    const auto linear = [](double channel) {
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

double contrastOf(const QColor &one, const QColor &other)
{
    const auto [dark, light] = std::minmax({luminanceOf(one), luminanceOf(other)});
    return (light + 0.05) / (dark + 0.05);
}

bool isPartOfAView(const QWidget *widget)
{
    const QWidget *parent = widget->parentWidget();
    return parent != nullptr
           && (parent->inherits("QAbstractScrollArea") || parent->inherits("QComboBox") || parent->inherits("QSpinBox")
               || parent->inherits("QTabBar") || isPartOfAView(parent));
}

bool isLaidOnTop(const QWidget *widget)
{
    return widget->inherits("widgets::ResultCard");
}

QString flawOf(QWidget *widget)
{
    const auto *fitted = qobject_cast<widgets::FitLabel *>(widget);
    const auto *label = widget->metaObject() == &QLabel::staticMetaObject ? static_cast<QLabel *>(widget) : nullptr;
    const bool hasOneLine = widget->inherits("QPushButton") || widget->inherits("QCheckBox")
                            || widget->inherits("QRadioButton") || widget->inherits("QTabBar")
                            || (label != nullptr && !label->wordWrap());
    if (!widget->parentWidget()->rect().contains(widget->geometry()))
        return "sticks out";
    if ((fitted != nullptr && fitted->isCutOff())
        || (label != nullptr && label->heightForWidth(label->width()) > label->height()))
        return "is cut off";
    if (hasOneLine && (widget->width() < widget->sizeHint().width() || widget->height() < widget->sizeHint().height()))
        return "is squeezed";
    for (const QWidget *sibling : widget->parentWidget()->findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
        if (sibling != widget && sibling->isVisible() && !sibling->isWindow() && !sibling->objectName().isEmpty()
            && !widget->objectName().isEmpty() && !isLaidOnTop(widget) && !isLaidOnTop(sibling)
            && sibling->geometry().intersects(widget->geometry()))
            return "overlaps " + sibling->objectName();
    const QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(widget);
    if (widget->focusPolicy() != Qt::NoFocus && !widget->inherits("QTabWidget") && !widget->inherits("QTabBar")
        && accessible->text(QAccessible::Name).isEmpty())
        return "has no name";
    return {};
}

class LookTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void textStandsOutInEveryTheme()
    {
        std::vector<widgets::Theme> themes = widgets::allThemes();
        for (int tint = 1; tint < widgets::tintCount; ++tint)
            themes.push_back(tinted(themes.front(), tint));
        for (const widgets::Theme &theme : themes) {
            const QPalette palette = theme.palette();
            QList<std::pair<QColor, QColor>> pairs{{theme.lead, theme.heat},
                                                   {theme.lead, theme.water},
                                                   {theme.lead, theme.rightKey},
                                                   {theme.rightInk, theme.rightKey},
                                                   {theme.rightInk, theme.paper},
                                                   {theme.lead, theme.primary},
                                                   {theme.deskInk, theme.desk},
                                                   {palette.highlightedText().color(), palette.highlight().color()},
                                                   {palette.text().color(), palette.alternateBase().color()}};
            for (const QColor &text : {theme.lead, theme.ink, theme.muted, theme.accent})
                pairs << std::pair(text, theme.paper) << std::pair(text, theme.card);
            for (const QColor &text : {theme.lead, theme.ink})
                for (const QColor &ground :
                     {theme.highlight, theme.note(0), theme.note(1), theme.note(2), theme.note(3), theme.note(4)})
                    pairs << std::pair(text, ground);
            for (const auto &[text, ground] : pairs)
                QVERIFY2(contrastOf(text, ground) >= (theme.id == u"contrast" ? 7 : 4.5),
                         qPrintable(theme.id + u' ' + text.name() + " on " + ground.name()));
        }
    }

    void theBookGivesWayInASmallWindow()
    {
        Rig rig;
        rig.window().resize(1024, 600);
        rig.settle();
        QCOMPARE_GE(rig.board("right").board().cell, 34);
        rig.trigger("hangmanAction");
        const QSize key = rig.get<widgets::ButtonGrid>("keys").button(0)->size();
        QCOMPARE_GE(key.width(), 64);
        QCOMPARE_GE(key.height(), 57);
    }

    void nothingIsClippedOverlappingOrNameless_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("points");
        QTest::addColumn<QSize>("size");
        for (const char *language : {"en", "de", "es", "fr", "it"})
            QTest::addRow("%s, large type, smallest window", language) << language << 16 << QSize(800, 560);
        QTest::newRow("4K") << "de" << 9 << QSize(3840, 2160);
    }

    void nothingIsClippedOverlappingOrNameless()
    {
        QFETCH(QString, language);
        QFETCH(int, points);
        QFETCH(QSize, size);
        QApplication::setFont(QFont(QApplication::font().family(), points));
        QStringList flaws;
        for (const Scene &scene : allScenes()) {
            Rig rig("Robin", language);
            rig.window().resize(size);
            rig.settle();
            scene.stage(rig);
            rig.settle();
            const QSize room = rig.hasDialog() ? rig.top().screen()->availableSize() : size;
            if (rig.top().size().boundedTo(room) != rig.top().size())
                flaws << scene.name + " is too large";
            for (QWidget *widget : rig.top().findChildren<QWidget *>())
                if (widget->isVisible() && !widget->size().isNull() && !isPartOfAView(widget))
                    if (const QString flaw = flawOf(widget); !flaw.isEmpty())
                        flaws << QStringLiteral("%1: %2 %3 %4")
                                     .arg(scene.name, widget->metaObject()->className(), widget->objectName(), flaw);
        }
        QVERIFY2(flaws.isEmpty(), qPrintable(flaws.join(u'\n')));
    }

    void noThemeChangesAnyonesSkin()
    {
        for (const widgets::Sailor sailor :
             {widgets::Sailor::Cadet, widgets::Sailor::Mate, widgets::Sailor::Captain, widgets::Sailor::Admiral}) {
            QSet<QRgb> skins;
            for (const widgets::Theme &theme : widgets::allThemes()) {
                widgets::applyTheme(theme.id);
                QImage image(150, 190, QImage::Format_RGB32);
                image.fill(theme.paper);
                QPainter painter(&image);
                paintPicture(painter, image.rect(), portraitOf(sailor, widgets::Mood::Calm));
                const QRgb brow = image.pixel(75, 86);
                if (theme.isPlain())
                    QCOMPARE(brow, theme.paper.rgb());
                else if (!theme.isHaunted)
                    skins << brow;
            }
            QCOMPARE(skins.size(), 1);
        }
    }
};

const Suite suite("look", [] { return new LookTest; });

} // namespace tests::looksuite

#include "looktest.moc"
