#include "widgets/print/printdialog.h"

#include "ui_printdialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/saving.h"

#include <QPrintDialog>
#include <QPrinter>

namespace widgets {
namespace {

class PrintDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(PrintDialog)

public:
    PrintDialog(QWidget *parent, const QString &title, std::vector<PrintJob> jobs, int first)
        : Dialog(parent), m_jobs(std::move(jobs))
    {
        m_ui.setupUi(this);
        setWindowTitle(title);
        m_ui.about->setMuted(false);
        m_ui.version->setPrefix(tr("Version") + u' ');
        for (const PrintJob &job : m_jobs)
            m_ui.sheets->addItem(job.name);
        m_ui.sheets->setCurrentRow(first);
        m_ui.sheets->setVisible(m_jobs.size() > 1);
        for (const QPageSize::PageSizeId paper : {QPageSize::A4, QPageSize::Letter})
            addChoice(m_ui.paper, QPageSize::key(paper), paper);
        selectChoice(m_ui.paper, Sheet::paperOf(QLocale::system().territory()));
        connect(m_ui.sheets, &QListWidget::currentRowChanged, this, [this] {
            m_ui.answers->setChecked(false);
            showJob();
        });
        connect(m_ui.paper, &QComboBox::currentIndexChanged, this, [this] { showJob(); });
        connect(m_ui.version, &QSpinBox::valueChanged, this, [this] { showJob(); });
        connect(m_ui.preview, &SheetPreview::drawn, this, [this] { showPage(); });
        onClick(m_ui.answers, [this] { showJob(); });
        onClick(m_ui.earlier, [this] { m_ui.preview->turn(-1); });
        onClick(m_ui.later, [this] { m_ui.preview->turn(1); });
        onClick(m_ui.extra, [this] { job().save(this); });
        onClick(m_ui.close, [this] { accept(); });
        onClick(m_ui.print, [this] { askForPrinter(); });
        onClick(m_ui.pdf, [this] {
            saveFile(this, tr("Save as PDF"), jobName(), QStringLiteral("pdf"),
                     [print = chosen(), paper = paper()] { return Sheet::pdfOf(paper, print); });
        });
        showJob();
        showPage();
    }

private:
    const PrintJob &job() const { return m_jobs.at(std::max(0, m_ui.sheets->currentRow())); }
    QPageSize::PageSizeId paper() const { return choiceIn<QPageSize::PageSizeId>(m_ui.paper); }

    QString jobName() const
    {
        QStringList parts{windowTitle(), job().name, m_ui.answers->isChecked() ? tr("Answers") : QString()};
        parts.removeDuplicates();
        return parts.join(u' ').trimmed();
    }

    Sheet::Print chosen() const
    {
        return [print = job().print,
                choice = SheetChoice{static_cast<quint64>(m_ui.version->value()), m_ui.answers->isChecked()}](
                   Sheet &sheet) { print(sheet, choice); };
    }

    void showJob()
    {
        m_ui.about->setDetail(job().about);
        m_ui.answers->setVisible(job().hasAnswers);
        m_ui.version->setVisible(job().hasAnswers);
        m_ui.extra->setText(job().saveText);
        m_ui.extra->setVisible(bool(job().save));
        m_ui.preview->display(chosen(), paper());
    }

    void showPage()
    {
        const int pages = m_ui.preview->pageCount();
        m_ui.page->report({{}, pages > 0 ? tr("Page %1 of %2").arg(m_ui.preview->page() + 1).arg(pages) : QString()});
        m_ui.earlier->setEnabled(pages > 1);
        m_ui.later->setEnabled(pages > 1);
    }

    /// Not before now, as finding the printers of a school's network can take seconds.
    void askForPrinter()
    {
        const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
        printer->setPageLayout(Sheet::layoutOn(QPageSize(paper())));
        printer->setDocName(jobName());
        auto *chooser = new QPrintDialog(printer.get(), this);
        chooser->setAttribute(Qt::WA_DeleteOnClose);
        chooser->setMinMax(1, std::max(1, m_ui.preview->pageCount()));
        connect(chooser, &QDialog::finished, chooser, [this, printer](int outcome) {
            const int last = printer->toPage() > 0 ? printer->toPage() : std::numeric_limits<int>::max();
            if (outcome == Accepted
                && !Sheet::printOn(*printer, chosen(), std::max(1, printer->fromPage()) - 1, last - 1))
                m_ui.about->warn(tr("The printer did not take the pages. Check that it is connected, or save a PDF."));
        });
        chooser->open();
    }

    Ui::PrintDialog m_ui{};
    std::vector<PrintJob> m_jobs;
};

} // namespace

void showPrinting(QWidget *parent, const QString &title, std::vector<PrintJob> jobs, int first)
{
    (new PrintDialog(parent, title, std::move(jobs), first))->present(44, 32);
}

} // namespace widgets
