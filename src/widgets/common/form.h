#pragma once

#include <memory>

namespace widgets {

/// Builds a Designer form in a widget, in time for members that need its controls.
template <typename Form, typename Widget> std::unique_ptr<Form> setUpForm(Widget *widget)
{
    auto form = std::make_unique<Form>();
    form->setupUi(widget);
    return form;
}

} // namespace widgets
