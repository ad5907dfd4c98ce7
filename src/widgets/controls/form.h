#pragma once

#include <QWidget>

#include <memory>
#include <optional>

class QPushButton;

namespace widgets {

struct Picture;

/// Puts a picture before the button's text, or takes it away.
void setPicture(QPushButton *button, const std::optional<Picture> &picture);

/// Outside dialogs, Qt's buttons answer to Space alone.
void letEnterPressButtons(QWidget *widget);

/// Builds a Designer form in a part of the main window, in time for members that need its controls.
template <typename Form, typename Widget> std::unique_ptr<Form> setUpForm(Widget *widget)
{
    auto form = std::make_unique<Form>();
    form->setupUi(widget);
    letEnterPressButtons(widget);
    return form;
}

} // namespace widgets
