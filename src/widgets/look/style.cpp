#include "widgets/look/style.h"

#include "widgets/look/doodles.h"
#include "widgets/look/ink.h"

#include <QAbstractScrollArea>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QStyleOption>
#include <QTabBar>

namespace widgets {
namespace {

bool has(const QStyleOption *option, QStyle::StateFlag flag)
{
    return option->state.testFlag(flag);
}

bool showsFocus(const QStyleOption *option)
{
    return has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange);
}

bool isFilled(const QStyleOption *option, const QWidget *widget)
{
    const auto *button = qobject_cast<const QPushButton *>(widget);
    return button != nullptr && has(option, QStyle::State_Enabled)
           && (button->isDefault() || button->property("primary").toBool());
}

double outlineWidth(const QStyleOption *option)
{
    return std::max(1.5, std::round(option->fontMetrics.height() / 5.5) / 2);
}

void drawPanel(QPainter &painter, const QStyleOption *option, const QWidget *widget, const QColor &fill, bool isFocused)
{
    // Red around a field would look like a complaint.
    const QColor focus = widget != nullptr && widget->inherits("QAbstractButton") ? theme().accent : theme().ink;
    const QColor outline = isFocused ? focus : has(option, QStyle::State_Enabled) ? theme().lead : theme().border;
    paintPanel(painter, option->rect, fill, outline, outlineWidth(option) + (isFocused ? 1.8 : 0),
               widget != nullptr ? widget->objectName() : QString());
}

double pressureOn(const QStyleOption *option)
{
    return !has(option, QStyle::State_Enabled)    ? 0
           : has(option, QStyle::State_Sunken)    ? 0.12
           : has(option, QStyle::State_MouseOver) ? 0.06
                                                  : 0;
}

void drawButton(QPainter &painter, const QStyleOption *option, const QWidget *widget)
{
    const QColor rest = has(option, QStyle::State_On) ? theme().highlight
                        : isFilled(option, widget)    ? theme().primary
                                                      : theme().card;
    drawPanel(painter, option, widget, blend(rest, theme().lead, pressureOn(option)), showsFocus(option));
}

/// Something that sticks out from behind the pages, and so has no lower edge.
void drawFlag(QPainter &painter, const QStyleOption *option, const QColor &fill, double lowered, double rounding,
              double tilt)
{
    const bool isFocused = showsFocus(option);
    const QSizeF size = option->rect.size();
    const QString key = QStringLiteral("flag %1 %2 %3 %4").arg(fill.name()).arg(lowered).arg(tilt).arg(isFocused);
    paintSketch(painter, option->rect, key, [&](Pencil &pencil) {
        pencil.at({size.width() / 2, size.height()}, 1, theme().isPlain() ? 0 : tilt, [&] {
            const QPainterPath flag = shapes::box(3 - size.width() / 2, lowered + 3 - size.height(), size.width() - 6,
                                                  2 * size.height(), rounding);
            pencil.shadow(flag);
            pencil.blot(flag, fill);
            if (isFocused || theme().isDark())
                pencil.stroke(flag, isFocused ? theme().accent : theme().border, isFocused ? 3.4 : 1.6);
        });
    });
}

/// Each side is a sketch of its own, so that a large frame is cheap.
void drawRuledFrame(QPainter &painter, const QRect &box, const QColor &colour)
{
    constexpr int band = 4;
    for (const QRect &side : {QRect(box.left(), box.top(), box.width(), band),
                              QRect(box.left(), box.bottom() - band + 1, box.width(), band),
                              QRect(box.left(), box.top(), band, box.height()),
                              QRect(box.right() - band + 1, box.top(), band, box.height())})
        paintSketch(painter, side, QStringLiteral("side ") + colour.name(), [&](Pencil &pencil) {
            pencil.line({2, 2}, QPointF(side.width() - 2, side.height() - 2), colour, 1.5);
        });
}

void drawChevron(QPainter &painter, QPointF centre, double size, const QColor &colour)
{
    painter.setPen(inkPen(colour, std::max(1.5, std::abs(size) / 2.6)));
    painter.drawPolyline(QPolygonF{centre + QPointF(-size, -size / 2), centre + QPointF(0, size / 2),
                                   centre + QPointF(size, -size / 2)});
}

void drawIndicator(QPainter &painter, const QStyleOption *option, bool isRound)
{
    const QColor ink = has(option, QStyle::State_Enabled) ? theme().lead : theme().border;
    const bool isOn = has(option, QStyle::State_On);
    paintPicture(
        painter, option->rect,
        {QStringLiteral("indicator %1 %2 %3").arg(isRound).arg(isOn).arg(ink.name()), {28, 28}, [&](Pencil &pencil) {
             pencil.shape(shapes::box(-12, -12, 24, 24, isRound ? 12 : 4), {}, 2, ink);
             if (isOn && isRound)
                 pencil.blot(shapes::circle(0, 0, 6), theme().rightInk);
             else if (isOn)
                 drawTick(pencil, theme().rightInk);
         }});
}

void drawTab(QPainter &painter, const QStyleOptionTab *tab, bool isIndex)
{
    const double unit = tab->fontMetrics.height();
    const bool isSelected = has(tab, QStyle::State_Selected);
    const double lowered = isIndex && !isSelected ? std::round(unit * 0.22) : 0;
    if (isIndex) {
        const QColor open = theme().isPlain() ? theme().highlight : theme().paper;
        drawFlag(painter, tab, isSelected ? open : theme().note(tab->position == QStyleOptionTab::Beginning ? 3 : 4),
                 lowered, unit * 0.42, 0);
    } else if (isSelected) {
        paintPanel(painter, tab->rect.adjusted(0, 2, 0, -2), theme().highlight,
                   showsFocus(tab) ? theme().accent : theme().lead, showsFocus(tab) ? 3.4 : 1.5);
    }
    painter.setPen(isIndex ? theme().ink : theme().lead);
    painter.drawText(QRectF(tab->rect).adjusted(0, isIndex ? lowered + 3 : 0, 0, 0),
                     Qt::AlignCenter | Qt::TextHideMnemonic, tab->text);
}

} // namespace

