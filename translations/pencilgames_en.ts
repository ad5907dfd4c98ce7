<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>BattleReview</name>
    <message numerus="yes">
        <source>This is where it expects your ships, after %n fleets on this grid.</source>
        <translation>
            <numerusform>This is where it expects your ships, after %n fleet on this grid.</numerusform>
            <numerusform>This is where it expects your ships, after %n fleets on this grid.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 still needed %n hits.</source>
        <translation>
            <numerusform>%1 still needed %n hit.</numerusform>
            <numerusform>%1 still needed %n hits.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BattleWording</name>
    <message numerus="yes">
        <source>%n afloat</source>
        <comment>ships</comment>
        <translation>
            <numerusform>%n afloat</numerusform>
            <numerusform>%n afloat</numerusform>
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
    <message numerus="yes">
        <source>%n hits</source>
        <translation>
            <numerusform>%n hit</numerusform>
            <numerusform>%n hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n misses</source>
        <translation>
            <numerusform>%n miss</numerusform>
            <numerusform>%n misses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shells left.</source>
        <translation>
            <numerusform>%n shell left.</numerusform>
            <numerusform>%n shells left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CoachWording</name>
    <message numerus="yes">
        <source>Tip: check that a ship fits. %n shots went where none did.</source>
        <translation>
            <numerusform>Tip: check that a ship fits. %n shot went where none did.</numerusform>
            <numerusform>Tip: check that a ship fits. %n shots went where none did.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tip: follow a line of hits. %n shots left one.</source>
        <translation>
            <numerusform>Tip: follow a line of hits. %n shot left one.</numerusform>
            <numerusform>Tip: follow a line of hits. %n shots left one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tip: finish a ship that you have hit. %n shots left one.</source>
        <translation>
            <numerusform>Tip: finish a ship that you have hit. %n shot left one.</numerusform>
            <numerusform>Tip: finish a ship that you have hit. %n shots left one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tip: spread out as you search. %n shots were too near a miss.</source>
        <translation>
            <numerusform>Tip: spread out as you search. %n shot was too near a miss.</numerusform>
            <numerusform>Tip: spread out as you search. %n shots were too near a miss.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FiveWording</name>
    <message numerus="yes">
        <source>%n days in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n words to go.</source>
        <translation>
            <numerusform>%n word to go.</numerusform>
            <numerusform>%n words to go.</numerusform>
        </translation>
    </message>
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
        <source>Par: a good player loses %n lives on these.</source>
        <translation>
            <numerusform>Par: a good player loses %n life on these.</numerusform>
            <numerusform>Par: a good player loses %n lives on these.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeResultsDialog</name>
    <message numerus="yes">
        <source>Add %n files</source>
        <translation>
            <numerusform>Add %n file</numerusform>
            <numerusform>Add %n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files need a pupil.</source>
        <translation>
            <numerusform>%n file needs a pupil.</numerusform>
            <numerusform>%n files need a pupil.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tries were added.</source>
        <translation>
            <numerusform>%Ln try was added.</numerusform>
            <numerusform>%Ln tries were added.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Invitations</name>
    <message numerus="yes">
        <source>Go on: %n lives</source>
        <translation>
            <numerusform>Go on: %n life</numerusform>
            <numerusform>Go on: %n lives</numerusform>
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
    <message numerus="yes">
        <source>Save as %n separate lists</source>
        <translation>
            <numerusform>Save as %n separate list</numerusform>
            <numerusform>Save as %n separate lists</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Plan as %n weeks</source>
        <translation>
            <numerusform>Plan as %n week</numerusform>
            <numerusform>Plan as %n weeks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ListSheets</name>
    <message numerus="yes">
        <source>Write %n of your words in your fleet, across or down, with a letter in each cell.</source>
        <translation>
            <numerusform>Write %n of your words in your fleet, across or down, with a letter in each cell.</numerusform>
            <numerusform>Write %n of your words in your fleet, across or down, with a letter in each cell.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ListsDialog</name>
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
    <name>OpenTestDialog</name>
    <message numerus="yes">
        <source>%n words, with one try at each.</source>
        <translation>
            <numerusform>%n word, with one try.</numerusform>
            <numerusform>%n words, with one try at each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This computer has no voice, recording or sentence for %n words.</source>
        <translation>
            <numerusform>This computer has no voice, recording or sentence for %n word.</numerusform>
            <numerusform>This computer has no voice, recording or sentence for %n words.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PinDialog</name>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %n seconds.</source>
        <translation>
            <numerusform>Too many wrong tries. Wait %n second.</numerusform>
            <numerusform>Too many wrong tries. Wait %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlanDialog</name>
    <message numerus="yes">
        <source>This takes %n lists out of the plan. Their marks are kept.</source>
        <translation>
            <numerusform>This takes %n list out of the plan. Its marks are kept.</numerusform>
            <numerusform>This takes %n lists out of the plan. Their marks are kept.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PupilsDialog</name>
    <message numerus="yes">
        <source>%n players</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlePanels</name>
    <message numerus="yes">
        <source>%n ships</source>
        <translation>
            <numerusform>%n ship</numerusform>
            <numerusform>%n ships</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleView</name>
    <message numerus="yes">
        <source>%n days in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RegisterDialog</name>
    <message numerus="yes">
        <source>Add %n players</source>
        <translation>
            <numerusform>Add %n player</numerusform>
            <numerusform>Add %n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReportWording</name>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln more</numerusform>
            <numerusform>%Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RoundReview</name>
    <message numerus="yes">
        <source>The turning point was %1, which left %2 of %Ln words.</source>
        <translation>
            <numerusform>The turning point was %1, which left %2 of %Ln word.</numerusform>
            <numerusform>The turning point was %1, which left %2 of %Ln words.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fox changed its word %n times.</source>
        <translation>
            <numerusform>The fox changed its word %n time.</numerusform>
            <numerusform>The fox changed its word %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 found “%2” in %n guesses.</source>
        <translation>
            <numerusform>%1 found “%2” in %n guess.</numerusform>
            <numerusform>%1 found “%2” in %n guesses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With those guesses %1 could expect %n misses, and had %2.</source>
        <translation>
            <numerusform>With those guesses %1 could expect %n miss, and had %2.</numerusform>
            <numerusform>With those guesses %1 could expect %n misses, and had %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” was in %2 of the %Ln words that fitted.</source>
        <translation>
            <numerusform>“%1” was in %2 of the %Ln word that fitted.</numerusform>
            <numerusform>“%1” was in %2 of the %Ln words that fitted.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RoundWording</name>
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
        <source>I still have %Ln words to hide in!</source>
        <translation>
            <numerusform>I still have %Ln word to hide in!</numerusform>
            <numerusform>I still have %Ln words to hide in!</numerusform>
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
    <name>SpellingWording</name>
    <message numerus="yes">
        <source>You put %n words right.</source>
        <translation>
            <numerusform>You put %n word right.</numerusform>
            <numerusform>You put %n words right.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This computer could not say %n words, so they do not count.</source>
        <translation>
            <numerusform>This computer could not say %n word, so it does not count.</numerusform>
            <numerusform>This computer could not say %n words, so they do not count.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WeekWording</name>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WordPanels</name>
    <message numerus="yes">
        <source>%n lives</source>
        <translation>
            <numerusform>%n life</numerusform>
            <numerusform>%n lives</numerusform>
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
    <message numerus="yes">
        <source>%n wins in a row: a new record!</source>
        <translation>
            <numerusform>%n win in a row: a new record!</numerusform>
            <numerusform>%n wins in a row: a new record!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too high: the test has %n words.</source>
        <translation>
            <numerusform>“%1” is too high: the test has %n word.</numerusform>
            <numerusform>“%1” is too high: the test has %n words.</numerusform>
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
    <name>widgets::HangmanView</name>
    <message numerus="yes">
        <source>%n seconds left</source>
        <translation>
            <numerusform>%n second left</numerusform>
            <numerusform>%n seconds left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::LessonsNote</name>
    <message numerus="yes">
        <source>%n pupils</source>
        <translation>
            <numerusform>%n pupil</numerusform>
            <numerusform>%n pupils</numerusform>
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
<context>
    <name>widgets::MyPage</name>
    <message numerus="yes">
        <source>%Ln words mastered</source>
        <translation>
            <numerusform>%Ln word mastered</numerusform>
            <numerusform>%Ln words mastered</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::ResultCard</name>
    <message numerus="yes">
        <source>%n stars of 3.</source>
        <translation>
            <numerusform>%n star of 3.</numerusform>
            <numerusform>%n stars of 3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::RuleCards</name>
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
    <name>widgets::SittingScene</name>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::SpellingView</name>
    <message numerus="yes">
        <source>%n more words are due today.</source>
        <translation>
            <numerusform>%n more word is due today.</numerusform>
            <numerusform>%n more words are due today.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::VoyageMap</name>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::WhoIsPlaying</name>
    <message numerus="yes">
        <source>%Ln more: type your name to find it.</source>
        <translation>
            <numerusform>%Ln more: type your name to find it.</numerusform>
            <numerusform>%Ln more: type your name to find it.</numerusform>
        </translation>
    </message>
</context>
</TS>
