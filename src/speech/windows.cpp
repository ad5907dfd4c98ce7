// Speaks standard input through SAPI, in the language named by its argument. Exits with 1 if there is no voice for it.

#include <QCoreApplication>
#include <QLocale>

#include <iostream>

#include <windows.h>

#include <initguid.h>
#include <sapi.h>
#include <wrl/client.h>

namespace {

using Microsoft::WRL::ComPtr;

/// A voice names its languages as hexadecimal locale ids with semicolons between them.
bool speaks(ISpObjectToken *voice, LANGID wanted, bool needsSameCountry)
{
    ComPtr<ISpDataKey> attributes;
    wchar_t *text = nullptr;
    if (FAILED(voice->OpenKey(L"Attributes", &attributes)) || FAILED(attributes->GetStringValue(L"Language", &text)))
        return false;
    const auto language = static_cast<LANGID>(std::wcstoul(text, nullptr, 16));
    CoTaskMemFree(text);
    return needsSameCountry ? language == wanted : PRIMARYLANGID(language) == PRIMARYLANGID(wanted);
}

ComPtr<ISpObjectToken> findVoice(const wchar_t *place, LANGID wanted, bool needsSameCountry)
{
    ComPtr<ISpObjectTokenCategory> category;
    ComPtr<IEnumSpObjectTokens> voices;
    if (FAILED(
            CoCreateInstance(CLSID_SpObjectTokenCategory, nullptr, CLSCTX_ALL, IID_ISpObjectTokenCategory, &category))
        || FAILED(category->SetId(place, FALSE)) || FAILED(category->EnumTokens(nullptr, nullptr, &voices)))
        return nullptr;
    for (ComPtr<ISpObjectToken> voice; voices->Next(1, &voice, nullptr) == S_OK;)
        if (speaks(voice.Get(), wanted, needsSameCountry))
            return voice;
    return nullptr;
}

bool say(const QString &text, const QLocale &locale)
{
    constexpr long slightlySlow = -2;
    const LANGID wanted = LANGIDFROMLCID(LocaleNameToLCID(locale.name().replace(u'_', u'-').toStdWString().c_str(), 0));
    ComPtr<ISpVoice> speaker;
    if (FAILED(CoCreateInstance(CLSID_SpVoice, nullptr, CLSCTX_ALL, IID_ISpVoice, &speaker)))
        return false;
    // The voices that Windows 10's Settings install are in the first place.
    for (const bool needsSameCountry : {true, false})
        for (const wchar_t *place : {L"HKEY_LOCAL_MACHINE\\SOFTWARE\\Microsoft\\Speech_OneCore\\Voices",
                                     L"HKEY_LOCAL_MACHINE\\SOFTWARE\\Microsoft\\Speech\\Voices"})
            if (const auto voice = findVoice(place, wanted, needsSameCountry);
                voice && SUCCEEDED(speaker->SetVoice(voice.Get()))) {
                speaker->SetRate(slightlySlow);
                if (SUCCEEDED(speaker->Speak(text.toStdWString().c_str(), SPF_IS_NOT_XML, nullptr)))
                    return true;
            }
    return false;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    std::string text;
    std::getline(std::cin, text);
    return SUCCEEDED(CoInitialize(nullptr))
                   && say(QString::fromStdString(text), QLocale(QCoreApplication::arguments().value(1)))
               ? 0
               : 1;
}