void Style::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    if (qobject_cast<QAbstractButton *>(widget) != nullptr || qobject_cast<QTabBar *>(widget) != nullptr)
        widget->setAttribute(Qt::WA_Hover);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const
{
    const SmoothPainting smooth(*painter);
    const auto *edit = qobject_cast<const QLineEdit *>(widget);
    switch (element) {
    case PE_PanelButtonCommand: drawButton(*painter, option, widget); return;
    case PE_PanelLineEdit:
        if (edit != nullptr && edit->hasFrame())
            drawPanel(*painter, option, widget, theme().card, has(option, State_HasFocus));
        else
            painter->fillRect(option->rect, theme().card);
        return;
    case PE_FrameFocusRect:
        if (qobject_cast<const QPushButton *>(widget) == nullptr && has(option, State_KeyboardFocusChange))
            drawCard(*painter, option->rect, 3, Qt::transparent, QPen(theme().ink, 2));
        return;
    case PE_IndicatorCheckBox:
    case PE_IndicatorRadioButton: drawIndicator(*painter, option, element == PE_IndicatorRadioButton); return;
    case PE_Frame:
        if (qobject_cast<const QAbstractScrollArea *>(widget) != nullptr)
            drawRuledFrame(*painter, option->rect, has(option, State_HasFocus) ? theme().ink : theme().lead);
        else
            paintPanel(*painter, option->rect, theme().card, theme().border, 1.5);
        return;
    case PE_PanelMenu:
        painter->fillRect(option->rect, theme().card);
        drawRuledFrame(*painter, option->rect, theme().lead);
        return;
    case PE_FrameMenu:
    case PE_FrameTabWidget:
    case PE_FrameTabBarBase: return;
    default:
        painter->setRenderHint(QPainter::Antialiasing, false);
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                        const QWidget *widget) const
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    if (const auto *tab = qstyleoption_cast<const QStyleOptionTab *>(option);
        tab != nullptr && element == CE_TabBarTab) {
        const SmoothPainting smooth(*painter);
        drawTab(*painter, tab, widget != nullptr && widget->property("index").toBool());
    } else if (button != nullptr && element == CE_PushButton) {
        const SmoothPainting smooth(*painter);
        const double unit = option->fontMetrics.height();
        const bool hasMenu = button->features.testFlag(QStyleOptionButton::HasMenu);
        const QColor ink = option->palette.buttonText().color();
        if (const QVariant note = widget != nullptr ? widget->property("note") : QVariant(); note.isValid())
            drawFlag(*painter, option, blend(theme().note(note.toInt()), theme().lead, pressureOn(option)), 1, 2,
                     note.toInt() % 2 == 0 ? -1.4 : 1.2);
        else
            drawButton(*painter, option, widget);
        painter->setPen(ink);
        const int icon = button->icon.isNull() ? 0 : button->iconSize.width() + 3;
        const int left = option->rect.center().x() - (icon + option->fontMetrics.horizontalAdvance(button->text)) / 2;
        button->icon.paint(painter, {left - 2, option->rect.top(), icon, option->rect.height()});
        painter->drawText(QRectF(option->rect).adjusted(icon, 0, hasMenu ? -unit * 0.7 : 0, 0),
                          Qt::AlignCenter | Qt::TextShowMnemonic, button->text);
        if (hasMenu)
            drawChevron(*painter, {option->rect.right() - unit * 0.75, QRectF(option->rect).center().y()}, unit * 0.2,
                        ink);
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, theme().desk.darker(125));
    } else if (const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
               item != nullptr && element == CE_MenuBarItem) {
        const bool isChosen = has(option, State_Selected);
        painter->fillRect(option->rect, isChosen ? theme().ink : theme().desk.darker(125));
        painter->setPen(isChosen ? theme().card : theme().deskInk);
        painter->drawText(option->rect, Qt::AlignCenter | Qt::TextShowMnemonic, item->text);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                               const QWidget *widget) const
{
    if (control != CC_ComboBox && control != CC_SpinBox) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const SmoothPainting smooth(*painter);
    const double size = option->fontMetrics.height() * 0.2;
    const QColor ink = option->palette.text().color();
    const auto centreOf = [&](SubControl part) {
        return QRectF(subControlRect(control, option, part, widget)).center() - QPointF(2, 0);
    };
    drawPanel(*painter, option, widget, theme().card, has(option, State_HasFocus));
    drawChevron(*painter, centreOf(control == CC_ComboBox ? SC_ComboBoxArrow : SC_SpinBoxDown), size, ink);
    if (control == CC_SpinBox)
        drawChevron(*painter, centreOf(SC_SpinBoxUp), -size, ink);
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                              const QWidget *widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    const int unit = option->fontMetrics.height();
    const int controlHeight = unit * 15 / 8;
    switch (type) {
    case CT_PushButton: return {std::max(size.width() + unit * 5 / 4, unit * 3), controlHeight};
    case CT_MenuItem: return usual.height() < unit ? usual : usual.expandedTo({0, unit * 3 / 2});
    case CT_MenuBarItem: return {size.width() + unit, unit + 4};
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox: return {usual.width() + unit / 2, controlHeight};
    case CT_ItemViewItem: return usual.expandedTo({0, unit * 3 / 2});
    case CT_HeaderSection: {
        // Fusion leaves a whole line's width for the sorting arrow.
        const bool isSortable = qobject_cast<const QHeaderView *>(widget) != nullptr
                                && static_cast<const QHeaderView *>(widget)->isSortIndicatorShown();
        return {usual.width() - (isSortable ? unit / 2 : 0), std::max(usual.height(), unit * 3 / 2)};
    }
    case CT_TabBarTab:
        return {size.width() + unit / 2,
                widget != nullptr && widget->property("index").toBool() ? unit * 8 / 5 : unit * 2};
    default: return usual;
    }
}

