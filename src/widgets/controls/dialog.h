#pragma once

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>

#include <functional>

class QFileDialog;

namespace widgets {

/// A sheet of paper that opens centred on its window, in that window's size of type unless it would not fit on the
/// screen. It deletes itself when closed.
class Dialog : public QDialog {
public:
    explicit Dialog(QWidget *parent);
    /// Opens it, at least this many lines of text wide and high where there is room.
    void present(int width = 0, int height = 0);
    /// Call after showing or hiding some of its fields.
    void fitHeight();

private:
    void paintEvent(QPaintEvent *event) override;
};

/// Acts on a click, or on the key while the button is showing.
void onClick(QAbstractButton *button, const std::function<void()> &act, const QKeySequence &key = {});

/// None of these waits for its answer, so the games and the network go on behind them. All text is plain.
void askToConfirm(QWidget *parent, const QString &question, const QString &answer,
                  const std::function<void()> &confirmed);
void tell(QWidget *parent, const QString &text);
void askForFileToOpen(QWidget *parent, const QString &title, const std::function<void(const QString &)> &chosen);
/// It starts in the user's documents, and deletes itself when closed.
QFileDialog *makeFileChooser(QWidget *parent, const QString &title);

/// An enum as the data of a combo box's items, so that nothing depends on their order.
template <typename Enum> void addChoice(QComboBox *box, const QString &text, Enum value)
{
    box->addItem(text, static_cast<int>(value));
}
template <typename Enum> Enum choiceIn(const QComboBox *box)
{
    return static_cast<Enum>(box->currentData().toInt());
}
template <typename Enum> void selectChoice(QComboBox *box, Enum value)
{
    box->setCurrentIndex(std::max(0, box->findData(static_cast<int>(value))));
}

/// Picks the item with this data, or else the first.
void selectData(QComboBox *box, const QVariant &data);
/// It keeps its choice, and stays open if nothing has changed. No signal is sent.
void refill(QComboBox *box, const QStringList &texts, const QStringList &ids);
/// For a user's text on a button or in a menu, where "&" would mark a shortcut.
QString withoutMnemonics(QString text);

} // namespace widgets
