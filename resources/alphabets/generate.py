#!/usr/bin/python3
"""Writes alphabets.tsv from the Unicode CLDR data that ICU carries. Needs Debian's python3-icu.

A line has a language; its keys in order; their capitals; every letter that it writes; and `letter=key` for the
letters that share a key. The line `*` has the Latin letters that fold to plain ones wherever they are foreign.
"""
import unicodedata
from pathlib import Path

import icu

# The first language of a script stands in for it in lists of another language.
LANGUAGES = """en de es fr it pt nl el ru ar be bg bs ca cs cy da eo et fa fi ga gl he hi hr hu hy is ja ka lt lv mk nb
nn pl ro sk sl sq sr sv tg th tr uk""".split()
LOCALES = {"sr": ["sr", "sr_Latn"]}
# Their dictionaries sort ä with a and ё with е, but their schools teach them as letters.
EVERY_LETTER_IS_A_KEY = {"de", "ru", "be"}
# Other ways to write a letter, which CLDR's sets leave out.
VARIANTS = {"ro": {"ş": "ș", "ţ": "ț"}, "ar": {"ٱ": "ا"}}
STANDARD, INDEX = 0, 2


def script(letter: str) -> str:
    return str(icu.Script.getScript(ord(letter)).getShortName())


def letters_in(locale: str, kind: int) -> list[str]:
    lower = (str(icu.UnicodeString(text).toLower(icu.Locale(locale)))
             for text in icu.LocaleData(locale).getExemplarSet(0, kind))
    return [text for text in dict.fromkeys(lower)
            if len(text) == 1 and unicodedata.category(text) in ("Ll", "Lo") and script(text) != "Hani"]


def capital(locale: str, letter: str) -> str:
    upper = str(icu.UnicodeString(letter).toUpper(icu.Locale(locale)))
    # Georgian has capitals in Unicode, and none in writing.
    return upper if len(upper) == 1 and script(letter) != "Geor" else letter


def alphabet(language: str, locale: str) -> tuple[list[str], list[str], dict[str, str]]:
    order = icu.Collator.createInstance(icu.Locale(locale))
    same = icu.Collator.createInstance(icu.Locale(locale))
    same.setStrength(icu.Collator.PRIMARY)
    index = letters_in(locale, INDEX)
    written = list(dict.fromkeys(letters_in(locale, STANDARD) + index))
    if script(written[0]) == "Latn":
        written = list(dict.fromkeys(written + letters_in("en", STANDARD)))
    keys = list(written if language in EVERY_LETTER_IS_A_KEY else index)
    folds: dict[str, str] = {}

    def plainness(letter: str) -> tuple[bool, int]:
        return any(form in unicodedata.name(letter) for form in ("SMALL ", "FINAL ")) and not letter.islower(), \
            len(unicodedata.normalize("NFD", letter))

    for letter in sorted(written, key=plainness):
        base = unicodedata.normalize("NFD", letter)[0]
        twins = [key for key in keys if script(key) == script(letter) and same.compare(key, letter) == 0]
        if letter in keys or (script(letter) == "Latn" and len(to_ascii(letter)) > 1 and language == "fr"):
            continue
        if script(letter) == "Arab":
            # Sorting lumps more together here than a speller does.
            twins = [base] if base in keys else []
        if twins:
            folds[letter] = twins[0]
        else:
            keys.append(letter)
    return sorted(keys, key=order.getSortKey), sorted(written, key=order.getSortKey), folds


def to_ascii(letter: str) -> str:
    return str(icu.Transliterator.createInstance("Latin-ASCII").transliterate(letter))


def main() -> None:
    plain = {letter: to_ascii(letter) for letter in map(chr, range(0xdf, 0x180))
             if letter.islower() and not unicodedata.decomposition(letter) and to_ascii(letter).isalpha()}
    lines = ["*\t\t\t\t" + " ".join(f"{letter}={keys}" for letter, keys in plain.items() if keys.isascii())]
    for language in LANGUAGES:
        columns = ["", "", "", ""]
        for locale in LOCALES.get(language, [language]):
            keys, written, folds = alphabet(language, locale)
            columns[0] += "".join(keys)
            columns[1] += "".join(capital(locale, key) for key in keys)
            columns[2] += "".join(written)
            # The program takes the accents off Latin and Greek letters by itself.
            columns[3] += "".join(f"{letter}={key} " for letter, key in folds.items()
                                  if script(letter) not in ("Latn", "Grek"))
        columns[3] += "".join(f"{letter}={key} " for letter, key in VARIANTS.get(language, {}).items())
        lines.append("\t".join([language] + columns).rstrip(" "))
    Path(__file__).with_name("alphabets.tsv").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