QRect Style::subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const
{
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    const int inset = element == SE_LineEditContents ? option->fontMetrics.height() / 3 : 0;
    return usual.adjusted(inset, 0, -inset, 0);
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                            const QWidget *widget) const
{
    const bool isText = control == CC_ComboBox && part == SC_ComboBoxEditField;
    return QProxyStyle::subControlRect(control, option, part, widget)
        .adjusted(isText ? option->fontMetrics.height() / 3 : 0, 0, 0, 0);
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{

    const auto unit = [widget] { return widget != nullptr ? widget->fontMetrics().height() : 16; };
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight: return unit() * 9 / 10;
    case PM_FocusFrameHMargin:
    case PM_HeaderMargin: return unit() / 4;
    case PM_DefaultFrameWidth:
        return qobject_cast<const QAbstractScrollArea *>(widget) != nullptr
                   ? 4
                   : QProxyStyle::pixelMetric(metric, option, widget);
    case PM_MenuHMargin:
    case PM_MenuVMargin: return 5;
    case PM_HeaderMarkSize: return unit() / 2;
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing: return unit() * 2 / 5;
    case PM_LayoutLeftMargin:
    case PM_LayoutRightMargin: return unit() * 4 / 5;
    case PM_LayoutTopMargin:
    case PM_LayoutBottomMargin: return widget != nullptr && widget->isWindow() ? unit() * 4 / 5 : unit() * 2 / 5;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget, QStyleHintReturn *result) const
{
    // The widget animation's timer would run while nothing moves.
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup || hint == SH_Widget_Animation_Duration
        || hint == SH_EtchDisabledText)
        return 0;
    if (hint == SH_ComboBox_PopupFrameStyle)
        return static_cast<int>(QFrame::Box) | static_cast<int>(QFrame::Plain);
    return QProxyStyle::styleHint(hint, option, widget, result);
}

} // namespace widgets
