#pragma once

#include <QLabel>

class QTextLayout;

namespace widgets {

/// What happened or what to do, which stands out, and the rest of it.
struct Message {
    QString headline;
    QString detail = {};
    bool isWarning = false;

    QString joined() const
    {
        return headline.isEmpty() || detail.isEmpty() ? headline + detail : headline + u' ' + detail;
    }
    bool operator==(const Message &) const = default;
};

/// Plain text in a box whose size does not depend on it, so that nothing shifts. Long text wraps, then shrinks.
class FitLabel : public QLabel {
    Q_OBJECT
    Q_PROPERTY(int lines MEMBER m_lines WRITE setLines)
public:
    explicit FitLabel(QWidget *parent = nullptr);

    void setLines(int lines) { m_lines = lines; }
    /// Whether the detail is in paler ink, as it is by default.
    void setMuted(bool isMuted) { m_isMuted = isMuted; }
    /// The headline gets a line of its own, in larger type, and a stroke of highlighter.
    void setProminent() { m_isProminent = true; }
    void setMessage(const Message &message);
    void setDetail(const QString &detail) { setMessage({{}, detail}); }
    /// Has a screen reader say the message too, if it is a new one.
    void report(const Message &message);
    /// Shows the text as a warning, and has a screen reader say it.
    void warn(const QString &text);
    bool isWarning() const { return m_message.isWarning; }
    /// Whether even the smallest type leaves some of the text out.
    bool isCutOff() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

private:
    void paintEvent(QPaintEvent *event) override;
    /// Gives the height that the text takes.
    double layOut(QTextLayout &layout) const;

    Message m_message;
    int m_lines = 1;
    bool m_isMuted = true;
    bool m_isProminent = false;
};

} // namespace widgets
