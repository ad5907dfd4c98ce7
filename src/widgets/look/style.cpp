#include "widgets/look/style.h"

#include "widgets/look/ink.h"
#include "widgets/look/theme.h"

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

void drawPanel(QPainter &painter, const QStyleOption *option, const QColor &fill, bool isFocused)
{
    const double unit = option->fontMetrics.height();
    const bool isInk = (fill.lightness() < 128) == (theme().ink.lightness() < 128);
    const double width = isFocused ? std::max(3.0, unit / 7) : std::max(1.0, unit / 16);
    drawCard(painter, option->rect, unit * 0.42, fill,
             QPen(isFocused ? theme().accent
                  : isInk   ? fill
                            : theme().border,
                  width));
}

void drawButton(QPainter &painter, const QStyleOption *option, const QWidget *widget)
{
    const double pressure = has(option, QStyle::State_Sunken) ? 0.18 : has(option, QStyle::State_MouseOver) ? 0.08 : 0;
    const QColor rest = has(option, QStyle::State_On) ? theme().heat : theme().card;
    const QColor fill = isFilled(option, widget)
                            ? blend(theme().ink, theme().card, pressure)
                            : blend(rest, theme().ink, has(option, QStyle::State_Enabled) ? pressure : 0);
    drawPanel(painter, option, fill, showsFocus(option));
}

void drawChevron(QPainter &painter, QPointF centre, double size, const QColor &colour)
{
    painter.setPen(inkPen(colour, std::max(1.5, std::abs(size) / 2.6)));
    painter.drawPolyline(QPolygonF{centre + QPointF(-size, -size / 2), centre + QPointF(0, size / 2),
                                   centre + QPointF(size, -size / 2)});
}

void drawIndicator(QPainter &painter, const QStyleOption *option, bool isRound)
{
    const QRectF box = option->rect;
    const QColor ink = has(option, QStyle::State_Enabled) ? theme().ink : theme().border;
    drawCard(painter, box, box.width() * (isRound ? 0.5 : 0.2), theme().card, QPen(ink, 1.5));
    if (!has(option, QStyle::State_On))
        return;
    if (isRound)
        drawDot(painter, box.center(), box.width() * 0.26, ink);
    else
        drawTick(painter, box.center(), box.width() * 0.28, ink);
}

void drawTab(QPainter &painter, const QStyleOptionTab *tab)
{
    const double unit = tab->fontMetrics.height();
    const QRectF box = tab->rect;
    const bool isSelected = has(tab, QStyle::State_Selected);
    if (showsFocus(tab))
        drawCard(painter, box, unit * 0.3, Qt::transparent, QPen(theme().accent, 2));
    if (isSelected)
        drawCard(painter, {box.left() + unit * 0.4, box.bottom() - unit * 0.2, box.width() - unit * 0.8, unit * 0.2},
                 unit * 0.1, theme().accent, Qt::NoPen);
    painter.setPen(isSelected || has(tab, QStyle::State_MouseOver) ? theme().ink : theme().muted);
    painter.drawText(box, Qt::AlignCenter | Qt::TextHideMnemonic, tab->text);
}

} // namespace

void Style::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    if (qobject_cast<QPushButton *>(widget) != nullptr || qobject_cast<QTabBar *>(widget) != nullptr) {
        // A font with nothing else set, so that the size still follows the parent's.
        QFont bold;
        bold.setBold(true);
        if (!widget->font().bold())
            widget->setFont(bold);
        widget->setAttribute(Qt::WA_Hover);
    }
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
            drawPanel(*painter, option, theme().card, has(option, State_HasFocus));
        else
            painter->fillRect(option->rect, theme().card);
        return;
    case PE_FrameFocusRect:
        if (qobject_cast<const QPushButton *>(widget) == nullptr && has(option, State_KeyboardFocusChange))
            drawCard(*painter, option->rect, 3, Qt::transparent, QPen(theme().accent, 2));
        return;
    case PE_IndicatorCheckBox:
    case PE_IndicatorRadioButton: drawIndicator(*painter, option, element == PE_IndicatorRadioButton); return;
    case PE_Frame:
        if (qobject_cast<const QAbstractScrollArea *>(widget) != nullptr)
            drawCard(*painter, option->rect, 0, Qt::transparent,
                     QPen(has(option, State_HasFocus) ? theme().accent : theme().border, 1));
        else
            drawCard(*painter, option->rect, option->fontMetrics.height() * 0.55, theme().card,
                     QPen(theme().border, 1));
        return;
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
        drawTab(*painter, tab);
    } else if (button != nullptr && element == CE_PushButton) {
        const SmoothPainting smooth(*painter);
        const double unit = option->fontMetrics.height();
        const bool hasMenu = button->features.testFlag(QStyleOptionButton::HasMenu);
        const QColor ink = isFilled(option, widget) ? theme().card : option->palette.buttonText().color();
        drawButton(*painter, option, widget);
        painter->setPen(ink);
        painter->drawText(QRectF(option->rect).adjusted(0, 0, hasMenu ? -unit * 0.7 : 0, 0),
                          Qt::AlignCenter | Qt::TextShowMnemonic, button->text);
        if (hasMenu)
            drawChevron(*painter, {option->rect.right() - unit * 0.75, QRectF(option->rect).center().y()}, unit * 0.2,
                        ink);
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, theme().card);
    } else if (const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
               item != nullptr && element == CE_MenuBarItem) {
        const bool isChosen = has(option, State_Selected);
        painter->fillRect(option->rect, isChosen ? theme().ink : theme().card);
        painter->setPen(isChosen ? theme().card : theme().ink);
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
    drawPanel(*painter, option, theme().card, has(option, State_HasFocus));
    drawChevron(*painter, centreOf(control == CC_ComboBox ? SC_ComboBoxArrow : SC_SpinBoxDown), size, ink);
    if (control == CC_SpinBox)
        drawChevron(*painter, centreOf(SC_SpinBoxUp), -size, ink);
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                              const QWidget *widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    const int unit = option->fontMetrics.height();
    const int controlHeight = unit * 7 / 4;
    switch (type) {
    case CT_PushButton: return {std::max(size.width() + unit * 3 / 2, unit * 3), controlHeight};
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
    case CT_TabBarTab: return {size.width() + unit / 2, unit * 2};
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
    // Measured only when needed, as the first use of a font waits for it to load.
    const auto unit = [widget] { return widget != nullptr ? widget->fontMetrics().height() : 16; };
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight: return unit() * 9 / 10;
    case PM_FocusFrameHMargin:
    case PM_HeaderMargin: return unit() / 4;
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
