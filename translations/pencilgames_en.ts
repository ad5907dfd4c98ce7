<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>BattleNews</name>
    <message numerus="yes">
        <source>%n afloat</source>
        <comment>ships</comment>
        <translation>
            <numerusform>%n afloat</numerusform>
            <numerusform>%n afloat</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The whole fleet was sunk in %n shots.</source>
        <translation>
            <numerusform>The whole fleet was sunk in %n shot.</numerusform>
            <numerusform>The whole fleet was sunk in %n shots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best yet, by %n shots!</source>
        <translation>
            <numerusform>Your best yet, by %n shot!</numerusform>
            <numerusform>Your best yet, by %n shots!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wins in a row: a new record!</source>
        <translation>
            <numerusform>%n win in a row: a new record!</numerusform>
            <numerusform>%n wins in a row: a new record!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>hit %n times</source>
        <comment>a fleet</comment>
        <translation>
            <numerusform>hit %n time</numerusform>
            <numerusform>hit %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You missed %n times.</source>
        <translation>
            <numerusform>You missed %n time.</numerusform>
            <numerusform>You missed %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 missed %n times.</source>
        <translation>
            <numerusform>%1 missed %n time.</numerusform>
            <numerusform>%1 missed %n times.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BattleshipChooser</name>
    <message numerus="yes">
        <source>%n boats</source>
        <translation>
            <numerusform>%n boat</numerusform>
            <numerusform>%n boats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ships</source>
        <translation>
            <numerusform>%n ship</numerusform>
            <numerusform>%n ships</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HangmanChooser</name>
    <message numerus="yes">
        <source>%n lives</source>
        <translation>
            <numerusform>%n life</numerusform>
            <numerusform>%n lives</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ListEditorDialog</name>
    <message numerus="yes">
        <source>%Ln words.</source>
        <translation>
            <numerusform>%Ln word.</numerusform>
            <numerusform>%Ln words.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lines skipped.</source>
        <translation>
            <numerusform>%Ln line skipped.</numerusform>
            <numerusform>%Ln lines skipped.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RoundNews</name>
    <message numerus="yes">
        <source>The word has %n letters.</source>
        <translation>
            <numerusform>The word has %n letter.</numerusform>
            <numerusform>The word has %n letters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lives left.</source>
        <translation>
            <numerusform>%n life left.</numerusform>
            <numerusform>%n lives left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes, %1 is there %n times.</source>
        <translation>
            <numerusform>Yes, there is one %1.</numerusform>
            <numerusform>Yes, %1 is there %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wrong guesses this round;</source>
        <translation>
            <numerusform>%n wrong guess this round;</numerusform>
            <numerusform>%n wrong guesses this round;</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in all, over %n rounds.</source>
        <comment>%1 is a number of wrong guesses</comment>
        <translation>
            <numerusform>%1 in all, over %n round.</numerusform>
            <numerusform>%1 in all, over %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This round counts as %n wrong guesses;</source>
        <translation>
            <numerusform>This round counts as %n wrong guess;</numerusform>
            <numerusform>This round counts as %n wrong guesses;</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wins in a row: a new record!</source>
        <translation>
            <numerusform>%n win in a row: a new record!</numerusform>
            <numerusform>%n wins in a row: a new record!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message numerus="yes">
        <source>%n long</source>
        <comment>a ship&apos;s length in cells, above the number of such ships</comment>
        <translation>
            <numerusform>%n long</numerusform>
            <numerusform>%n long</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WordListsDialog</name>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The spelling progress of %n players on it is deleted too.</source>
        <translation>
            <numerusform>The spelling progress of %n player on it is deleted too.</numerusform>
            <numerusform>The spelling progress of %n players on it is deleted too.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>Mark %n more cells before you fire.</source>
        <translation>
            <numerusform>Mark %n more cell before you fire.</numerusform>
            <numerusform>Mark %n more cells before you fire.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is the wrong length. The word has %n letters.</source>
        <translation>
            <numerusform>“%1” is the wrong length. The word has %n letter.</numerusform>
            <numerusform>“%1” is the wrong length. The word has %n letters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lives</source>
        <translation>
            <numerusform>%n life</numerusform>
            <numerusform>%n lives</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::GuesserView</name>
    <message numerus="yes">
        <source>%n lives left</source>
        <translation>
            <numerusform>%n life left</numerusform>
            <numerusform>%n lives left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::HangmanPage</name>
    <message numerus="yes">
        <source>%n seconds left</source>
        <translation>
            <numerusform>%n second left</numerusform>
            <numerusform>%n seconds left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::ListBox</name>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
</context>
</TS>
