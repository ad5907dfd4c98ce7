#include "lists/register.h"
#include "lists/reader.h"
#include "support/suites.h"

namespace tests::registersuite {

class RegisterTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void registersAreReadAsPeopleHaveThem_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("names");
        const QString both = "Ada Ash|Ben Birch";
        QTest::newRow("numbered") << "Class 4B register\n1. Ada Ash\n2. Ben Birch" << both;
        QTest::newRow("surname first") << "1. Ash, Ada\n2. Birch, Ben" << both;
        QTest::newRow("two columns") << "Ada\tAsh\nBen\tBirch" << both;
        QTest::newRow("named columns") << "No,Surname,Forename,Class\n1,Ash,Ada,4B\n2,Birch,Ben,4C"
                                       << "Ada Ash/4B|Ben Birch/4C";
        QTest::newRow("class and group") << "Pupil,Reg group,Spelling group\nAda Ash,4B,Owls\nAda Ash,4C,Owls"
                                         << "Ada Ash/4B@Owls|Ada Ash/4C@Owls";
        QTest::newRow("class and group, unnamed")
            << "Ada Ash\t4B\tOwls\nBen Ash\t4B\tOwls\nCy Ash\t4B\tOwls\nDev Ash\t4B\tOwls\nEve Ash\t4B\tOwls\nFlo Ash\t4B\tBees"
            << "Ada Ash/4B@Owls|Ben Ash/4B@Owls|Cy Ash/4B@Owls|Dev Ash/4B@Owls|Eve Ash/4B@Owls|Flo Ash/4B@Bees";
        QTest::newRow("Mc") << "MCDONALD, Ada\nO'NEIL-MCKAY, Ben\nMACEY, Cy"
                            << "Ada McDonald|Ben O'Neil-McKay|Cy Macey";
        QTest::newRow("unknown header over dates")
            << "Leerling\tGeboren\nAda Ash\t1/2/2018\nBen Birch\t3/4/2018" << both;
        QTest::newRow("unknown header beside a known one")
            << "Known as,Class\nAda Ash,4B\nBen Birch,4C" << "Ada Ash/4B|Ben Birch/4C";
        QTest::newRow("unknown header alone")
            << "Leerling\nAda Ash\nBen Ash\nCy Ash\nDev Ash\nEve Ash" << "Ada Ash|Ben Ash|Cy Ash|Dev Ash|Eve Ash";
        QTest::newRow("no header") << "Ada\nBen Birch\nCy" << "Ada|Ben Birch|Cy";
        QTest::newRow("German") << "Name;Vorname\nAsh;Ada\nBirch;Ben" << both;
        QTest::newRow("capitals") << "ASH Ada\nBIRCH Ben" << both;
        QTest::newRow("quoted") << "Name,DOB\n\"Ash, Ada\",1/2/2018\n\"Birch, Ben\",3/4/2018" << both;
        QTest::newRow("side by side") << "1. Ada Ash\t3. Cy Cedar\n2. Ben Birch" << "Ada Ash|Cy Cedar|Ben Birch";
        QTest::newRow("one line") << "Ada, Ben, Cy" << "Ada|Ben|Cy";
        QTest::newRow("namesakes") << "Ada\nBen\nada" << "Ada|Ben|ada";
    }

    void registersAreReadAsPeopleHaveThem()
    {
        QFETCH(QString, text);
        const auto found = lists::readRegister(*lists::readPage({{}, text}, {.separator = lists::separators::none}));
        QStringList names;
        for (const lists::Pupil &pupil : found->pupils)
            if (pupil.isKept)
                names << pupil.name + (pupil.className.isEmpty() ? "" : u'/' + pupil.className)
                             + (pupil.group.isEmpty() ? "" : u'@' + pupil.group);
        QTEST(names.join(u'|'), "names");
    }
};

const Suite suite("register", [] { return new RegisterTest; });

} // namespace tests::registersuite

#include "registertest.moc"
